// A game against Basil.

import {byId, fill, html} from '../lib/page/dom.js';
import {drawMoveList} from '../lib/page/move_list.js';
import {parseMove} from '../lib/page/moves.js';
import {attempt, download, field, onClick} from './controls.js';
import {COLOR_NAMES, START_FEN, ask, gameRequest, positionAfter} from './core.js';
import {Stored} from './storage.js';
import {table} from './table.js';
import {engine} from './engine_worker.js';
import {listedMoves, pgnOf, treeOfLine} from './tree.js';

/** @typedef {import('./core.js').CoreMove} CoreMove */
/**
 * @typedef {object} PlayedGame
 * @property {string} fen
 * @property {boolean} chess960
 * @property {string} date
 * @property {number} color The user's.
 * @property {number} elo Basil's, or 0 for its full strength.
 * @property {string} timeControl Seconds, as in "300+3", or "" for no clock.
 * @property {number[]} left Milliseconds on each side's clock.
 * @property {(CoreMove & {leftBefore: number[]})[]} moves
 * @property {boolean} flipped
 * @property {{result: string, ending: string}} [outcome]
 */

export const USER_NAME = 'You';
const HINT_MILLISECONDS = 400;
const UNTIMED_MOVE_MILLISECONDS = 1000;
// An instant reply is easy to miss.
const LEAST_REPLY_MILLISECONDS = 250;

/** @type {(settings?: Partial<PlayedGame>) => PlayedGame} */
function newGame({fen = START_FEN, chess960 = false, color = 0, elo = 1200, timeControl = ''} = {}) {
  const start = 1000 * parseInt(timeControl) || 0;
  const date = new Date().toLocaleDateString('sv').replaceAll('-', '.');
  return {fen, chess960, date, color, elo, timeControl, left: [start, start], moves: [], flipped: color === 1};
}

/** @param {number} milliseconds */
function clockText(milliseconds, withHours = false) {
  const text = new Date(1000 * Math.ceil(milliseconds / 1000)).toISOString().slice(12, 19);
  return withHours ? text : text.replace(/^0:0?/, '');
}

/** @type {(game: PlayedGame, color: number) => string} */
const nameOf = (game, color) => color === game.color ? USER_NAME : `Basil${game.elo ? ` ${game.elo}` : ''}`;

/** @param {PlayedGame} game */
function gamePgn(game) {
  const {fen, chess960, date, timeControl, moves, outcome} = game;
  const firstTurn = positionAfter(fen).turn;
  const tree = treeOfLine(fen, moves.map(({uci, text}, i) => {
    const left = (moves[i + 1]?.leftBefore ?? game.left)[(firstTurn + i) % 2];
    return {uci, text, comments: timeControl ? [`[%clk ${clockText(left, true)}]`] : []};
  }));
  const tags = [['Event', 'Game against Basil'], ['Date', date], ['White', nameOf(game, 0)], ['Black', nameOf(game, 1)],
    ['TimeControl', timeControl || '-']];
  return pgnOf({...tree, chess960, tags, result: outcome?.result ?? '*'});
}

export class PlayMode {
  /** @type {Stored<{game: PlayedGame, earlier: string[]}>} */
  #stored = new Stored('play', {game: newGame(), earlier: /** @type {string[]} */ ([])});
  #position = positionAfter(this.#game.fen, this.#game.moves);
  /** @type {number | undefined} The ply on the board, while the user looks back. */
  #viewed;
  /** @type {CoreMove | undefined} */
  #hint;
  #lastTick = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #reply;

  get #game() {
    return this.#stored.state.game;
  }

  /** @param {{review: (pgn: string) => unknown, analyse: (pgn: string) => void}} handOver */
  constructor({review, analyse}) {
    onClick({
      'take-back': () => this.#takeBack(),
      'hint': () => this.#giveHint(),
      'resign': () => this.#end(this.#game.color, 'resignation'),
      'review-game': () => review(gamePgn(this.#game)),
      'analyse-game': () => analyse(gamePgn(this.#game)),
      'download-games': () => download('basil-games.pgn', [...this.#stored.state.earlier, gamePgn(this.#game)].join('')),
    });
    byId('new-game').onsubmit = (event) => attempt(event, () => this.#start());
    field('start').onchange = () => byId('start-fen-row').hidden = field('start').value !== 'position';
    field('rating').value = String(this.#game.elo);
    field('time-control').value = this.#game.timeControl;
    addEventListener('pagehide', () => this.#game.timeControl && this.#stored.save());
  }

  /**
   * Fills in the form for a new game.
   * @param {string} fen
   */
  offerPosition(fen) {
    field('start').value = 'position';
    field('start-fen').value = fen;
    field('color').value = String(positionAfter(fen).turn);
    byId('start-fen-row').hidden = false;
    setTimeout(() => byId('start-game').focus());
  }

  enter() {
    this.#lastTick = performance.now();
    this.#ticker = setInterval(() => this.#tick(), 100);
    this.#goOn();
  }

  // The clocks stand still until the user is back.
  leave() {
    clearInterval(this.#ticker);
    clearTimeout(this.#reply);
    this.#stored.save();
  }

  flip() {
    this.#game.flipped = !this.#game.flipped;
    this.#stored.save();
    this.#draw();
  }

  /** @param {number} change */
  step(change) {
    this.#view((this.#viewed ?? this.#game.moves.length) + change);
  }

  /** @param {number} ply */
  #view(ply) {
    this.#viewed = ply < this.#game.moves.length ? Math.max(ply, 0) : undefined;
    this.#draw();
  }

  #start() {
    const random = (/** @type {number} */ count) => Math.floor(count * Math.random());
    const start = field('start').value;
    let fen = START_FEN;
    if (start === 'chess960') fen = ask('chess960', {number: random(960)});
    if (start === 'position') fen = positionAfter(field('start-fen').value).fen;
    const color = field('color').value === 'random' ? random(2) : Number(field('color').value);
    if (this.#game.moves.length > 1) this.#stored.state.earlier.push(gamePgn(this.#game));
    this.#stored.state.game =
        newGame({fen, chess960: start === 'chess960', color, elo: Number(field('rating').value), timeControl: field('time-control').value});
    this.#goOn();
    scrollTo(0, 0);
  }

  // After any change to the game.
  async #goOn() {
    const game = this.#game;
    engine.stop();
    clearTimeout(this.#reply);
    this.#viewed = this.#hint = undefined;
    this.#position = positionAfter(game.fen, game.moves);
    game.outcome ??= this.#position.outcome;
    this.#stored.save();
    this.#draw();
    if (game.outcome || this.#position.turn === game.color) return;

    const began = performance.now();
    const limits = game.timeControl ?
        {clock: Math.floor(game.left[this.#position.turn]), increment: this.#increment} : {time: UNTIMED_MOVE_MILLISECONDS};
    /** @type {import('./core.js').Thought} */
    const {lines} = await engine.ask('think', {...gameRequest(game.fen, game.moves), elo: game.elo, ...limits});
    const pause = Math.min(LEAST_REPLY_MILLISECONDS, (limits.clock ?? Infinity) / 100) - (performance.now() - began);
    this.#reply = setTimeout(() => this.#play(lines[0].moves[0]), pause);
  }

  get #increment() {
    return 1000 * Number(this.#game.timeControl.split('+')[1] ?? 0);
  }

  /** @param {CoreMove} move */
  #play(move) {
    const game = this.#game;
    this.#tick();
    if (game.outcome) return;
    game.moves.push({...move, leftBefore: [...game.left]});
    if (game.moves.length > 2) game.left[this.#position.turn] += this.#increment;
    byId('spoken').textContent = parseMove(move.text).san;
    this.#goOn();
  }

  // The clocks start once both sides have moved.
  #tick() {
    const game = this.#game;
    const {turn, opponentCanMate} = this.#position;
    const spent = -this.#lastTick + (this.#lastTick = performance.now());
    if (!game.timeControl || game.outcome || game.moves.length < 2) return;
    game.left[turn] = Math.max(game.left[turn] - spent, 0);
    this.#drawPlayers();
    if (game.left[turn] === 0) this.#end(opponentCanMate ? turn : undefined, 'time');
  }

  /**
   * @param {number | undefined} loser
   * @param {string} ending
   */
  #end(loser, ending) {
    this.#game.outcome = {result: loser === undefined ? '1/2-1/2' : ['0-1', '1-0'][loser], ending};
    this.#goOn();
  }

  get #pliesToTakeBack() {
    return this.#position.turn === this.#game.color ? 2 : 1;
  }

  #takeBack() {
    const game = this.#game;
    game.left = game.moves.splice(-this.#pliesToTakeBack)[0].leftBefore;
    game.outcome = undefined;
    this.#goOn();
  }

  async #giveHint() {
    const {lines} = await engine.ask('think', {...gameRequest(this.#game.fen, this.#game.moves), time: HINT_MILLISECONDS});
    this.#hint = lines[0].moves[0];
    this.#view(Infinity);
  }

  #statusText() {
    const {outcome, color} = this.#game;
    if (outcome) {
      const winner = COLOR_NAMES[['1-0', '0-1'].indexOf(outcome.result)];
      return `${winner ? `${winner} wins` : 'Draw'} ${outcome.ending === 'time' ? 'on' : 'by'} ${outcome.ending}.`;
    }
    if (this.#viewed !== undefined) return 'You are looking at an earlier position.';
    if (this.#position.turn !== color) return 'Basil is thinking…';
    return this.#hint ? `Try ${parseMove(this.#hint.text).san}.` : 'Your move.';
  }

  #drawPlayers() {
    const game = this.#game;
    for (const color of [0, 1]) {
      const running = !game.outcome && color === this.#position.turn;
      fill(byId(Boolean(color) === game.flipped ? 'near-side' : 'far-side'), nameOf(game, color),
          game.timeControl && html('span', {class: `clock ${running ? 'running' : ''}`}, clockText(game.left[color])));
    }
  }

  #draw() {
    const {fen, moves, color, outcome, flipped} = this.#game;
    const shown = moves.slice(0, this.#viewed);
    const usersTurn = !outcome && this.#position.turn === color;
    const current = this.#viewed === undefined;
    table.show({
      position: current ? this.#position : positionAfter(fen, shown),
      flipped,
      lastMove: shown.at(-1),
      arrows: current && this.#hint ? [{move: this.#hint, style: 'better'}] : [],
      onMove: usersTurn && current ? (move) => this.#play(move) : undefined,
    });
    this.#drawPlayers();
    drawMoveList(byId('played-moves'), listedMoves(treeOfLine(fen, moves)), (ply) => this.#view(ply))(shown.length);
    byId('play-status').textContent = this.#statusText();
    field('take-back').disabled = moves.length < this.#pliesToTakeBack;
    field('hint').disabled = !usersTurn;
    field('resign').disabled = Boolean(outcome);
    byId('review-game').hidden = !outcome || moves.length === 0;
  }
}
