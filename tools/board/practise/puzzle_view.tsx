// One of the player's mistakes as a puzzle, to be played to the end of its combination.

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { COLOR_NAMES, type Move, pathsOf, pieceName, piecesAfter, sanOf, turnOf } from '../../lib/page/moves';
import { arrowsFor } from '../../lib/page/overlay';
import { AnnotatedGame } from '../../lib/page/place';
import { treeOfLine } from '../../lib/page/tree';
import { engine } from '../engine_worker';
import type { Puzzle } from '../library/records';
import { LiveView } from '../live_view';

const NODES_TO_JUDGE = 150_000;
const REPLY_MILLISECONDS = 500;

interface Stage {
  kind: 'asking' | 'judging' | 'right' | 'wrong' | 'solved' | 'shown';
  title: string;
  words?: string;
  /** The plies of the solution that have been played. */
  found: number;
  /** The moves that follow those, and how many of them are on the board. */
  sequel?: Move[];
  shown?: number;
}

const TONES: Partial<Record<Stage['kind'], string>> = { wrong: 'blunder', solved: 'better', right: 'better' };

/** `onResult` gets only the first result. */
export function PuzzleView({
  puzzle,
  onResult,
  onNext,
  footer,
}: {
  puzzle: Puzzle;
  onResult(solved: boolean): void;
  onNext(missed: boolean): void;
  footer: ComponentChildren;
}): VNode {
  const { id: fen, solution, better, played, players } = puzzle;
  const color = turnOf(fen);
  const asking = (found: number): Stage =>
    found === 0
      ? {
          kind: 'asking',
          found,
          title: `Find a better move for ${COLOR_NAMES[color]}`,
          words: `In the game, ${sanOf(played)} was played.`,
        }
      : { kind: 'asking', found, title: 'Keep going', words: 'Finish the combination.' };
  const [stage, setStage] = useState(asking(0));
  const [viewed, setViewed] = useState<{ stage: Stage; node: number }>();
  const [flipped, setFlipped] = useState(color === 1);
  const [hinted, setHinted] = useState<number>();
  const [result, setResult] = useState<boolean>();
  const { kind, found, sequel = [], shown = 0 } = stage;
  const game = useMemo(() => new AnnotatedGame(treeOfLine(fen, [...solution.slice(0, found), ...sequel])), [stage]);
  const node = viewed?.stage === stage ? viewed.node : found + shown;

  useEffect(() => {
    // The reply comes after a moment, so that both moves are seen.
    const reply =
      kind === 'right'
        ? asking(found + 1)
        : kind === 'wrong' && shown === 1 && sequel.length > 1 && { ...stage, shown: 2 };
    const timer = reply ? setTimeout(() => setStage(reply), REPLY_MILLISECONDS) : undefined;
    return () => {
      clearTimeout(timer);
      if (kind === 'judging') engine.stop();
    };
  }, [stage]);

  function count(solved: boolean): void {
    if (result === undefined) onResult(solved);
    setResult(result ?? solved);
  }
  function conclude(next: Stage): void {
    count(next.kind === 'solved');
    setStage(next);
  }
  const wholeLine = solution.every((move, i) => better[i] === move) ? better : solution;
  const why = `In the game: ${sanOf(played)}. ${puzzle.reason}`;

  async function answer(move: Move): Promise<void> {
    if (move === solution[found]) {
      if (found + 1 < solution.length)
        return setStage({ kind: 'right', title: `Yes, ${sanOf(move)}`, found: found + 1 });
      return conclude({
        kind: 'solved',
        title: `Solved: ${sanOf(move)}`,
        words: why,
        found,
        sequel: wholeLine.slice(found),
        shown: 1,
      });
    }
    setStage({ kind: 'judging', title: `Checking ${sanOf(move)}…`, found, sequel: [move], shown: 1 });
    const fault =
      found === 0 && move === played
        ? puzzle
        : await engine.ask('judge', { fen, moves: solution.slice(0, found), move, nodes: NODES_TO_JUDGE });
    // The better line would give the answer away.
    const words = fault?.reason
      .split(/(?<=\.) /)
      .filter((sentence) => !sentence.includes(sanOf(solution[found])))
      .join(' ');
    conclude(
      fault
        ? {
            kind: 'wrong',
            title: `Not ${sanOf(move)}`,
            words:
              words ||
              (fault.refutation[0]
                ? `It is met by ${sanOf(fault.refutation[0])}, and there is something stronger.`
                : 'There is something stronger.'),
            found,
            sequel: [move, ...fault.refutation],
            shown: 1,
          }
        : {
            kind: 'solved',
            title: `Solved: ${sanOf(move)} is good too`,
            words: `Basil chose ${sanOf(solution[found])}. ${why}`,
            found,
            sequel: [move],
            shown: 1,
          },
    );
  }

  const hint = kind === 'asking' && hinted === found && pathsOf(solution[found])[0].from;
  const hintedPiece = hint && piecesAfter(fen, solution.slice(0, found)).get(hint);
  const open = kind === 'asking' || kind === 'wrong';
  return (
    <LiveView
      game={game}
      place={{ node, flipped }}
      sides={players.map((name) => ({ name, elo: '' }))}
      hideMoves={game.tree.nodes.length === 1}
      footer={footer}
      onPlace={(place) => {
        setViewed({ stage, node: place.node });
        setFlipped(place.flipped);
      }}
      input={kind === 'asking' && node === found ? { onMove: answer } : {}}
      overlay={{
        marks: hint && node === found ? [{ square: hint, style: 'hinted' }] : [],
        arrows: kind === 'asking' && node === 0 ? arrowsFor(played, 'played') : [],
      }}
    >
      <section id="puzzle" class={`card form verdict ${TONES[kind] ?? ''}`}>
        <h1 aria-live="polite">{stage.title}</h1>
        <p>{hintedPiece ? `Move the ${pieceName(hintedPiece.letter)} on ${hint}.` : stage.words}</p>
        <div class="buttons">
          {kind === 'wrong' && (
            <button id="try-again" class="primary" onClick={() => setStage(asking(found))}>
              Try again
            </button>
          )}
          {open && hinted !== found && (
            <button
              id="hint"
              onClick={() => {
                count(false);
                setHinted(found);
                setStage(asking(found));
              }}
            >
              Hint
            </button>
          )}
          {open && hinted === found && (
            <button
              id="show-solution"
              onClick={() =>
                conclude({
                  kind: 'shown',
                  title: `The solution is ${sanOf(solution[found])}`,
                  words: why,
                  found,
                  sequel: wholeLine.slice(found),
                  shown: 1,
                })
              }
            >
              Show the solution
            </button>
          )}
          <button
            id="next-puzzle"
            class={kind === 'solved' || kind === 'shown' ? 'primary' : ''}
            onClick={() => onNext(result === false)}
          >
            {kind === 'solved' || kind === 'shown' ? 'Next' : 'Skip'}
          </button>
        </div>
      </section>
    </LiveView>
  );
}
