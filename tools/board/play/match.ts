// A game against Basil, as a value: its moves, its clocks and how it ended.

import { withCommand } from '../../lib/page/comments';
import { COLORS, COLOR_NAMES, type Color, type Move, Numbering, opponentOf } from '../../lib/page/moves';
import type { Tree } from '../../lib/page/tree';
import type { Play } from '../library/records';

/** The tree is a single line. */
export interface Match {
  tree: Tree;
  play: Play;
}

export type Terms = Pick<Play, 'color' | 'elo' | 'timeControl' | 'coach'>;

/** The player's name in these games. */
export const YOU = 'You';
// Basil keeps this much, so that a tab that was put to sleep does not lose it the game.
const BASILS_LAST_MILLISECONDS = 200;

export const pliesOf = ({ tree }: Match): number => tree.nodes.length - 1;
export const turnIn = (match: Match): Color => new Numbering(match.tree.fen).mover(pliesOf(match) + 1);
export const isOver = ({ tree }: Match): boolean => tree.result !== '*';
export const incrementOf = ({ timeControl }: Play): number => 1000 * Number(timeControl.split('+')[1] ?? 0);
/** The clocks start once both sides have moved. */
export const clocksRun = (match: Match): boolean =>
  Boolean(match.play.timeControl) && !isOver(match) && pliesOf(match) >= 2;

export const namesFor = ({ color, elo }: Terms): string[] =>
  COLORS.map((side) => (side === color ? YOU : `Basil${elo ? ` ${elo}` : ''}`));

/** Such as "0:04:59". */
const hoursText = (milliseconds: number): string =>
  new Date(1000 * Math.ceil(milliseconds / 1000)).toISOString().slice(12, 19);

export const clockText = (milliseconds: number): string =>
  milliseconds < 10_000
    ? `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`
    : hoursText(milliseconds).replace(/^0:0?/, '');

export function newMatch(start: Tree, { color, elo, timeControl, coach }: Terms, date: string, time: string): Match {
  const terms = { color, elo, timeControl, coach };
  const [White, Black] = namesFor(terms);
  const tags = {
    Event: 'Game against Basil',
    Date: date,
    White,
    Black,
    TimeControl: timeControl || '-',
    ...(time && { UTCTime: time }),
  };
  const allowance = 1000 * parseInt(timeControl) || 0;
  return {
    tree: { ...start, tags: Object.entries(tags) },
    play: { ...terms, left: [allowance, allowance], leftBeforeEachMove: [], approved: 0 },
  };
}

export function leftAfter(match: Match, spent: number): number[] {
  const { left, color } = match.play;
  const turn = turnIn(match);
  return left.with(turn, Math.max(left[turn] - spent, turn === color ? 0 : BASILS_LAST_MILLISECONDS));
}

function leftAfterMoving(match: Match): number[] {
  const { left } = match.play;
  return clocksRun(match) ? left.with(turnIn(match), left[turnIn(match)] + incrementOf(match.play)) : left;
}

export function withPlayedMove(match: Match, move: Move, left = leftAfterMoving(match)): Match {
  const { tree, play } = match;
  const comments = play.timeControl ? withCommand([], 'clk', hoursText(left[turnIn(match)])) : [];
  return {
    tree: { ...tree, nodes: [...tree.nodes, { move, parent: pliesOf(match), comments }] },
    play: { ...play, left, leftBeforeEachMove: [...play.leftBeforeEachMove, play.left] },
  };
}

export const ended = ({ tree, play }: Match, result: string, ending: string): Match => ({
  tree: { ...tree, result },
  play: { ...play, ending },
});

export const lostByPlayer = (match: Match, ending: string): Match =>
  ended(match, ['0-1', '1-0'][match.play.color], ending);

/** Back to before the player's last move, if there is one. */
export function takenBack(match: Match): Match | undefined {
  const { tree, play } = match;
  const plies = pliesOf(match) - (turnIn(match) === play.color ? 2 : 1);
  if (plies < 0) return undefined;
  return {
    tree: { ...tree, result: '*', nodes: tree.nodes.slice(0, plies + 1) },
    play: {
      ...play,
      left: play.leftBeforeEachMove[plies],
      leftBeforeEachMove: play.leftBeforeEachMove.slice(0, plies),
      approved: plies,
      ending: undefined,
    },
  };
}

/** Whether the player's last move is still to be judged. */
export const awaitsCoach = (match: Match): boolean =>
  match.play.coach &&
  !isOver(match) &&
  turnIn(match) === opponentOf(match.play.color) &&
  match.play.approved < pliesOf(match);

export function outcomeText({ tree, play }: Match): string {
  const winner = ['1-0', '0-1'].indexOf(tree.result);
  const how = `${play.ending === 'time' ? 'on' : 'by'} ${play.ending}`;
  return winner < 0 ? `Draw ${how}` : winner === play.color ? `You win ${how}` : `${COLOR_NAMES[winner]} wins ${how}`;
}
