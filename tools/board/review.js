// Reviews games on several workers, and shows the report that //tools/review would write.

import {byId, fill, html} from '../lib/page/dom.js';
import {attempt, download, field, onClick, say, textOf} from './controls.js';
import {Stored} from './storage.js';
import {EngineWorker} from './engine_worker.js';

/** @typedef {{pgn: string, number: number, players: string[], analysis?: object}} GameToReview */
/** @typedef {{title: string, games: GameToReview[], skipped: string[], player: string, nodes: number, stopped: boolean, began?: number}} Job */

// One processor is left for the page.
const WORKER_COUNT = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, 8));

/**
 * Each name, with the most frequent first.
 * @param {GameToReview[]} games
 */
function namesIn(games) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const name of games.flatMap(({players}) => players)) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export class ReviewMode {
  /** @type {Stored<Job>} */
  #stored = new Stored('review', /** @type {Job} */ ({title: '', games: [], skipped: [], player: '', nodes: 200_000, stopped: false}));
  /** @type {EngineWorker[]} */
  #workers = [];
  #place = new Stored('report', '');
  /** @type {EngineWorker | undefined} */
  #reader;
  /** @type {{page: string, annotated: string} | undefined} */
  #report;
  #onPuzzles;
  #started = false;

  get #job() {
    return this.#stored.state;
  }

  /** @param {{practise: (source: string, puzzles: import('./deck.js').Puzzle[]) => void}} handOver */
  constructor({practise}) {
    this.#onPuzzles = practise;
    onClick({
      'review-pasted': () => this.review([{name: 'Pasted games', text: field('games-pasted').value}]),
      'stop-review': () => this.#goOn({stopped: !this.#job.stopped}),
      'download-annotated': () => download('annotated.pgn', this.#report?.annotated ?? ''),
      'download-report': () => download('review.html', this.#report?.page ?? ''),
    });
    field('files').onchange = (event) => attempt(event, () => this.reviewFiles([...field('files').files ?? []]));
    field('player').onchange = (event) => attempt(event, () => this.#goOn({player: field('player').value}));
    field('effort').value = String(this.#job.nodes);
  }

  enter() {
    if (!this.#started) this.#goOn({}).catch(({message}) => say(message));
  }

  // The work goes on.
  leave() {}

  /** @param {File[]} files */
  async reviewFiles(files) {
    const texts = await Promise.all(files.map(async (file) => ({name: file.name, text: await textOf(file)})));
    field('files').value = '';
    if (texts.length > 0) await this.review(texts);
  }

  /**
   * @param {{name: string, text: string}[]} files
   * @param {string} [player] Else it is the one name that is in every game, if there is one.
   */
  async review(files, player) {
    this.#started = true;
    /** @type {GameToReview[]} */
    const games = [];
    const skipped = [];
    // A worker of its own, so that a bad file does not stop the review that is running.
    this.#reader ??= new EngineWorker();
    for (const file of files) {
      const found = await this.#reader.ask('split', file);
      const earlier = games.at(-1)?.number ?? 0;
      for (const game of found.games) games.push({...game, number: earlier + game.number});
      skipped.push(...found.skipped);
    }
    if (games.length === 0) throw new Error(skipped[0]);
    const [first, second] = namesIn(games);
    player ??= first?.[1] === games.length && second?.[1] !== games.length && games.length > 1 ? first[0] : '';
    const title = files[0].name + (files.length > 1 ? ` and ${files.length - 1} more` : '');
    this.#place.state = games.length === 1 ? `#${games[0].number}` : '';
    this.#place.save();
    await this.#goOn({title, games, skipped, player, nodes: Number(field('effort').value), stopped: false, began: Date.now()});
  }

  /** @param {Partial<Job>} changes */
  async #goOn(changes) {
    const job = Object.assign(this.#job, changes);
    this.#started = true;
    this.#report = undefined;
    this.#stored.save();
    for (const worker of this.#workers) worker.stop();
    fill(byId('player'), html('option', {value: ''}, 'Both sides'), namesIn(job.games).map(([name]) => html('option', {value: name}, name)));
    field('player').value = job.player;
    this.#draw();
    if (job.games.length === 0) return;

    const waiting = job.stopped ? [] : this.#wanted.filter(({analysis}) => !analysis);
    while (this.#workers.length < Math.min(WORKER_COUNT, waiting.length || 1)) this.#workers.push(new EngineWorker());
    await Promise.all(this.#workers.map(async (worker) => {
      for (let game; (game = waiting.shift());) {
        game.analysis = await worker.ask('analyse', {game, nodes: job.nodes});
        this.#stored.save();
        this.#draw();
      }
    }));
    if (this.#wanted.some(({analysis}) => analysis)) await this.#showReport();
  }

  get #wanted() {
    const {games, player} = this.#job;
    return games.filter(({players}) => !player || players.includes(player));
  }

  async #showReport() {
    const job = this.#job;
    const report = await this.#workers[0].ask('report', {...job, title: job.player ? `${job.player} in ${job.title}` : job.title});
    this.#report = report;
    this.#onPuzzles(String(job.began), report.puzzles);
    // Without the base, the report's links would lead to this page's address.
    const srcdoc = report.page.replace('<title>', '<base href="about:srcdoc"><title>');
    const frame = /** @type {HTMLIFrameElement} */ (html('iframe', {title: 'The review', srcdoc}));
    frame.onload = () => frame.contentWindow && this.#keepPlace(frame.contentWindow);
    fill(byId('report'), frame);
    this.#draw();
  }

  /** @param {Window} report */
  #keepPlace(report) {
    const place = this.#place;
    if (place.state) report.location.replace(`about:srcdoc${place.state}`);
    for (const type of ['hashchange', 'click', 'keyup']) {
      report.addEventListener(type, () => {
        place.state = report.location.hash;
        place.save();
      });
    }
  }

  #draw() {
    const {title, stopped} = this.#job;
    const wanted = this.#wanted;
    const done = wanted.filter(({analysis}) => analysis).length;
    byId('review-job').hidden = wanted.length === 0;
    byId('review-status').textContent = `${title}: ${done} of ${wanted.length} reviewed${stopped && done < wanted.length ? ', stopped' : ''}`;
    // Without a value, the bar shows that the first game is under way.
    fill(byId('review-progress'), done < wanted.length && html('progress', done > 0 || stopped ? {max: wanted.length, value: done} : {}));
    byId('stop-review').hidden = done === wanted.length;
    byId('stop-review').textContent = stopped ? 'Resume' : 'Stop';
    byId('report').hidden = byId('report-links').hidden = !this.#report;
    /** @type {HTMLDetailsElement} */ (byId('review-input')).open = wanted.length === 0;
  }
}
