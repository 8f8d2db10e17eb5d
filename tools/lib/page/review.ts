// What a review found, as tools/review/page_data.cc writes it.

import type { Color, Move } from './moves';

/** Of inaccuracies, mistakes and blunders. */
export type Counts = number[];

export interface Side {
  name: string;
  elo: string;
  accuracy?: number | null;
  counts?: Counts | null;
}

export interface Heading {
  number: number;
  event: string;
  opening: string;
  date: string;
  result: string;
  sides: Side[];
}

export interface Drawing {
  /** From the position before the mistake. */
  line: Move[];
  /** The rays belong after this many of its moves. */
  plies: number;
  /** Such as "c7a8". */
  rays: string[];
  /** The pieces that the reason names, such as "Nc6". */
  named: string[];
}

export interface Lapse {
  severity: number;
  cause: number;
  phase: number;
  pace: number | null;
  reason: string;
  drawing: Drawing;
  better: Move[];
  refutation: Move[];
}

/** A position of the game. Its score and chances are White's. */
export interface Ply {
  score: string;
  chances: number;
  move: Move;
  comment?: string;
  lapse?: Lapse;
  merit?: number;
}

export interface Body {
  fen: string;
  story: string;
  /** The first is the start, which has no move. */
  plies: Ply[];
}

export interface Group {
  name: string;
  moves: number;
  counts: Counts;
}

export interface Totals {
  opening: string;
  color: Color;
  games: number;
  results: number[];
  moves: number;
  counts: Counts;
  trouble?: string;
}

export interface Habit {
  name: string;
  cause: number;
  count: number;
  games: number;
  points: number;
  examples: { game: number; ply: number; label: string; reason: string }[];
  /** The points lost a game, in equal stretches of the games. */
  trend: number[];
}

export interface Summary {
  title: string;
  method: string;
  phases: Group[];
  paces: Group[];
  causes: Omit<Group, 'moves'>[];
  merits: { name: string; nag: number; sentence: string }[];
  colors: Totals[];
  openings: (Totals & { numbers: number[] })[];
  habits: Habit[];
  /** Why a player has no habits. */
  noPattern?: string;
}

/** One game's review, with the summary that names its causes and merits. */
export interface Review {
  body: Body;
  summary: Summary;
}

/** Many reviews, and the addresses of their views. */
export interface Reviews {
  summary: Summary;
  headings: Heading[];
  bodyOf(index: number): Body;
  gameLink(number: number, ply: number): string;
  examplesLink(kind: string, index: number): string;
}

export const SEVERITIES = [
  { name: 'Inaccuracy', plural: 'Inaccuracies', nag: 6, sign: '?!', tone: 'inaccuracy' },
  { name: 'Mistake', plural: 'Mistakes', nag: 2, sign: '?', tone: 'mistake' },
  { name: 'Blunder', plural: 'Blunders', nag: 4, sign: '??', tone: 'blunder' },
];
export const BLUNDER = 2;
