// The player's own mistakes as puzzles, by kind.

import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAddress } from '../../lib/page/address';
import { counted } from '../../lib/page/labels';
import { turnOf } from '../../lib/page/moves';
import { addMoves, treeOfLine, withNode } from '../../lib/page/tree';
import { Choice, Placeholder } from '../controls';
import { ask } from '../core';
import { download } from '../files';
import { change, loaded } from '../library/database';
import { entries, ownSide } from '../library/library';
import type { Puzzle } from '../library/records';
import { offerUndo } from '../notice';
import { type Turn, answered, isDue, nextPuzzle } from './deck';
import { PuzzleView } from './puzzle_view';

/** Where it is not known which side the player had, both sides' mistakes count. */
export const ownPuzzles = computed(() =>
  [...loaded.puzzles.value.values()].filter(
    ({ id, players, source, removed }) => !removed && (!source || (ownSide(players) ?? turnOf(id)) === turnOf(id)),
  ),
);

const editPuzzles = (puzzles: Puzzle[], edit: (puzzle: Puzzle) => Puzzle): Promise<void> =>
  change(async (transaction) => {
    for (const puzzle of await Promise.all(puzzles.map(({ id }) => transaction.get('puzzles', id)))) {
      if (puzzle) transaction.put('puzzles', edit(puzzle));
    }
  });

function pgnOf({ id, players, better, played, reason, refutation }: Puzzle): string {
  const { tree } = addMoves(treeOfLine(id, better), 0, [played, ...refutation]);
  const tags = [
    ['Event', 'Puzzle'],
    ['White', players[0] || '?'],
    ['Black', players[1] || '?'],
  ];
  return ask('writeTree', { ...withNode(tree, better.length + 1, { comments: [reason] }), tags });
}

export function PractiseView({ firstKind, firstId }: { firstKind: string; firstId: string }): VNode {
  const all = ownPuzzles.value;
  const [chosenKind, setKind] = useState(firstKind);
  const kinds = [...new Set(all.map((puzzle) => puzzle.kind))].sort();
  const kind = kinds.includes(chosenKind) ? chosenKind : '';
  const ofKind = (wanted: string): Puzzle[] => all.filter((puzzle) => !wanted || puzzle.kind === wanted);
  const dueOf = (wanted: string): Puzzle[] => ofKind(wanted).filter((puzzle) => isDue(puzzle, Date.now()));
  const [recent, setRecent] = useState<Turn[]>([]);
  // It stays on the board once it is answered, although it is then no longer due.
  const [held, setHeld] = useState(firstId);
  const puzzle = ofKind(kind).find(({ id }) => id === held) ?? nextPuzzle(dueOf(kind), recent);
  if (puzzle && puzzle.id !== held) setHeld(puzzle.id);
  useAddress(['practise', kind, puzzle?.id ?? ''].map(encodeURIComponent).join('/'));

  const kindChoice = (
    <Choice
      id="puzzle-kind"
      label="Kind of mistake"
      value={kind}
      options={['', ...kinds].map((option) => [
        option,
        `${option.replace('Unexplained', 'Other mistakes') || 'All kinds'} (${dueOf(option).length} due)`,
      ])}
      onChange={(option) => {
        setKind(option);
        setHeld('');
      }}
    />
  );
  const downloadButton = (
    <button id="download-puzzles" onClick={() => download('basil-puzzles.pgn', ofKind(kind).map(pgnOf))}>
      Download PGN
    </button>
  );
  if (!puzzle) {
    return (
      <main class="sheet">
        {all.length === 0 ? (
          <Placeholder title="Your mistakes will come here as puzzles">
            <p>Each review adds the mistakes that it finds.</p>
            <a class="button" href="#games">
              Add some games
            </a>
          </Placeholder>
        ) : (
          <Placeholder title="Nothing is due">
            <p>Solved puzzles come back after a day, and then less and less often.</p>
            {kindChoice}
            <div class="buttons">
              <button
                id="practise-all"
                class="primary"
                onClick={() => editPuzzles(ofKind(kind), (old) => ({ ...old, due: 0 }))}
              >
                Practise {counted(ofKind(kind).length, 'puzzle')} now
              </button>
              {downloadButton}
            </div>
          </Placeholder>
        )}
      </main>
    );
  }
  const { source } = puzzle;
  const setRemoved = (removed: boolean): Promise<void> => editPuzzles([puzzle], (old) => ({ ...old, removed }));
  return (
    <PuzzleView
      key={`${recent.length} ${puzzle.id}`}
      puzzle={puzzle}
      onResult={(solved) => editPuzzles([puzzle], (old) => answered(old, solved, Date.now()))}
      onNext={(missed) => {
        setRecent([...recent, { id: puzzle.id, missed }]);
        setHeld('');
      }}
      footer={
        <section class="card form">
          {kindChoice}
          <div class="buttons">
            {source && entries.value.has(source.game) && (
              <a class="button" href={`#game/${source.game}/${source.ply}`}>
                See the game
              </a>
            )}
            <button
              id="remove-puzzle"
              onClick={() => setRemoved(true).then(() => offerUndo('Removed the puzzle.', () => setRemoved(false)))}
            >
              Remove puzzle
            </button>
            {downloadButton}
          </div>
        </section>
      }
    />
  );
}
