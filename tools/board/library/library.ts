// The player's games, puzzles and settings, as the views see them.

import { computed } from '@preact/signals';
import { COLORS, type Color } from '../../lib/page/moves';
import type { Side } from '../../lib/page/review';
import { type Analysed, type ReadGame, ask } from '../core';
import { offerUndo } from '../notice';
import { YOU } from '../play/match';
import { type Transaction, change, loaded } from './database';
import { DEFAULT_SETTINGS, type Entry, type Facts, type RecordOf, type Settings, freshId } from './records';

export const entries = loaded.games;
export const settings = computed(() => loaded.settings.value.get(DEFAULT_SETTINGS.id) ?? DEFAULT_SETTINGS);

/** A game without a date counts as played when it was added. */
function timeOf({ facts: { date, time }, added }: Entry): string {
  const whenAdded = new Date(added).toISOString().replaceAll('-', '.').replace('T', ' ');
  return `${date ? `${date.replaceAll('?', '0')} ${time}` : whenAdded} ${whenAdded}`;
}

export const newestFirst = (games: Iterable<Entry>): Entry[] =>
  [...games]
    .map((entry) => ({ entry, time: timeOf(entry) }))
    .sort((a, b) => (a.time < b.time ? 1 : -Number(a.time > b.time)))
    .map(({ entry }) => entry);

export const sortedEntries = computed(() => newestFirst(entries.value.values()));

/** Which of the two players is the one who owns the library, if just one is. */
export function ownSide(players: string[], names = settings.value.names): Color | undefined {
  const own = [YOU, ...names].map((name) => name.toLowerCase());
  const sides = COLORS.filter((color) => own.includes(players[color].toLowerCase()));
  return sides.length === 1 ? sides[0] : undefined;
}

/** Each player's name and number of games, the most frequent first. */
export function namesIn(games: { facts: Facts }[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of games.flatMap(({ facts }) => facts.players))
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export const sidesOf = ({ facts, reviewed }: Pick<Entry, 'facts' | 'reviewed'>): Side[] =>
  COLORS.map((color) => ({ name: facts.players[color], elo: facts.ratings[color], ...reviewed?.sides[color] }));

export const isUnderWay = ({ play, facts }: Entry): boolean => play !== undefined && facts.result === '*';
export const linkTo = (entry: Entry): string => `#${isUnderWay(entry) ? 'play' : 'game'}/${entry.id}`;

export async function editSettings(
  transaction: Transaction,
  edit: (old: Settings) => Partial<Settings>,
): Promise<void> {
  const old = (await transaction.get('settings', DEFAULT_SETTINGS.id)) ?? DEFAULT_SETTINGS;
  transaction.put('settings', { ...old, ...edit(old) });
}

export const setSettings = (changes: Partial<Settings>): Promise<void> =>
  change((transaction) => editSettings(transaction, () => changes));

export const withName = ({ names }: Settings, name: string): Partial<Settings> => ({
  names: !name || ownSide([name, ''], names) === 0 ? names : [...names, name],
});

export const addOwnName = (name: string): Promise<void> =>
  change((transaction) => editSettings(transaction, (old) => withName(old, name)));

export const editEntries = (ids: string[], edit: (entry: Entry) => Partial<Entry>): Promise<void> =>
  change(async (transaction) => {
    for (const entry of await Promise.all(ids.map((id) => transaction.get('games', id)))) {
      if (entry) transaction.put('games', { ...entry, ...edit(entry) });
    }
  });

export function readGame(pgn: string): ReadGame {
  const { games, faults } = ask('split', { name: 'the game', text: pgn });
  if (games.length === 0) throw new Error(faults[0]);
  return games[0];
}

/** Returns the entry, unless the library has the game already. */
export async function addGame(
  transaction: Transaction,
  { id, pgn, facts }: ReadGame,
  more: Partial<Entry> = {},
): Promise<Entry | undefined> {
  if (await transaction.get('games', id)) return undefined;
  const entry: Entry = { id, kind: 'imported', added: Date.now(), revision: freshId(), facts, ...more };
  transaction.put('games', entry);
  transaction.put('pgns', { id, pgn });
  return entry;
}

/** Also returns the mistakes of both sides, as puzzles. */
export function reviewRecords(
  { id, facts }: Entry,
  { pgn, analysis }: Analysed,
  nodes: number,
): {
  review: RecordOf<'reviews'>;
  reviewed: Entry['reviewed'];
  puzzles: RecordOf<'puzzles'>[];
} {
  const digest = ask('digest', { pgn, analysis });
  const [white, black] = digest.sides.map(({ accuracy = null, counts }) => ({ accuracy, counts: counts ?? [] }));
  return {
    review: { id, pgn, analysis: analysis as RecordOf<'reviews'>['analysis'] },
    reviewed: { nodes, sides: [white, black] },
    puzzles: digest.puzzles.map(({ fen, ply, ...puzzle }) => ({
      ...puzzle,
      id: fen,
      players: facts.players,
      source: { game: id, ply },
      due: 0,
    })),
  };
}

/** The reviews of those games that have one, each judging the owner's side if that is known. */
export const reviewsOf = (games: Entry[]): Promise<(Analysed & { id: string })[]> =>
  change(async (transaction) => {
    const reviews = await Promise.all(games.map(({ id }) => transaction.get('reviews', id)));
    return reviews.flatMap((review, i) => {
      const side = ownSide(games[i].facts.players);
      return review ? { ...review, player: side === undefined ? '' : games[i].facts.players[side] } : [];
    });
  });

export const pgnsOf = (games: Entry[]): Promise<string[]> =>
  change(async (transaction) =>
    (await Promise.all(games.map(({ id }) => transaction.get('pgns', id)))).map((record) => record?.pgn ?? ''),
  );

/** Their reviews go too, and those of their puzzles that have not been tried. */
export async function deleteGames(ids: string[], message: string): Promise<void> {
  const puzzles = [...loaded.puzzles.value.values()].filter(
    ({ source, streak }) => source && streak === undefined && ids.includes(source.game),
  );
  const doomed = [
    ...(['games', 'pgns', 'reviews'] as const).flatMap((store) => ids.map((id) => ({ store, id }))),
    ...puzzles.map(({ id }) => ({ store: 'puzzles' as const, id })),
  ];
  const records = await change(async (transaction) => {
    const found = await Promise.all(doomed.map(({ store, id }) => transaction.get(store, id)));
    for (const { store, id } of doomed) transaction.delete(store, id);
    return found;
  });
  offerUndo(message, () =>
    change((transaction) => records.forEach((record, i) => record && transaction.put(doomed[i].store, record))),
  );
}

/** Without this, a browser that is short of space may clear the library. */
export const askToKeepStorage = (): unknown => navigator.storage?.persist?.().catch(() => false);
