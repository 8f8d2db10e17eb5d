// Basil's C++ code: the rules, the PGN reader, the engine and the review. core/service.cc lists its requests.

/** @typedef {{uci: string, text: string}} CoreMove parseMove reads its text. */
/** @typedef {CoreMove & {standardUci?: string}} LegalMove */
/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {number} turn 0 for White and 1 for Black.
 * @property {LegalMove[]} legal
 * @property {string} [check] The square of a king in check.
 * @property {boolean} opponentCanMate
 * @property {{result: string, ending: string}} [outcome]
 */
/** @typedef {{score: string, chances: number, outcomes: number[], moves: CoreMove[]}} EngineLine All from White's side. */
/** @typedef {{depth: number, lines: EngineLine[]}} Thought */
/** @typedef {{move: CoreMove, reason: string, refutation: CoreMove[]}} Verdict */

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
export const COLOR_NAMES = ['White', 'Black'];

const pageCore = await loadBasil({});

/**
 * Answers a quick request on this thread, or throws an error for the user.
 * @param {string} kind
 * @param {object} request
 * @returns {any}
 */
export function ask(kind, request) {
  const text = pageCore.stringToNewUTF8(JSON.stringify({...request, kind}));
  const {value, error} = JSON.parse(pageCore.ccall('answer', 'string', ['number'], [text]));
  pageCore._free(text);
  if (error !== undefined) throw new Error(error);
  return value;
}

/** @type {(fen: string, moves?: CoreMove[]) => {fen: string, moves: string[]}} */
export const gameRequest = (fen, moves = []) => ({fen, moves: moves.map(({uci}) => uci)});

/** @type {(fen: string, moves?: CoreMove[]) => Position} */
export const positionAfter = (fen, moves) => ask('position', gameRequest(fen, moves));
