// Choosing the terms of a game against Basil.

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Color, type Move, START_FEN, turnOf } from '../../lib/page/moves';
import { AnnotatedGame } from '../../lib/page/place';
import { type Tree, treeOfLine } from '../../lib/page/tree';
import { Choice, Toggle, submitting } from '../controls';
import { ask } from '../core';
import { Row } from '../games/games_view';
import { change } from '../library/database';
import { isUnderWay, sortedEntries } from '../library/library';
import { OpenGame } from '../library/open_game';
import { LiveView } from '../live_view';
import { type Terms, namesFor, newMatch, withPlayedMove } from './match';

const EITHER = 2;
const CHESS960_STARTS = 960;
const RATINGS = Array.from({ length: 12 }, (_, i) => 600 + 200 * i);
const CLOCKS = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
  [30, 20],
];
const FIRST_TERMS: Terms = { color: 0, elo: 1200, timeControl: '', coach: true };

const random = (count: number): number => Math.floor(count * Math.random());

async function startGame(start: Tree, terms: Terms, firstMove?: Move): Promise<void> {
  const { outcome } = ask('position', start);
  if (outcome) throw new Error(`That position is already over, by ${outcome.ending}.`);
  const [date, time] = new Date().toISOString().split(/[T.]/);
  const match = newMatch(start, terms, date.replaceAll('-', '.'), time);
  const { tree, play } = firstMove ? withPlayedMove(match, firstMove) : match;
  const unplayed = sortedEntries.value.filter((entry) => isUnderWay(entry) && entry.facts.plies === 0);
  await change((transaction) =>
    unplayed.forEach(({ id }) => (['games', 'pgns'] as const).forEach((store) => transaction.delete(store, id))),
  );
  const game = new OpenGame(tree);
  await game.save(tree, { kind: 'played', play });
  location.hash = `play/${game.entry.value.id}`;
}

function previewOf(fen: string): Tree {
  try {
    return ask('readFen', { text: fen });
  } catch {
    return treeOfLine(START_FEN);
  }
}

export function NewGameView({ from = '' }: { from?: string }): VNode {
  const [terms, setTerms] = useState<Terms>(() => sortedEntries.value.find(({ play }) => play)?.play ?? FIRST_TERMS);
  const [color, setColor] = useState<number>(from ? turnOf(from) : terms.color);
  const [start, setStart] = useState(from ? 'position' : 'standard');
  const [fen, setFen] = useState(from);
  const chess960 = useMemo(() => ask('chess960', { number: random(CHESS960_STARTS) }), [start]);
  const startFen = { standard: START_FEN, chess960 }[start] ?? fen;
  const shownColor: Color = color === 1 ? 1 : 0;
  const underWay = sortedEntries.value.filter((entry) => isUnderWay(entry) && entry.facts.plies > 0);

  const begin = (firstMove?: Move): Promise<void> => {
    const tree = ask('readFen', { text: startFen });
    return startGame(
      { ...tree, chess960: tree.chess960 || start === 'chess960' },
      { ...terms, color: color === EITHER ? (random(2) as Color) : shownColor },
      firstMove,
    );
  };
  return (
    <LiveView
      input={start !== 'position' && color === 0 ? { onMove: begin } : {}}
      game={new AnnotatedGame(previewOf(startFen))}
      place={{ node: 0, flipped: color === 1 }}
      onPlace={({ flipped }) => setColor(Number(flipped))}
      sides={namesFor({ ...terms, color: shownColor }).map((name) => ({ name, elo: '' }))}
      hideMoves
    >
      <form id="terms" class="card form" onSubmit={submitting(() => begin())}>
        <div class="buttons">
          <h1>Play against Basil</h1>
          <span class="spacer" />
          <button id="start-game" class="primary">
            Start
          </button>
        </div>
        <div class="fields">
          <Choice
            id="color"
            label="You play"
            value={color}
            options={[
              [0, 'White'],
              [1, 'Black'],
              [EITHER, 'Either'],
            ]}
            onChange={setColor}
          />
          <Choice
            id="rating"
            label="Basil’s rating"
            value={terms.elo}
            options={[...RATINGS.map((elo) => [elo, `${elo}`] as const), [0, 'Full strength']]}
            onChange={(elo) => setTerms({ ...terms, elo })}
          />
          <Choice
            id="time-control"
            label="Clock"
            value={terms.timeControl}
            options={[
              ['', 'None'],
              ...CLOCKS.map(([minutes, seconds]) => [`${60 * minutes}+${seconds}`, `${minutes}+${seconds}`] as const),
            ]}
            onChange={(timeControl) => setTerms({ ...terms, timeControl })}
          />
          <Choice
            id="start"
            label="Start"
            value={start}
            options={[
              ['standard', 'Standard'],
              ['chess960', 'Chess960'],
              ['position', 'From a FEN'],
            ]}
            onChange={setStart}
          />
        </div>
        {start === 'position' && (
          <label class="field">
            <span>FEN</span>
            <input
              id="start-fen"
              required
              autocomplete="off"
              value={fen}
              onInput={({ currentTarget }) => setFen(currentTarget.value)}
            />
          </label>
        )}
        <Toggle id="coach" checked={terms.coach} onChange={(coach) => setTerms({ ...terms, coach })}>
          A coach stops my blunders and says why
        </Toggle>
      </form>
      {underWay.length > 0 && (
        <section class="card rows narrow">
          <h2>Go on with a game</h2>
          {underWay.map((entry) => (
            <Row entry={entry} />
          ))}
        </section>
      )}
    </LiveView>
  );
}
