// What the library stores, which is version 2 of the board's storage. docs/board.md describes it.

import * as v from 'valibot';

export const STORAGE_VERSION = 2;

const text = v.string();
const texts = v.array(text);
const numbers = v.array(v.number());
const pair = <Item extends v.GenericSchema>(item: Item): v.TupleSchema<[Item, Item], undefined> =>
  v.tuple([item, item]);
const moves = v.array(v.pipe(text, v.regex(/^(--|\S+ ([a-h][1-8])+ ([a-zA-Z][a-h][1-8])+)$/)));

/** What a list shows of a game. `firstMoves` are separated by commas. */
const Facts = v.object({
  players: pair(text),
  ratings: pair(text),
  event: text,
  opening: text,
  date: text,
  time: text,
  result: text,
  plies: v.number(),
  firstMoves: text,
});

/** A game against Basil. Clocks are in milliseconds, by colour. */
const Play = v.object({
  color: v.picklist([0, 1]),
  /** 0 is full strength. */
  elo: v.number(),
  /** Seconds, as in "300+3", or empty for no clock. */
  timeControl: text,
  coach: v.boolean(),
  left: numbers,
  leftBeforeEachMove: v.array(numbers),
  /** The plies that the coach has let pass. */
  approved: v.number(),
  ending: v.optional(text),
  /** Only this tab runs the clocks and moves for Basil. */
  tab: v.optional(text),
});

const Entry = v.object({
  id: text,
  kind: v.picklist(['imported', 'played', 'analysis']),
  added: v.number(),
  /** It changes with the PGN, so that a tab can tell whether it has seen the latest. */
  revision: text,
  /** The id that an import of its PGN would get, if it has been changed. */
  identity: v.optional(text),
  facts: Facts,
  play: v.optional(Play),
  /** A review that has been asked for, and when. */
  queued: v.optional(v.object({ nodes: v.number(), at: v.number() })),
  /** What the review found for each side. */
  reviewed: v.optional(
    v.object({ nodes: v.number(), sides: pair(v.object({ accuracy: v.nullable(v.number()), counts: numbers })) }),
  ),
});

const Puzzle = v.object({
  /** The FEN. */
  id: v.pipe(text, v.regex(/^\S+ [wb] \S+ \S+ \d+ \d+$/)),
  players: pair(text),
  source: v.optional(v.object({ game: text, ply: v.number() })),
  kind: text,
  played: moves.item,
  reason: text,
  refutation: moves,
  better: moves,
  /** The player's moves and the replies, to the end of the combination. */
  solution: v.pipe(moves, v.minLength(1)),
  due: v.number(),
  /** Missing until it has been tried. */
  streak: v.optional(v.number()),
  /** It is kept so that another review does not bring it back. */
  removed: v.optional(v.boolean()),
});

const Settings = v.object({
  id: text,
  /** The player's own. */
  names: v.optional(texts, []),
  nodes: v.optional(v.number(), 60_000),
  reviewsPaused: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), true),
  engineOn: v.optional(v.boolean(), true),
  engineInReviews: v.optional(v.boolean(), false),
  lines: v.optional(v.number(), 3),
  worths: v.optional(v.boolean(), false),
  /** The length of each entry of version 1 that has been brought over. */
  migrated: v.optional(v.record(text, v.number()), {}),
});

export const SCHEMAS = {
  games: Entry,
  // These two are by the game's id, and apart from it so that the list loads quickly.
  pgns: v.object({ id: text, pgn: text }),
  // It has the PGN as it was reviewed.
  reviews: v.object({ id: text, pgn: text, analysis: v.looseObject({}) }),
  puzzles: Puzzle,
  settings: Settings,
  // What could not be read. Backups keep it.
  damaged: v.object({ id: text, store: text, value: v.unknown() }),
};

export type Store = keyof typeof SCHEMAS;
export type RecordOf<S extends Store> = v.InferOutput<(typeof SCHEMAS)[S]>;
export type Facts = v.InferOutput<typeof Facts>;
export type Play = v.InferOutput<typeof Play>;
export type Entry = RecordOf<'games'>;
export type Puzzle = RecordOf<'puzzles'>;
export type Settings = RecordOf<'settings'>;

export const STORES = Object.keys(SCHEMAS) as Store[];
export const DEFAULT_SETTINGS = v.parse(Settings, { id: 'settings' });

export function validated<S extends Store>(store: S, value: unknown): RecordOf<S> | undefined {
  const { success, output } = v.safeParse(SCHEMAS[store], value);
  return success ? (output as RecordOf<S>) : undefined;
}

export const freshId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
