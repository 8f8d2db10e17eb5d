// Moves as the C++ code writes them. Each says which squares it changes, so the pages need no rules of chess.

/** SAN, the squares emptied and the pieces put down, as in "O-O e1h1 Kg1Rf1". A null move is "--". */
export type Move = string;
/** Such as "e4". */
export type Square = string;
/** White is 0. */
export type Color = 0 | 1;
export interface Path {
  from: Square;
  to: Square;
}
/** Its id stays with it as it moves, and its letter is FEN's. */
export interface Piece {
  id: string;
  letter: string;
}
export type Pieces = ReadonlyMap<Square, Piece>;

export const FILES = 'abcdefgh';
export const COLORS = [0, 1] as const;
export const COLOR_NAMES = ['White', 'Black'] as const;
export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const PIECE_NAMES: Record<string, string> = { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king' };
const PIECE_VALUES: Record<string, number> = { p: 1, n: 3, b: 3, r: 5, q: 9 };

export const opponentOf = (color: Color): Color => (color ? 0 : 1);
export const colorOf = (letter: string): Color => (letter < 'a' ? 0 : 1);
export const pieceName = (letter: string): string =>
  `${COLOR_NAMES[colorOf(letter)].toLowerCase()} ${PIECE_NAMES[letter.toLowerCase()]}`;
export const sanOf = (move: Move): string => move.split(' ')[0];

function changesOf(move: Move): { emptied: Square[]; placed: { square: Square; letter: string }[] } {
  const [, removed = '', added = ''] = move.split(' ');
  return {
    emptied: removed.match(/../g) ?? [],
    placed: (added.match(/.../g) ?? []).map((entry) => ({ square: entry.slice(1), letter: entry[0] })),
  };
}

/** Each way to make the move on a board, the usual one first. A king also castles by moving onto its rook. */
export function pathsOf(move: Move): Path[] {
  const { emptied, placed } = changesOf(move);
  const [from, rook] = emptied;
  if (!from) return [];
  const targets = [placed[0].square, ...(placed.length > 1 ? [rook] : [])];
  return targets.filter((to) => to !== from).map((to) => ({ from, to }));
}

/** The moves that a path may mean: none, one, or four promotions. */
export function movesAlong(legal: Move[], { from, to }: Path): Move[] {
  const moves = legal.filter((move) => pathsOf(move).some((path) => path.from === from && path.to === to));
  // In Chess960 a king may step to the square that it would castle to.
  const steps = moves.filter((move) => !move.startsWith('O-O'));
  return steps.length > 0 ? steps : moves;
}

/** The letter of the piece that the move puts down. */
export const landerOf = (move: Move): string => changesOf(move).placed[0].letter;

export function piecesAfter(fen: string, moves: Move[] = []): Pieces {
  const pieces = new Map<Square, Piece>();
  const cells = fen
    .split(' ')[0]
    .replaceAll('/', '')
    .replace(/\d/g, (count) => '.'.repeat(Number(count)));
  for (const [i, letter] of [...cells].entries()) {
    const square = FILES[i % 8] + (8 - (i >> 3));
    if (letter !== '.') pieces.set(square, { id: letter + square, letter });
  }
  for (const { emptied, placed } of moves.map(changesOf)) {
    const ids = emptied.map((square) => pieces.get(square)?.id ?? square);
    for (const square of emptied) pieces.delete(square);
    for (const [i, { square, letter }] of placed.entries()) pieces.set(square, { id: ids[i], letter });
  }
  return pieces;
}

/** The first field of a FEN. */
export const placementOf = (pieces: Pieces): string =>
  [8, 7, 6, 5, 4, 3, 2, 1]
    .map((rank) => [...FILES].map((file) => pieces.get(file + rank)?.letter ?? '1').join(''))
    .join('/')
    .replace(/1+/g, (ones) => `${ones.length}`);

/** The enemy men that a side has taken without giving their like, and its lead in pawns. */
export function materialLead(pieces: Pieces, color: Color): { taken: string[]; points: number } {
  const letters = [...pieces.values()].map(({ letter }) => letter);
  const count = (letter: string): number => letters.filter((other) => other === letter).length;
  const taken: string[] = [];
  let points = 0;
  for (const [black, value] of Object.entries(PIECE_VALUES)) {
    const [own, enemy] = color ? [black, black.toUpperCase()] : [black.toUpperCase(), black];
    const surplus = count(own) - count(enemy);
    taken.push(...enemy.repeat(Math.max(surplus, 0)));
    points += surplus * value;
  }
  return { taken, points };
}

/** Numbers the moves that follow a position. The first of them is ply 1. */
export class Numbering {
  readonly #pliesBefore: number;

  constructor(fen: string) {
    const [, turn, , , , moveNumber = '1'] = fen.split(' ');
    this.#pliesBefore = 2 * (Number(moveNumber) - 1) + Number(turn === 'b');
  }

  mover(ply: number): Color {
    return (this.#pliesBefore + ply + 1) % 2 ? 1 : 0;
  }

  moveNumber(ply: number): number {
    return (this.#pliesBefore + ply + 1) >> 1;
  }

  /** Such as "12. Nf3" or "12… Nc6". Within a line, Black's moves go unnumbered. */
  label(ply: number, san: string, startsLine = true): string {
    if (this.mover(ply) === 0) return `${this.moveNumber(ply)}. ${san}`;
    return startsLine ? `${this.moveNumber(ply)}… ${san}` : san;
  }
}

export const turnOf = (fen: string): Color => new Numbering(fen).mover(1);
