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
  ownSide,
  settings,
} from '../library/library';
import type { Entry } from '../library/records';
import { queueReviews } from '../library/reviewer';
import { inPlayersWords } from '../messages';
import { type Notice, say } from '../notice';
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
    for (const fault of faults) this.faults.push(fault);
    for (const game of games) this.found.push(game);
    const changed = new Set([...entries.value.values()].map(({ identity }) => identity));
    const distinct = [...new Map(games.map((game) => [game.id, game])).values()].filter(({ id }) => !changed.has(id));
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

  report(action?: Notice['action']): void {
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
      action,
      text: sentences.filter(Boolean).join(' '),
      details: this.faults.slice(0, MOST_FAULTS_LISTED).map(inPlayersWords),
    });
  }
}

/** Only a FEN starts with a word that has several slashes. One of pieces alone has White to move. */
function fenIn(text: string): string | undefined {
  const fen = /^\s*(?:FEN:?\s+)?"?((?:\w+\/){3}[^"\r\n]*)/i.exec(text)?.[1].trim();
  return fen && (/\s/.test(fen) ? fen : `${fen} w`);
}

/** Games go into the library, and a FEN onto a new board. */
async function importTexts(
  sources: { name: string; text: string }[],
  faults: string[] = [],
  remedy?: Notice['action'],
): Promise<void> {
  const fen = sources.length === 1 && fenIn(sources[0].text);
  if (fen) return void (location.hash = analysisLink(fen));
  const job = new Import();
  job.faults.push(...faults);
  try {
    for (const { name, text } of sources) {
      importing.value = { status: `Reading ${name}…` };
      await job.read(name, text);
    }
  } finally {
    importing.value = undefined;
  }
  if (job.owner && settings.value.names.length === 0) await addOwnName(job.owner);
  const [{ id = '' } = {}] = job.found;
  const only =
    job.found.length === 1 &&
    (entries.value.get(id) ?? [...entries.value.values()].find(({ identity }) => identity === id));
  if (!only || job.faults.length > 0) job.report(remedy);
  if (job.found.length > 0) location.hash = only ? linkTo(only) : 'games';
}

export const importText = (text: string): Promise<void> => importTexts([{ name: 'The pasted text', text }]);

/** A file that is not in the encoding waits for the player to choose another, as its names would be stored damaged. */
export async function importFiles(files: File[], encoding = 'utf-8'): Promise<void> {
  const sources = [];
  const faults = [];
  const foreign: File[] = [];
  for (const file of files) {
    try {
      if (await isBackup(file)) {
        await restore(file);
        continue;
      }
      const text = await textOf(file, encoding);
      const misread =
        text.includes('\ufffd') && text.includes('[') && !text.includes('\0') && new Blob([text]).size > file.size;
      if (misread) foreign.push(file);
      else sources.push({ name: file.name, text });
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  faults.push(
    ...foreign.map(
      ({ name }) =>
        `${name} is not saved as UTF-8, and has not been added. Older Windows programs save as Western European`,
    ),
  );
  const remedy =
    foreign.length > 0
      ? { label: 'Read as Western European', run: () => importFiles(foreign, 'windows-1252') }
      : undefined;
  if (sources.length + faults.length > 0) await importTexts(sources, faults, remedy);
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
      if (job.found.length > 0 && settings.value.names.length === 0) await addOwnName(name);
      show(`${counted(job.found.length, 'game')} from ${site.title} so far…`);
    }
  } catch (error) {
    if (!stop.signal.aborted && job.found.length === 0) throw error;
    if (!stop.signal.aborted) job.faults.push(`The connection to ${site.title} broke off. Fetch again to get the rest`);
  } finally {
    importing.value = undefined;
  }
  // A second name may be an opponent's, fetched to prepare.
  const stranger = job.found.length > 0 && ownSide([name, '']) === undefined;
  job.report(stranger ? { label: `I am ${name} too`, run: () => addOwnName(name) } : undefined);
}
