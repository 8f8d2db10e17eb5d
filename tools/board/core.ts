// Basil's C++ code: the rules, the PGN reader, the engine and the review. core/service.cc answers these requests.

import type { Move, Square } from '../lib/page/moves';
import type { Body, Heading, Lapse, Side, Summary } from '../lib/page/review';
import type { Tree } from '../lib/page/tree';
import type { Facts } from './library/records';

export interface Game {
  fen: string;
  moves?: Move[];
}

export interface Position {
  fen: string;
  legal: Move[];
  opponentCanMate: boolean;
  outcome?: { result: string; ending: string };
}

/** Scores, chances and outcomes are White's. */
export interface Thought {
  depth: number;
  lines: { score: string; chances: number; outcomes: number[]; moves: Move[] }[];
}

/** In pawns. */
export interface Explanation {
  /** Each for its owner. */
  worths: Record<Square, number>;
  /** White's lead in each. */
  terms: { group: string; name: string; lead: number }[];
  total: number;
  notes: string[];
}

export interface ReadGame {
  /** The same whenever the game is read again. */
  id: string;
  pgn: string;
  facts: Facts;
}

/** Only the C++ code looks inside `analysis`. With a `player`, only that side is judged. */
export interface Analysed {
  pgn: string;
  analysis: unknown;
  player?: string;
}

export interface Digest {
  sides: Side[];
  puzzles: {
    fen: string;
    ply: number;
    kind: string;
    played: Move;
    reason: string;
    refutation: Move[];
    better: Move[];
    solution: Move[];
  }[];
}

export interface Report {
  summary: Summary;
  headings: Heading[];
  bodies: Body[];
}

/** For each kind: the request, and its answer. */
export interface Requests {
  position: [Game, Position];
  chess960: [{ number: number }, string];
  typedMove: [Game & { text: string }, Move];
  readFen: [{ text: string }, Tree];
  readTree: [{ text: string }, Tree];
  writeTree: [Tree, string];
  explain: [Game, Explanation];
  split: [{ name: string; text: string }, { games: ReadGame[]; faults: string[] }];
  digest: [Analysed, Digest];
  report: [{ games: Analysed[] }, Report];
  export: [{ games: Analysed[]; title: string; nodes: number }, { page: string; annotated: string }];
  // These search, and belong in a worker.
  think: [Game & { lines?: number; elo?: number } & ({ time: number } | { clock: number; increment: number }), Thought];
  analyse: [{ pgn: string; nodes: number }, unknown];
  /** If `strict`, giving material away is a blunder even in a game that is decided. */
  judge: [Game & { move: Move; nodes: number; strict?: boolean }, Lapse | null];
}

let core: Awaited<ReturnType<typeof loadBasil>>;

export async function loadCore(): Promise<void> {
  core = await loadBasil({});
}

/** Answers a quick request on this thread, or throws an error for the player. */
export function ask<Kind extends keyof Requests>(kind: Kind, request: Requests[Kind][0]): Requests[Kind][1] {
  const text = core.stringToNewUTF8(JSON.stringify({ ...request, kind }));
  const { value, error } = JSON.parse(core.ccall('answer', 'string', ['number'], [text]));
  core._free(text);
  if (error !== undefined) throw new Error(error);
  return value;
}
