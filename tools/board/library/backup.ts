// The whole library as one file of JSON lines: a heading, and then a line for each record.

import { counted } from '../../lib/page/labels';
import { download } from '../files';
import { say } from '../notice';
import { type Transaction, change } from './database';
import { entries } from './library';
import { type RecordOf, STORAGE_VERSION, STORES, type Store, validated } from './records';

const FORMAT = 'basil-library';

export const isBackup = async (file: File): Promise<boolean> =>
  (await file.slice(0, 100).text()).includes(`"format":"${FORMAT}"`);

export async function backUp(): Promise<void> {
  const stores = await change((transaction) => Promise.all(STORES.map((store) => transaction.all(store))));
  const records = stores.flatMap((values, i) => values.map((value) => ({ store: STORES[i], value })));
  const lines = [{ format: FORMAT, version: STORAGE_VERSION, records: records.length }, ...records];
  download(
    `basil-library-${new Date().toLocaleDateString('sv')}.jsonl`,
    lines.map((line) => `${JSON.stringify(line)}\n`),
  );
}

type Contents = { [S in Store]: Map<string, RecordOf<S>> };

function readBackup(name: string, text: string): { contents: Contents; faults: string[] } {
  const lines = text.split(/\r\n?|\n/);
  const parsed = lines.map((line) => {
    try {
      return JSON.parse(line);
    } catch {
      return undefined;
    }
  });
  const heading = parsed.find(Boolean);
  if (heading?.format !== FORMAT) throw new Error(`${name} is not a backup of Basil’s.`);
  if (heading.version > STORAGE_VERSION) throw new Error(`${name} needs a newer Basil.`);
  const contents = Object.fromEntries(STORES.map((store) => [store, new Map()])) as Contents;
  const faults = [];
  let missing = heading.records;
  for (const [i, line] of parsed.entries()) {
    if (line === heading || !lines[i].trim()) continue;
    --missing;
    const store = STORES.find((known) => known === line?.store);
    const record = store && validated(store, line.value);
    if (record) (contents[store] as Map<string, unknown>).set(record.id, record);
    else faults.push(`${name}, line ${i + 1}: this line is damaged, and was left out`);
  }
  if (missing > 0) faults.push(`${name} is cut short: ${counted(missing, 'record')} missing`);
  return { contents, faults };
}

/** A game that differs from the library's comes in beside it. */
async function restoreGame(transaction: Transaction, contents: Contents, entry: RecordOf<'games'>): Promise<void> {
  const pgn = contents.pgns.get(entry.id)?.pgn;
  if (pgn === undefined) return;
  const own = await transaction.get('pgns', entry.id);
  const id = own && own.pgn !== pgn ? `${entry.id}-${entry.revision}` : entry.id;
  const present = await transaction.get('games', id);
  const review = contents.reviews.get(entry.id);
  if (present && (present.reviewed || !review)) return;
  transaction.put('games', { ...(present ?? entry), id, reviewed: review && entry.reviewed });
  if (!present) transaction.put('pgns', { id, pgn });
  if (review) transaction.put('reviews', { ...review, id });
}

/** Adds to the library, and takes nothing from it. */
export async function restore(file: File): Promise<void> {
  const { contents, faults } = readBackup(file.name, await file.text());
  const before = entries.value.size;
  await change(async (transaction) => {
    await Promise.all([...contents.games.values()].map((entry) => restoreGame(transaction, contents, entry)));
    await Promise.all(
      [...contents.puzzles.values()].map(async (puzzle) => {
        const own = await transaction.get('puzzles', puzzle.id);
        if (!own || (own.streak === undefined && !own.removed) || own.due < puzzle.due)
          transaction.put('puzzles', puzzle);
      }),
    );
    for (const record of contents.damaged.values()) transaction.put('damaged', record);
    for (const saved of contents.settings.values()) {
      const own = await transaction.get('settings', saved.id);
      transaction.put(
        'settings',
        own ? { ...own, names: [...new Set([...own.names, ...saved.names])] } : { ...saved, migrated: {} },
      );
    }
  });
  say({
    text: `Restored ${counted(entries.value.size - before, 'game')} that your library did not have.`,
    details: faults,
  });
}
