// Gets games into the library: from files, from pasted text and from the sites.

import { signal } from '@preact/signals';
import { counted } from '../../lib/page/labels';
import { type ReadGame, ask } from '../core';
import { askAside } from '../engine_worker';
import { textOf } from '../files';
import { isBackup, restore } from '../library/backup';
import { change } from '../library/database';
import {
  addGame,
  addOwnName,
  askToKeepStorage,
  entries,
  linkTo,
  namesIn,
  newestFirst,
  settings,
} from '../library/library';
import type { Entry } from '../library/records';
import { queueReviews } from '../library/reviewer';
import { asSentence, say } from '../notice';
import type { Site } from './sites';

// More would keep a laptop busy for hours unasked.
const MOST_REVIEWED_AT_ONCE = 50;
const MOST_FAULTS_LISTED = 100;
// Longer texts are read in a worker.
const QUICK_LENGTH = 200_000;
const LEAST_GAMES_TO_GUESS_THE_OWNER = 3;

/** Set while games are coming in. */
export const importing = signal<{ status: string; cancel?(): void }>();

export const analysisLink = (fen: string): string => `#analyse/${encodeURIComponent(fen)}`;

/** Not a study's chapter or a position. */
const wasPlayed = ({ facts }: Entry): boolean =>
  facts.plies > 1 && (facts.result !== '*' || facts.players.every(Boolean));

class Import {
  readonly found: ReadGame[] = [];
  readonly added: Entry[] = [];
  readonly faults: string[] = [];
  readonly #began = Date.now();
  #queued = 0;

  async read(name: string, text: string): Promise<void> {
    const { games, faults } = await (text.length < QUICK_LENGTH ? ask : askAside)('split', { name, text });
    if (games.length > 0 && text.includes('\ufffd'))
      faults.push(`${name} is not saved as UTF-8, so some letters in its names and comments cannot be shown`);
    for (const fault of faults) this.faults.push(fault);
    for (const game of games) this.found.push(game);
    const distinct = [...new Map(games.map((game) => [game.id, game])).values()];
    // Games without dates then stay in the order of their file.
    const first = this.#began - this.added.length;
    const results = await change((transaction) =>
      Promise.all(distinct.map((game, i) => addGame(transaction, game, { added: first - i }))),
    );
    const added = results.filter((entry) => entry !== undefined);
    for (const entry of added) this.added.push(entry);
    const toReview = newestFirst(added.filter(wasPlayed)).slice(0, MOST_REVIEWED_AT_ONCE - this.#queued);
    this.#queued += toReview.length;
    await queueReviews(
      toReview.map(({ id }) => id),
      settings.value.nodes,
      this.#began,
    );
  }

  /** The one name that is in every game. */
  get owner(): string | undefined {
    const [first, second] = namesIn(this.found);
    const count = this.found.length;
    return count >= LEAST_GAMES_TO_GUESS_THE_OWNER && first?.[1] === count && second?.[1] !== count
      ? first[0]
      : undefined;
  }

  report(): void {
    const known = this.found.length - this.added.length;
    const sentences = [
      this.added.length > 0
        ? `Added ${counted(this.added.length, 'game')}.`
        : known > 0
          ? 'No new games.'
          : 'No games were found.',
      known > 0 && `Your library already had ${known === 1 ? 'one' : known.toLocaleString('en')}.`,
      this.#queued === MOST_REVIEWED_AT_ONCE && `The newest ${this.#queued} are being reviewed.`,
    ];
    if (this.added.length > 0) askToKeepStorage();
    say({
      text: sentences.filter(Boolean).join(' '),
      details: this.faults.slice(0, MOST_FAULTS_LISTED).map(asSentence),
    });
  }
}

async function importTexts(sources: { name: string; text(): string | Promise<string> }[]): Promise<void> {
  const job = new Import();
  for (const { name, text } of sources) {
    importing.value = { status: `Reading ${name}…` };
    try {
      await job.read(name, await text());
    } catch (error) {
      job.faults.push((error as Error).message);
    }
  }
  importing.value = undefined;
  if (job.owner && settings.value.names.length === 0) await addOwnName(job.owner);
  const only = job.found.length === 1 && entries.value.get(job.found[0].id);
  if (!only || job.faults.length > 0) job.report();
  if (job.found.length > 0) location.hash = only ? linkTo(only) : 'games';
}

/** Games go into the library, and a FEN onto a new board. */
export async function importText(text: string): Promise<void> {
  // Only a FEN starts with a word that has several slashes.
  const fen = /^\s*(?:FEN:?\s+)?"?((?:\w+\/){3}[^"]*)/i.exec(text)?.[1];
  if (!fen) return importTexts([{ name: 'The pasted text', text: () => text }]);
  location.hash = analysisLink(fen.trim().split('\n')[0]);
}

export async function importFiles(files: File[]): Promise<void> {
  const games = [];
  for (const file of files) {
    if (await isBackup(file)) await restore(file);
    else games.push({ name: file.name, text: () => textOf(file) });
  }
  if (games.length > 0) await importTexts(games);
}

export async function importFromSite(site: Site, name: string, count: number): Promise<void> {
  const job = new Import();
  const stop = new AbortController();
  const show = (status: string): void => void (importing.value = { status, cancel: () => stop.abort() });
  show(`Asking ${site.title} for the games of ${name}…`);
  try {
    const onWait = (): void => show(`${site.title} has asked for a minute’s pause…`);
    for await (const text of site.games({ name, count, signal: stop.signal, onWait })) {
      await job.read(site.title, text);
      if (job.found.length > 0) await addOwnName(name);
      show(`${counted(job.found.length, 'game')} from ${site.title} so far…`);
    }
  } catch (error) {
    if (!stop.signal.aborted && job.found.length === 0) throw error;
    if (!stop.signal.aborted) job.faults.push(`The connection to ${site.title} broke off. Fetch again to get the rest`);
  } finally {
    importing.value = undefined;
  }
  job.report();
}
