// How a player's games went on from a line of the opening.

import type { Color, Move } from '../../lib/page/moves';
import type { Facts } from '../library/records';

export interface Branch {
  move: Move;
  games: number;
  /** The player's wins, draws and losses. */
  results: number[];
}

export const passesThrough = ({ firstMoves }: Facts, line: Move[]): boolean =>
  firstMoves !== '' && `${firstMoves},`.startsWith(line.map((move) => `${move},`).join(''));

/** The most played first. */
export function branchesAfter(games: Facts[], color: Color, line: Move[]): Branch[] {
  const branches = new Map<Move, Branch>();
  for (const facts of games.filter((game) => passesThrough(game, line))) {
    const move = facts.firstMoves.split(',')[line.length];
    if (!move) continue;
    const branch = branches.get(move) ?? { move, games: 0, results: [0, 0, 0] };
    const outcome = (color ? ['0-1', '1/2-1/2', '1-0'] : ['1-0', '1/2-1/2', '0-1']).indexOf(facts.result);
    ++branch.games;
    if (outcome >= 0) ++branch.results[outcome];
    branches.set(move, branch);
  }
  return [...branches.values()].sort((a, b) => b.games - a.games);
}
