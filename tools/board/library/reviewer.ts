// Reviews the games that are queued in the library, on several workers. The queue is stored, so it outlasts a reload.

import { computed, effect, signal } from '@preact/signals';
import { EngineWorker } from '../engine_worker';
import { inPlayersWords } from '../messages';
import { warn } from '../notice';
import { change } from './database';
import { editEntries, entries, pgnsOf, reviewRecords, settings, sortedEntries } from './library';
import type { Entry } from './records';

// One processor is left for the page, where there are enough.
const WORKER_COUNT = Math.max(2, Math.min(navigator.hardwareConcurrency - 1, 6));

export const EFFORTS = [
  { name: 'Quick', nodes: 20_000 },
  { name: 'Standard', nodes: 60_000 },
  { name: 'Deep', nodes: 200_000 },
  { name: 'Deepest', nodes: 1_000_000 },
];

/** What was asked for last comes first, and within that the newest game. */
export const queue = computed(() =>
  sortedEntries.value.filter(({ queued }) => queued).sort((a, b) => (b.queued?.at ?? 0) - (a.queued?.at ?? 0)),
);

const idle = Array.from({ length: WORKER_COUNT }, () => new EngineWorker());
/** By the game's id. */
const busy = signal<ReadonlyMap<string, EngineWorker>>(new Map());

export function queueReviews(ids: string[], nodes = settings.value.nodes, at = Date.now()): Promise<void> {
  return editEntries(ids, () => ({ queued: { nodes, at } }));
}

export const cancelReviews = (ids: string[]): Promise<void> => editEntries(ids, () => ({ queued: undefined }));

async function review(entry: Entry, nodes: number, worker: EngineWorker): Promise<void> {
  const [pgn] = await pgnsOf([entry]);
  const analysis = await worker.ask('analyse', { pgn, nodes });
  const records = reviewRecords(entry, { pgn, analysis }, nodes);
  await change(async (transaction) => {
    const latest = await transaction.get('games', entry.id);
    if (!latest?.queued) return;
    transaction.put('games', {
      ...latest,
      reviewed: records.reviewed,
      queued: latest.queued.nodes > nodes ? latest.queued : undefined,
    });
    transaction.put('reviews', records.review);
    for (const puzzle of records.puzzles) {
      const { due = 0, streak, removed } = (await transaction.get('puzzles', puzzle.id)) ?? {};
      transaction.put('puzzles', { ...puzzle, due, streak, removed });
    }
  });
}

function release(id: string, worker: EngineWorker): void {
  if (busy.peek().get(id) !== worker) return;
  worker.stop();
  idle.push(worker);
  busy.value = new Map([...busy.peek()].filter(([other]) => other !== id));
}

function shareOutWork(): void {
  const paused = settings.value.reviewsPaused;
  for (const [id, worker] of busy.value) if (paused || !entries.value.get(id)?.queued) release(id, worker);
  if (paused || queue.value.length === 0) return idle.forEach((worker) => worker.close());
  const entry = queue.value.find(({ id }) => !busy.value.has(id));
  const worker = entry && idle.pop();
  if (!worker || !entry.queued) return;
  busy.value = new Map([...busy.value, [entry.id, worker]]);
  review(entry, entry.queued.nodes, worker)
    .catch(({ message }) => {
      warn(`A game could not be reviewed. ${inPlayersWords(message)}`);
      return cancelReviews([entry.id]);
    })
    .finally(() => release(entry.id, worker));
}

/** One tab does the work for all, until it is closed. */
export function startReviewing(): void {
  const work = (): Promise<never> => new Promise(() => effect(shareOutWork));
  (navigator.locks?.request('basil-reviews', work) ?? work()).catch(work);
}
