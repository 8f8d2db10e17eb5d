// What can be done with the game as a whole, or with its position.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { eventText } from '../../lib/page/labels';
import { START_FEN } from '../../lib/page/moves';
import { submitting } from '../controls';
import { ask } from '../core';
import { download } from '../files';
import { analysisLink, importText } from '../games/importing';
import { addOwnName, deleteGames, ownSide, setSettings, settings } from '../library/library';
import type { OpenGame } from '../library/open_game';
import type { Entry } from '../library/records';
import { EFFORTS, queue, queueReviews } from '../library/reviewer';
import { say } from '../notice';
import { EvaluationCard } from './engine_card';

export function ReviewStatus({ entry }: { entry: Entry }): VNode | false {
  const { id, facts, queued, reviewed, kind } = entry;
  if (!queued) {
    return (
      !reviewed &&
      kind !== 'analysis' &&
      facts.players.some(Boolean) &&
      facts.plies > 0 && (
        <div class="buttons">
          <button id="review-game" class="primary" onClick={() => queueReviews([id])}>
            Review this game
          </button>
        </div>
      )
    );
  }
  const paused = settings.value.reviewsPaused;
  return (
    <section id="reviewing" class="card buttons activity">
      {!paused && <progress />}
      <b>{paused ? 'Reviews are paused.' : 'Basil is reviewing this game…'}</b>
      {paused && <button onClick={() => setSettings({ reviewsPaused: false })}>Resume</button>}
      {!paused && queue.value.findIndex((other) => other.id === id) > 1 && (
        <button onClick={() => queueReviews([id], queued.nodes)}>Do it next</button>
      )}
    </section>
  );
}

const copy = (text: string, what: string): Promise<void> =>
  navigator.clipboard.writeText(text).then(() => say({ text: `Copied the ${what}.` }));

export function GameActions({
  game,
  fen,
  onRename,
}: {
  game: OpenGame;
  fen: string;
  onRename(title: string): void;
}): VNode {
  const [pasted, setPasted] = useState('');
  const { id, facts, reviewed, queued, kind } = game.entry.value;
  const deeper = EFFORTS.find(({ nodes }) => nodes > (reviewed?.nodes ?? 0));
  const setup = encodeURIComponent(fen);
  async function remove(): Promise<void> {
    if (!confirm('Delete this game, with its review and your notes?')) return;
    await deleteGames([id], 'Deleted the game.');
    location.hash = 'games';
  }
  return (
    <details
      id="more"
      class="card"
      onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: 'nearest' })}
    >
      <summary>
        More: new board, set-up, FEN… {game.tree.value.chess960 && <span class="chip played">Chess960</span>}
      </summary>
      <div class="buttons">
        <a id="new-board" class="button" href={analysisLink(START_FEN)}>
          New board
        </a>
        <a id="set-up" class="button" href={`#setup/${setup}`}>
          Set up the pieces
        </a>
        <a id="play-from-here" class="button" href={`#play/from/${setup}`}>
          Play from here
        </a>
        <button onClick={() => copy(fen, 'FEN')}>Copy FEN</button>
        <button onClick={() => copy(ask('writeTree', game.tree.value), 'PGN')}>Copy PGN</button>
        <button id="download-game" onClick={() => download('basil-game.pgn', [ask('writeTree', game.tree.value)])}>
          Download PGN
        </button>
        {id && facts.plies > 0 && !queued && (
          <button
            id="review-again"
            onClick={() => queueReviews([id], reviewed ? (deeper ?? reviewed).nodes : undefined)}
          >
            {!reviewed ? 'Review' : deeper ? 'Review more deeply' : 'Review again'}
          </button>
        )}
        {ownSide(facts.players) === undefined &&
          facts.players.map((name) => name && <button onClick={() => addOwnName(name)}>I am {name}</button>)}
        {id && (
          <button id="delete-game" onClick={remove}>
            Delete game
          </button>
        )}
      </div>
      {kind === 'analysis' && (
        <div class="buttons">
          <input
            id="title"
            placeholder="A title for this board"
            aria-label="A title for this board"
            defaultValue={facts.event}
            onInput={({ currentTarget }) => onRename(currentTarget.value)}
          />
        </div>
      )}
      <p class="faint">{eventText(facts)}</p>
      <p id="fen" class="faint fen">
        {fen}
      </p>
      <form class="buttons" onSubmit={submitting(() => importText(pasted))}>
        <textarea
          id="pasted"
          required
          rows={1}
          placeholder="Paste a FEN or a PGN"
          aria-label="A FEN or a PGN"
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
        <button id="load">Open</button>
      </form>
      <EvaluationCard fen={fen} />
    </details>
  );
}
