// A game that a view shows and changes. It is saved as it changes, and follows what other tabs do to it.

import { batch, effect, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Tree } from '../../lib/page/tree';
import { ask } from '../core';
import { say } from '../notice';
import { change } from './database';
import { askToKeepStorage, entries, readGame } from './library';
import { type Entry, freshId } from './records';

export class OpenGame {
  readonly tree;
  /** Its id is empty for a board that has not been changed yet, and so is not in the library. */
  readonly entry;
  #pendingSaves = 0;
  #savedRevision;

  constructor(tree: Tree, entry?: Entry) {
    this.tree = signal(tree);
    this.entry = signal<Entry>(
      entry ?? {
        id: '',
        kind: 'analysis',
        added: Date.now(),
        revision: '',
        facts: readGame(ask('writeTree', tree)).facts,
      },
    );
    this.#savedRevision = this.entry.value.revision;
  }

  /** Nothing if the game is missing. One that cannot be read is set aside. */
  static load(id: string): Promise<OpenGame | undefined> {
    return change(async (transaction) => {
      const [entry, record] = await Promise.all([transaction.get('games', id), transaction.get('pgns', id)]);
      try {
        return entry && new OpenGame(ask('readTree', { text: record?.pgn ?? '' }), entry);
      } catch {
        transaction.setAside('games', entry as Entry);
        if (record) transaction.setAside('pgns', record);
        return undefined;
      }
    });
  }

  async save(tree: Tree, changes: Partial<Entry> = {}): Promise<void> {
    const { id: identity, pgn, facts } = readGame(ask('writeTree', tree));
    const own = { ...changes, identity, facts, revision: freshId() };
    if (!this.entry.peek().id) askToKeepStorage();
    batch(() => {
      this.tree.value = tree;
      this.entry.value = { ...this.entry.value, id: this.entry.value.id || freshId(), ...own };
    });
    ++this.#pendingSaves;
    await change(async (transaction) => {
      const stored = await transaction.get('games', this.entry.peek().id);
      let entry = { ...(stored ?? this.entry.peek()), ...own };
      if (stored && stored.revision !== this.#savedRevision) {
        entry = { ...entry, id: freshId(), reviewed: undefined };
        this.entry.value = { ...this.entry.peek(), id: entry.id };
        say({ text: 'Another tab has changed this game too, so your library keeps both versions.' });
      }
      this.#savedRevision = entry.revision;
      transaction.put('games', entry);
      transaction.put('pgns', { id: entry.id, pgn });
    }).finally(() => --this.#pendingSaves);
  }

  /** Takes up changes to the stored game, until the returned function is called. */
  follow(): () => void {
    return effect(() => {
      const stored = entries.value.get(this.entry.peek().id);
      if (!stored || this.#pendingSaves > 0) return;
      if (stored.revision === this.#savedRevision) this.entry.value = stored;
      else void this.#reload(stored.id);
    });
  }

  async #reload(id: string): Promise<void> {
    const latest = await OpenGame.load(id);
    if (!latest || this.#pendingSaves > 0) return;
    batch(() => {
      this.#savedRevision = latest.entry.value.revision;
      this.tree.value = latest.tree.value;
      this.entry.value = latest.entry.value;
    });
  }
}

/** Undefined while it loads, and null if there is no such game. */
export function useOpenGame(open: () => OpenGame | Promise<OpenGame | undefined>): OpenGame | null | undefined {
  const [game, setGame] = useState<OpenGame | null>();
  useEffect(() => {
    Promise.resolve()
      .then(open)
      .then(
        (found) => setGame(found ?? null),
        () => setGame(null),
      );
  }, [game === null && entries.value]);
  useEffect(() => game?.follow(), [game]);
  return game;
}
