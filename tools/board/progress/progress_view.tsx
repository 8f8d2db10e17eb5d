// What the player's reviews add up to: the habits to work on, and where the mistakes fall.

import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useBookmark } from '../../lib/page/address';
import { Examples, selectionAt } from '../../lib/page/examples';
import { counted } from '../../lib/page/labels';
import { Overview } from '../../lib/page/overview';
import type { Reviews } from '../../lib/page/review';
import { Placeholder } from '../controls';
import { engine } from '../engine_worker';
import { addOwnName, namesIn, ownSide, reviewsOf, sortedEntries } from '../library/library';
import type { Entry } from '../library/records';
import { queue } from '../library/reviewer';
import { ownPuzzles } from '../practise/practise_view';
import { OpeningsView } from './openings_view';

// Older games say little about today's habits.
const MOST_GAMES = 300;
const NAMES_OFFERED = 6;

const ownGames = computed(() =>
  sortedEntries.value.filter(({ kind, facts }) => kind !== 'analysis' && ownSide(facts.players) !== undefined),
);

// It outlasts the view, so that coming back from a game is instant.
let latest: { key: string; reviews: Reviews } | undefined;

function useReviews(games: Entry[]): Reviews | undefined {
  const key = games.map(({ id, facts, reviewed }) => [id, ownSide(facts.players), reviewed?.nodes]).join();
  const [, setKnownKey] = useState('');
  useEffect(() => {
    if (latest?.key === key) return;
    void reviewsOf(games).then(async (stored) => {
      const { summary, headings, bodies } = await engine.ask('report', { games: stored });
      latest = {
        key,
        reviews: {
          summary,
          headings,
          bodyOf: (index) => bodies[index],
          gameLink: (number, ply) => `#game/${stored[number - 1].id}/${ply}`,
          examplesLink: (kind, index) => `#progress/${kind}/${index}`,
        },
      };
      setKnownKey(key);
    });
  }, [key]);
  return latest?.reviews;
}

const Tabs = ({ current }: { current: string }): VNode => (
  <nav class="tabs">
    <a href="#progress" aria-current={current === 'progress' || undefined}>
      Habits
    </a>
    <a href="#openings" aria-current={current === 'openings' || undefined}>
      Openings
    </a>
  </nav>
);

function NoOwnGames(): VNode {
  const names = namesIn(sortedEntries.value.filter(({ kind }) => kind === 'imported')).slice(0, NAMES_OFFERED);
  return names.length > 0 ? (
    <Placeholder title="Which player are you?">
      <p>Habits and openings come from your side of each game.</p>
      <div id="names" class="buttons">
        {names.map(([name]) => (
          <button onClick={() => addOwnName(name)}>{name}</button>
        ))}
      </div>
    </Placeholder>
  ) : (
    <Placeholder title="Your habits will show here">
      <p>With five reviewed games, Basil can tell you what to work on.</p>
      <a class="button" href="#games">
        Add some games
      </a>
    </Placeholder>
  );
}

function Habits({ reviews, parts }: { reviews: Reviews; parts: string[] }): VNode {
  const selection = selectionAt(reviews.summary, parts);
  useBookmark(`progress ${selection?.title}`);
  if (!selection) return <Overview reviews={reviews} inOrder />;
  const puzzles = ownPuzzles.value.filter(({ kind }) => kind === selection.title).length;
  return (
    <>
      {puzzles > 0 && (
        <div class="buttons">
          <a id="practise-kind" class="button primary" href={`#practise/${encodeURIComponent(selection.title)}`}>
            Practise {counted(puzzles, 'puzzle')} of this kind
          </a>
        </div>
      )}
      <Examples reviews={reviews} selection={selection} />
    </>
  );
}

export function ProgressView({ parts }: { parts: string[] }): VNode {
  const games = ownGames.value
    .filter(({ reviewed }) => reviewed)
    .slice(0, MOST_GAMES)
    .reverse();
  const reviews = useReviews(games);
  const waiting = queue.value.length;
  return (
    <main class="sheet" tabIndex={-1}>
      <div class="buttons">
        <Tabs current="progress" />
        <span class="spacer" />
        <small>
          {games.length > 0 && `From your last ${counted(games.length, 'reviewed game')}`}
          {games.length > 0 && waiting > 0 && `, with ${waiting} still in review`}
        </small>
      </div>
      {ownGames.value.length === 0 ? (
        <NoOwnGames />
      ) : games.length === 0 ? (
        <Placeholder
          title={waiting > 0 ? 'The first reviews are under way' : 'None of your games has been reviewed yet'}
        >
          <a class="button" href="#games">
            See your games
          </a>
        </Placeholder>
      ) : (
        reviews && <Habits reviews={reviews} parts={parts} />
      )}
    </main>
  );
}

export const OwnOpeningsView = ({ parts }: { parts: string[] }): VNode =>
  ownGames.value.length > 0 ? (
    <OpeningsView games={ownGames.value} parts={parts} tabs={<Tabs current="openings" />} />
  ) : (
    <main class="sheet">
      <Tabs current="openings" />
      <NoOwnGames />
    </main>
  );
