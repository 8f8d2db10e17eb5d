// When each puzzle is due. One that is solved waits three times as long as before.

import type { Puzzle } from '../library/records';

const DAY = 24 * 3600 * 1000;
const OTHERS_BEFORE_A_MISSED_ONE = 3;

export function answered(puzzle: Puzzle, solved: boolean, now: number): Puzzle {
  const streak = solved ? (puzzle.streak ?? 0) + 1 : 0;
  return { ...puzzle, streak, due: solved ? now + DAY * 3 ** (streak - 1) : 0 };
}

export const isDue = (puzzle: Puzzle, now: number): boolean => puzzle.due <= now;

/** `recent` has the ids of those just tried, the latest last. Those that were seen before come ahead of new ones. */
export function nextPuzzle(due: Puzzle[], recent: string[]): Puzzle | undefined {
  const resting = recent.slice(-OTHERS_BEFORE_A_MISSED_ONE);
  const rank = ({ id, streak }: Puzzle): number =>
    resting.includes(id) ? 2 + resting.lastIndexOf(id) : Number(streak === undefined);
  return due.reduce<Puzzle | undefined>(
    (best, puzzle) => (best && rank(best) <= rank(puzzle) ? best : puzzle),
    undefined,
  );
}
