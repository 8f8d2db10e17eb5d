// Runs a game against Basil: the clocks, the coach and Basil's moves. It stands still while the player is elsewhere.

import { computed, effect, signal, untracked } from '@preact/signals';
import { type Move, type Path, landerOf, movesAlong } from '../../lib/page/moves';
import { BLUNDER, type Lapse } from '../../lib/page/review';
import { type Game, ask } from '../core';
import { engine } from '../engine_worker';
import { editEntries } from '../library/library';
import type { OpenGame } from '../library/open_game';
import { type Play, freshId } from '../library/records';
import {
  type Match,
  awaitsCoach,
  clocksRun,
  ended,
  incrementOf,
  isOver,
  leftAfter,
  lostByPlayer,
  pliesOf,
  turnIn,
  withPlayedMove,
} from './match';

const THIS_TAB = freshId();
const TICK_MILLISECONDS = 100;
// A longer gap between ticks means that the tab was asleep.
const LONGEST_TICK_MILLISECONDS = 1000;
const CLOCK_SAVE_MILLISECONDS = 1000;
const HINT_MILLISECONDS = 400;
const UNTIMED_MOVE_MILLISECONDS = 1000;
// An instant reply is easy to miss.
const LEAST_REPLY_MILLISECONDS = 400;
const COACHS_NODES = 60_000;

const gameOf = ({ tree }: Match): Required<Game> => ({
  fen: tree.fen,
  moves: tree.nodes.slice(1).map(({ move }) => move),
});

export class Referee {
  readonly left = signal<number[]>([]);
  /** What the coach has against the last move. */
  readonly warning = signal<Lapse>();
  readonly hint = signal<Move>();
  readonly premove = signal<Path>();
  /** Whether the game goes on here, rather than in another tab. */
  readonly inCharge = computed(() => this.open.entry.value.play?.tab === THIS_TAB);
  #lastTick = 0;
  #lastClockSave = 0;

  constructor(private readonly open: OpenGame) {}

  get match(): Match {
    return { tree: this.open.tree.value, play: { ...(this.open.entry.value.play as Play), left: this.left.value } };
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const stored = computed(() => this.open.entry.value.play?.left.join());
    const stage = computed(() => [this.open.entry.value.revision, this.inCharge.value].join());
    const stopCopying = effect(() => {
      const left = stored.value?.split(',').map(Number) ?? [];
      if (!this.inCharge.value || this.left.peek().length === 0) this.left.value = left;
    });
    const stopActing = effect(() => (stage.value ? untracked(() => this.#act()) : undefined));
    const ticker = setInterval(() => this.#tick(), TICK_MILLISECONDS);
    if (!isOver(this.match)) this.takeCharge();
    return () => {
      clearInterval(ticker);
      stopActing();
      stopCopying();
      this.#saveClocks();
    };
  }

  takeCharge(): void {
    this.update(this.match);
  }

  update({ tree, play }: Match): void {
    this.left.value = play.left;
    void this.open.save(tree, { play: { ...play, tab: THIS_TAB } });
  }

  play(move: Move): void {
    this.#tick();
    if (isOver(this.match)) return;
    const next = withPlayedMove(this.match, move);
    const { outcome } = ask('position', gameOf(next));
    this.update(outcome ? ended(next, outcome.result, outcome.ending) : next);
  }

  approve(): void {
    const { match } = this;
    this.update({ ...match, play: { ...match.play, approved: pliesOf(match) } });
  }

  async giveHint(): Promise<void> {
    const { lines } = await engine.ask('think', { ...gameOf(this.match), time: HINT_MILLISECONDS });
    this.hint.value = lines[0].moves[0];
  }

  /** Does what the state of the game calls for, until the returned function is called. */
  #act(): () => void {
    const { match } = this;
    const called = new AbortController();
    this.warning.value = this.hint.value = undefined;
    this.#lastTick = performance.now();
    if (!this.inCharge.value || isOver(match)) this.premove.value = undefined;
    else if (awaitsCoach(match)) void this.#coach(match);
    else if (turnIn(match) !== match.play.color) void this.#reply(match, called.signal);
    else queueMicrotask(() => this.#playPremove());
    return () => {
      called.abort();
      engine.stop();
    };
  }

  async #coach(match: Match): Promise<void> {
    const { fen, moves } = gameOf(match);
    const lapse = await engine.ask('judge', {
      fen,
      moves: moves.slice(0, -1),
      move: moves[moves.length - 1],
      nodes: COACHS_NODES,
      strict: true,
    });
    if (lapse?.severity !== BLUNDER) return this.approve();
    this.warning.value = lapse;
    this.premove.value = undefined;
  }

  async #reply(match: Match, calledOff: AbortSignal): Promise<void> {
    const { left, elo, timeControl } = match.play;
    const clock = Math.floor(left[turnIn(match)]);
    const pause = new Promise((resolve) =>
      setTimeout(resolve, Math.min(LEAST_REPLY_MILLISECONDS, timeControl ? clock / 100 : Infinity)),
    );
    const limits = timeControl ? { clock, increment: incrementOf(match.play) } : { time: UNTIMED_MOVE_MILLISECONDS };
    const { lines } = await engine.ask('think', { ...gameOf(match), elo, ...limits });
    await pause;
    if (!calledOff.aborted) this.play(lines[0].moves[0]);
  }

  #playPremove(): void {
    const path = this.premove.value;
    this.premove.value = undefined;
    const moves = path ? movesAlong(ask('position', gameOf(this.match)).legal, path) : [];
    const move = moves.find((other) => /q/i.test(landerOf(other))) ?? moves[0];
    if (move) this.play(move);
  }

  #tick(): void {
    const { match } = this;
    const now = performance.now();
    const spent = Math.min(now - this.#lastTick, LONGEST_TICK_MILLISECONDS);
    this.#lastTick = now;
    if (!this.inCharge.value || !clocksRun(match) || awaitsCoach(match) || document.hidden) return;
    this.left.value = leftAfter(match, spent);
    if (this.left.value[match.play.color] === 0) {
      const { opponentCanMate } = ask('position', gameOf(match));
      this.update(opponentCanMate ? lostByPlayer(this.match, 'time') : ended(this.match, '1/2-1/2', 'time'));
    } else if (now > this.#lastClockSave + CLOCK_SAVE_MILLISECONDS) {
      this.#saveClocks();
    }
  }

  #saveClocks(): void {
    this.#lastClockSave = performance.now();
    const [left, { id, revision }] = [this.left.value, this.open.entry.value];
    void editEntries([id], (stored) =>
      stored.play?.tab === THIS_TAB && stored.revision === revision ? { play: { ...stored.play, left } } : {},
    );
  }
}
