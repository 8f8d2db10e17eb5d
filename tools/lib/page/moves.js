// Moves as the C++ code writes them. Each says which squares it changes, so the pages need no rules of chess.

/**
 * @typedef {object} Move
 * @property {string} san
 * @property {string[]} emptied
 * @property {[square: string, piece: string][]} placed
 * @property {string} [from] A null move has no squares.
 * @property {string} [to]
 */
/** @typedef {Map<string, string>} Pieces From squares such as "e4" to FEN letters. */

export const FILES = 'abcdefgh';

/**
 * @param {string} text Such as "O-O e1h1 Kg1Rf1".
 * @returns {Move}
 */
export function parseMove(text) {
  const [san, removed = '', added = ''] = text.split(' ');
  const emptied = removed.match(/../g) ?? [];
  /** @type {Move['placed']} */
  const placed = (added.match(/.../g) ?? []).map((entry) => [entry.slice(1), entry[0]]);
  const [from, rook] = emptied;
  const landing = placed[0]?.[0];
  // In Chess960 a king may castle without moving.
  return {san, emptied, placed, from, to: landing === from ? rook : landing};
}

/**
 * @param {string} fen
 * @param {Move[]} moves
 */
export function piecesAfter(fen, moves) {
  /** @type {Pieces} */
  const pieces = new Map();
  const cells = fen.split(' ')[0].replaceAll('/', '').replace(/\d/g, (count) => '.'.repeat(Number(count)));
  for (const [i, piece] of [...cells].entries()) {
    if (piece !== '.') pieces.set(FILES[i % 8] + (8 - (i >> 3)), piece);
  }
  for (const {emptied, placed} of moves) {
    for (const square of emptied) pieces.delete(square);
    for (const [square, piece] of placed) pieces.set(square, piece);
  }
  return pieces;
}

/** Numbers the moves that follow a position. The first of them is ply 1. */
export class Numbering {
  /** @param {string} fen */
  constructor(fen) {
    const [, turn, , , , moveNumber] = fen.split(' ');
    this.pliesBefore = 2 * (Number(moveNumber) - 1) + Number(turn === 'b');
  }

  /**
   * 0 for White and 1 for Black.
   * @param {number} ply
   */
  mover(ply) {
    return (this.pliesBefore + ply + 1) % 2;
  }

  /**
   * Such as "12. Nf3" or "12… Nc6". Within a line, Black's moves go unnumbered.
   * @param {number} ply
   * @param {string} san
   */
  label(ply, san, startsLine = true) {
    const number = (this.pliesBefore + ply + 1) >> 1;
    if (this.mover(ply) === 0) return `${number}. ${san}`;
    return startsLine ? `${number}… ${san}` : san;
  }
}
