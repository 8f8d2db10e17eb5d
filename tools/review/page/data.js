// The report's contents, which page_data.cc writes as blocks of JSON.

/** @typedef {number[]} Counts Of inaccuracies, mistakes and blunders. */
/** @typedef {{name: string, elo: string, accuracy: number | null, counts: Counts | null}} Side */
/** @typedef {{number: number, event: string, opening: string, date: string, result: string, sides: Side[]}} Heading */
/**
 * @typedef {object} Lapse
 * @property {number} severity
 * @property {number} cause
 * @property {number} phase
 * @property {number | null} pace
 * @property {string} reason
 * @property {string[]} named The pieces that the reason names, such as "Nc6".
 * @property {string[]} better
 * @property {string[]} refutation
 */
/** @typedef {{score: string, chances: number, move: string, comment?: string, lapse?: Lapse, merit?: number}} Ply */
/** @typedef {{fen: string, story: string, plies: Ply[]}} Body Its first ply is the start, which has no move. */
/** @typedef {{name: string, moves: number, counts: Counts}} Group */
/** @typedef {{opening: string, color: number, games: number, results: number[], moves: number, counts: Counts}} Totals */
/** @typedef {{game: number, ply: number, label: string, reason: string}} HabitExample */
/** @typedef {{name: string, cause: number, count: number, games: number, points: number, examples: HabitExample[]}} Habit */
/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {string} method
 * @property {Group[]} phases
 * @property {Group[]} paces
 * @property {Omit<Group, 'moves'>[]} causes
 * @property {{name: string, nag: number, sentence: string}[]} merits
 * @property {Totals[]} colors
 * @property {(Totals & {numbers: number[], trouble: string})[]} openings
 * @property {Habit[]} habits
 * @property {string} [noPattern] Why a player has no habits.
 */

export const COLORS = ['White', 'Black'];
export const SEVERITIES = [
  {name: 'Inaccuracy', plural: 'Inaccuracies', glyph: '?!', style: 'inaccuracy'},
  {name: 'Mistake', plural: 'Mistakes', glyph: '?', style: 'mistake'},
  {name: 'Blunder', plural: 'Blunders', glyph: '??', style: 'blunder'},
];
/** @type {Record<number, string>} By their numbers in PGN. */
export const GOOD_GLYPHS = {1: '!', 3: '!!'};

/** @param {string} kind */
const blocks = (kind) => [...document.querySelectorAll(`script.${kind}`)];
/** @param {Element} block */
const parseBlock = (block) => JSON.parse(block.textContent ?? '');
const bodyBlocks = blocks('game-body');

/** @type {Summary} */
export const summary = parseBlock(blocks('summary')[0]);
/** @type {Heading[]} */
export const headings = blocks('game-heading').map(parseBlock);
/** @type {string[]} */
export const skippedGames = blocks('skipped-game').map(parseBlock);
/** @type {(index: number) => Body} */
export const bodyOf = (index) => parseBlock(bodyBlocks[index]);
