// When each puzzle is due. One that is solved waits three times as long as before.

import type { Puzzle } from '../library/records';

const DAY = 24 * 3600 * 1000;
const OTHERS_BEFORE_A_MISSED_ONE = 3;

export function answered(puzzle: Puzzle, solved: boolean, now: number): Puzzle {
  const streak = solved ? (puzzle.streak ?? 0) + 1 : 0;
  return { ...puzzle, streak, due: solved ? now + DAY * 3 ** (streak - 1) : 0 };
}

export const isDue = (puzzle: Puzzle, now: number): boolean => puzzle.due <= now;

export interface Turn {
  id: string;
  missed: boolean;
}

/**
 * `turns` are the puzzles that have been shown, the latest last. A missed one comes back once after three others. Then come
 * those from earlier days, then new ones, and last those that have had their turn.
 */
export function nextPuzzle(due: Puzzle[], turns: Turn[]): Puzzle | undefined {
  function rank({ id, streak }: Puzzle): number {
    const last = turns.findLastIndex((turn) => turn.id === id);
    if (last < 0) return Number(streak === undefined);
    const rested = turns.length - last > OTHERS_BEFORE_A_MISSED_ONE;
    return turns[last].missed && rested && turns.findIndex((turn) => turn.id === id) === last ? -1 : 2 + last;
  }
  return due.reduce<Puzzle | undefined>(
    (best, puzzle) => (best && rank(best) <= rank(puzzle) ? best : puzzle),
    undefined,
  );
}
