// The library in IndexedDB. Every change is one transaction on the records that it touches, and is told to the other tabs.

import { type Signal, batch, signal } from '@preact/signals';
import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { warn } from '../notice';
import { type RecordOf, STORAGE_VERSION, STORES, type Store, freshId, validated } from './records';

const NAME = 'basil';
const NOT_KEPT = 'so a reload will lose your latest work. Make a backup in the settings to keep it.';
// Beyond this many, it is quicker to read a whole store again.
const MOST_RECORDS_READ_SINGLY = 100;

/** By id. A deleted record is undefined. */
type Touched = { [S in Store]?: Map<string, RecordOf<S> | undefined> };

/** The stores that are small enough to keep in memory. */
export const loaded = {
  games: signal<ReadonlyMap<string, RecordOf<'games'>>>(new Map()),
  puzzles: signal<ReadonlyMap<string, RecordOf<'puzzles'>>>(new Map()),
  settings: signal<ReadonlyMap<string, RecordOf<'settings'>>>(new Map()),
  damaged: signal<ReadonlyMap<string, RecordOf<'damaged'>>>(new Map()),
};
const LOADED_STORES = Object.keys(loaded) as (keyof typeof loaded)[];

let database: IDBPDatabase;
let otherTabs: BroadcastChannel | undefined;
// What a full disk has refused.
const unsaved: Touched = {};

function recordsIn<S extends Store>(touched: Touched, store: S): Map<string, RecordOf<S> | undefined> {
  return (touched[store] ??= new Map() as Touched[S]) as Map<string, RecordOf<S> | undefined>;
}

export class Transaction {
  readonly touched: Touched = {};

  constructor(private readonly stores: IDBPTransaction<unknown, Store[], 'readwrite'>) {}

  async get<S extends Store>(store: S, id: string): Promise<RecordOf<S> | undefined> {
    if (recordsIn(unsaved, store).has(id)) return recordsIn(unsaved, store).get(id);
    const value = await this.stores.objectStore(store).get(id);
    return value && this.#checked(store, value);
  }

  async all<S extends Store>(store: S): Promise<RecordOf<S>[]> {
    const values = await this.stores.objectStore(store).getAll();
    const records = new Map(values.map((value) => [value.id, this.#checked(store, value)]));
    return [...new Map([...records, ...recordsIn(unsaved, store)]).values()].filter((record) => record !== undefined);
  }

  // A request that fails aborts the transaction, which `change` reports.
  put<S extends Store>(store: S, record: RecordOf<S>): void {
    recordsIn(this.touched, store).set(record.id, record);
    this.stores
      .objectStore(store)
      .put(record)
      .catch(() => {});
  }

  delete(store: Store, id: string): void {
    recordsIn(this.touched, store).set(id, undefined);
    this.stores
      .objectStore(store)
      .delete(id)
      .catch(() => {});
  }

  /** Moves a record out of the way, so that the rest can be used. */
  setAside(store: Store, value: { id: string }): void {
    this.delete(store, value.id);
    this.keepDamaged(store, value);
  }

  keepDamaged(store: string, value: unknown): void {
    this.put('damaged', { id: freshId(), store, value });
    warn(
      'Something in your library is damaged, and has been set aside. The rest is in order, and a backup keeps both.',
    );
  }

  #checked<S extends Store>(store: S, value: { id: string }): RecordOf<S> | undefined {
    const record = validated(store, value);
    if (!record) this.setAside(store, value);
    return record;
  }
}

function show(touched: Touched): void {
  batch(() => {
    for (const store of LOADED_STORES) {
      if (!touched[store]?.size) continue;
      const records = loaded[store] as Signal<ReadonlyMap<string, unknown>>;
      records.value = new Map([...new Map([...records.peek(), ...touched[store]])].filter(([, record]) => record));
    }
  });
}

/** `work` may wait for nothing but the transaction's own reads. */
export async function change<T>(work: (transaction: Transaction) => T | Promise<T>): Promise<T> {
  const stores = database.transaction(STORES, 'readwrite');
  const saved = stores.done.then(
    () => true,
    () => false,
  );
  const transaction = new Transaction(stores);
  const { touched } = transaction;
  let result;
  try {
    result = await work(transaction);
  } catch (error) {
    stores.abort();
    throw error;
  }
  const kept = await saved;
  if (!kept) warn(`The browser’s storage is full, ${NOT_KEPT}`);
  for (const store of STORES) {
    for (const [id, record] of recordsIn(touched, store)) {
      if (kept) recordsIn(unsaved, store).delete(id);
      else recordsIn(unsaved, store).set(id, record);
    }
  }
  show(touched);
  const ids = LOADED_STORES.map((store) => [store, [...recordsIn(touched, store).keys()]]);
  if (kept && ids.some(([, some]) => some.length > 0)) otherTabs?.postMessage(Object.fromEntries(ids));
  return result;
}

/** Reads the records with these ids again, or else the whole store. */
async function refresh(ids: Partial<Record<Store, string[]>>): Promise<void> {
  const found: Touched = {};
  await change(async (transaction) => {
    for (const store of LOADED_STORES) {
      const [wanted, records] = [ids[store], recordsIn(found, store)];
      for (const id of wanted ?? [])
        records.set(
          id,
          wanted && wanted.length > MOST_RECORDS_READ_SINGLY ? undefined : await transaction.get(store, id),
        );
      if (wanted && wanted.length <= MOST_RECORDS_READ_SINGLY) continue;
      for (const record of await transaction.all(store)) records.set(record.id, record);
    }
  });
  show(found);
}

const connect = (): Promise<IDBPDatabase> =>
  openDB(NAME, STORAGE_VERSION, {
    upgrade: (created) => STORES.forEach((store) => created.createObjectStore(store, { keyPath: 'id' })),
  });

/** Where the browser has no storage to give, the library lives in memory. */
export async function openDatabase(): Promise<void> {
  try {
    database = await connect();
    otherTabs = new BroadcastChannel(NAME);
    otherTabs.onmessage = ({ data }) => refresh(data);
  } catch (error) {
    const newer = (error as Error).name === 'VersionError';
    warn(
      `${newer ? 'Your library needs a newer Basil and is left as it is' : 'The browser’s storage is switched off'}, ${NOT_KEPT}`,
    );
    // @ts-expect-error: the package does not export this module's types.
    await import('fake-indexeddb/auto');
    database = await connect();
  }
  await refresh({});
}
