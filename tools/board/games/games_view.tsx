// The library as a list.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useBookmark } from '../../lib/page/address';
import { GameRow, counted, matcher } from '../../lib/page/labels';
import { LongList } from '../../lib/page/long_list';
import { askAside } from '../engine_worker';
import { download } from '../files';
import {
  deleteGames,
  isUnderWay,
  linkTo,
  ownSide,
  pgnsOf,
  reviewsOf,
  setSettings,
  settings,
  sidesOf,
  sortedEntries,
} from '../library/library';
import type { Entry } from '../library/records';
import { cancelReviews, queue, queueReviews } from '../library/reviewer';
import { ImportCard } from './import_card';
import { importing } from './importing';

const SHELVES: Record<string, (entry: Entry) => boolean> = {
  All: () => true,
  Reviewed: ({ reviewed }) => reviewed !== undefined,
  Played: ({ kind }) => kind === 'played',
  Analysis: ({ kind }) => kind === 'analysis',
};

// They outlast the view, so that the list is the same after a look at a game.
const query = signal('');
const shelf = signal('All');

const idsOf = (games: Entry[]): string[] => games.map(({ id }) => id);

export function Row({ entry }: { entry: Entry }): VNode {
  const { facts, kind, queued, added } = entry;
  const state = isUnderWay(entry) ? 'Under way' : queued ? 'In review' : kind === 'analysis' && 'Analysis';
  const untitled =
    !facts.event &&
    !facts.date &&
    `${counted(Math.ceil(facts.plies / 2), 'move')}, added ${new Date(added).toLocaleDateString('sv')}`;
  return (
    <GameRow
      heading={{ ...facts, event: untitled || facts.event, sides: sidesOf(entry) }}
      href={linkTo(entry)}
      ownSide={ownSide(facts.players)}
    >
      {state && <span class="chip played">{state}</span>}
    </GameRow>
  );
}

function Activity(): VNode {
  const { reviewsPaused } = settings.value;
  const { status, cancel } = importing.value ?? {};
  return (
    <>
      {status && (
        <section id="importing" class="card buttons activity" role="status">
          <progress /> <b>{status}</b>
          {cancel && <button onClick={cancel}>Stop</button>}
        </section>
      )}
      {queue.value.length > 0 && (
        <section id="reviewing" class="card buttons activity">
          {!reviewsPaused && <progress />}
          <b>
            {reviewsPaused ? 'Reviews are paused' : 'Reviewing'}: {counted(queue.value.length, 'game')} to go
          </b>
          <button onClick={() => setSettings({ reviewsPaused: !reviewsPaused })}>
            {reviewsPaused ? 'Resume' : 'Pause'}
          </button>
          <button onClick={() => cancelReviews(idsOf(queue.value))}>Cancel</button>
        </section>
      )}
    </>
  );
}

async function exportReviews(games: Entry[]): Promise<{ page: string; annotated: string }> {
  const nodes = games.reduce((least, { reviewed }) => Math.min(least, reviewed?.nodes ?? least), Infinity);
  return askAside('export', { games: await reviewsOf(games), title: counted(games.length, 'game'), nodes });
}

function Actions({ games }: { games: Entry[] }): VNode {
  const reviewed = games.filter((entry) => entry.reviewed);
  const unreviewed = games.filter(
    (entry) => !entry.reviewed && !entry.queued && !isUnderWay(entry) && entry.facts.plies > 0,
  );
  const all = counted(games.length, 'game');
  return (
    <details id="list-actions">
      <summary>Review, download or delete {games.length === 1 ? 'this game' : `these ${all}`}</summary>
      <div class="buttons">
        {unreviewed.length > 0 && (
          <button onClick={() => queueReviews(idsOf(unreviewed))}>
            Review {unreviewed.length.toLocaleString('en')} more
          </button>
        )}
        <button onClick={async () => download('basil-games.pgn', await pgnsOf(games))}>Download PGN</button>
        {reviewed.length > 0 && (
          <>
            <button onClick={async () => download('annotated.pgn', [(await exportReviews(reviewed)).annotated])}>
              Download annotated PGN
            </button>
            <button onClick={async () => download('review.html', [(await exportReviews(reviewed)).page])}>
              Download report
            </button>
          </>
        )}
        <button
          onClick={() =>
            confirm(`Delete ${all}, with any reviews and notes?`) && deleteGames(idsOf(games), `Deleted ${all}.`)
          }
        >
          Delete
        </button>
      </div>
    </details>
  );
}

export function GamesView(): VNode {
  useBookmark('games');
  const [adding, setAdding] = useState(false);
  const all = sortedEntries.value;
  const matches = matcher(query.value);
  const games = all.filter(
    (entry) =>
      SHELVES[shelf.value](entry) &&
      matches([...entry.facts.players, entry.facts.event, entry.facts.opening, entry.facts.date]),
  );
  return (
    <main class="sheet" tabIndex={-1}>
      <div class="buttons">
        <h1>{all.length === 0 ? 'Bring in your games' : 'Your games'}</h1>
        <span class="spacer" />
        {all.length > 0 && (
          <button id="add-games" class="primary" aria-expanded={adding} onClick={() => setAdding(!adding)}>
            Add games
          </button>
        )}
      </div>
      {all.length === 0 && (
        <p>
          Basil explains each mistake, finds the habits behind them, and turns them into puzzles. Your games stay in
          this browser.
        </p>
      )}
      {(adding || all.length === 0) && <ImportCard />}
      <Activity />
      {all.length > 0 && (
        <section class="card">
          <h2>
            <span class="tabs">
              {Object.keys(SHELVES).map((name) => (
                <button aria-pressed={name === shelf.value} onClick={() => (shelf.value = name)}>
                  {name}
                </button>
              ))}
            </span>
            <input
              class="filter"
              type="search"
              placeholder="Player, event or opening"
              aria-label="Filter the games"
              value={query.value}
              onInput={({ currentTarget }) => (query.value = currentTarget.value)}
            />
          </h2>
          {games.length > 0 ? <Actions games={games} /> : <p class="faint">No game matches.</p>}
          <LongList id="games" items={games} row={(entry) => <Row key={entry.id} entry={entry} />} />
        </section>
      )}
    </main>
  );
}
