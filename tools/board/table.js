// The board that takes moves: by dragging, by tapping, from the arrow keys, or typed.

import {drawBoard, squareAt} from '../lib/page/board.js';
import {byId, fill, html, svg} from '../lib/page/dom.js';
import {FILES, parseMove, piecesAfter} from '../lib/page/moves.js';
import {attempt, field} from './controls.js';
import {ask} from './core.js';

/** @typedef {import('./core.js').CoreMove} CoreMove */
/**
 * @typedef {object} View
 * @property {Pick<import('./core.js').Position, 'fen' | 'legal' | 'check'>} position
 * @property {boolean} flipped
 * @property {CoreMove} [lastMove]
 * @property {{move: CoreMove, style: string}[]} [arrows]
 * @property {Record<string, string>} [labels] By square.
 * @property {(move: CoreMove) => void} [onMove] Without it, no piece can be moved.
 * @property {(square: string) => void} [onSquare] Gets the taps instead.
 */

/** @type {Record<string, string>} */
const PIECE_NAMES = {p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king'};
/** @type {Record<string, number[]>} */
const ARROW_STEPS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]};

/** @param {string} piece */
export const pieceName = (piece) => `${piece < 'a' ? 'white' : 'black'} ${PIECE_NAMES[piece.toLowerCase()]}`;

/** @param {string} piece */
export const pieceIcon = (piece) => svg('svg', {'viewBox': '0 0 100 100', 'aria-hidden': true},
    svg('use', {href: `#${piece.toLowerCase()}`, class: piece < 'a' ? 'white-piece' : 'black-piece'}));

class Table {
  #board = byId('board');
  /** @type {View} */
  #view = {position: {fen: '', legal: []}, flipped: false};
  /** @type {string | undefined} */
  #selected;
  #cursor = 'e2';
  /** @type {(() => void) | undefined} Set during a drag. */
  #followPointer;

  constructor() {
    const board = this.#board;
    // A click must not give the board the arrow keys, which then step through the moves.
    board.onmousedown = (event) => event.preventDefault();
    board.onpointerdown = (event) => event.button === 0 && this.#press(event);
    board.onkeydown = (event) => this.#key(event);
    board.onfocus = board.onblur = () => this.#draw();
    byId('typed').onsubmit = (event) => attempt(event, () => {
      const {position, onMove} = this.#view;
      if (!onMove) throw new Error('It is not your move.');
      onMove(ask('typedMove', {fen: position.fen, text: field('typed-move').value}));
      field('typed-move').value = '';
    });
  }

  /** @param {View} view */
  show(view) {
    if (view.position.fen !== this.#view.position.fen || !view.onMove) {
      this.#selected = undefined;
      /** @type {HTMLDialogElement} */ (byId('promotion')).close();
    }
    this.#view = view;
    this.#draw();
  }

  #draw() {
    const {position, flipped, lastMove, arrows = [], labels} = this.#view;
    const targets = this.#movesFrom(this.#selected).flatMap(({uci, standardUci}) => (standardUci ?? uci).slice(2, 4));
    drawBoard(this.#board, {
      pieces: piecesAfter(position.fen, []),
      flipped,
      labels,
      lastMove: lastMove && parseMove(lastMove.text),
      arrows: arrows.map(({move, style}) => ({...parseMove(move.text), style})),
      marks: [
        {square: position.check, style: 'check'},
        {square: this.#selected, style: 'selected'},
        {square: document.activeElement === this.#board ? this.#cursor : undefined, style: 'key-cursor'},
      ],
      targets: [...new Set(targets)],
    });
    this.#followPointer?.();
  }

  /** @param {string | undefined} square */
  #movesFrom(square) {
    const {position, onMove} = this.#view;
    return square && onMove ? position.legal.filter(({uci}) => uci.startsWith(square)) : [];
  }

  /**
   * Moves the selected piece there, or else selects the square.
   * @param {string} square
   */
  #choose(square) {
    if (this.#view.onSquare) return this.#view.onSquare(square);
    const moves = this.#movesFrom(this.#selected).filter(({uci, standardUci}) =>
      [uci, standardUci].some((name) => name?.slice(2, 4) === square));
    this.#selected = moves.length === 0 && this.#movesFrom(square).length > 0 ? square : undefined;
    this.#draw();
    if (moves.length > 1) this.#askWhichPiece(moves);
    else if (moves.length === 1) this.#play(moves[0]);
  }

  /** @param {CoreMove} move */
  #play({uci, text}) {
    this.#view.onMove?.({uci, text});
  }

  /** @param {CoreMove[]} promotions */
  #askWhichPiece(promotions) {
    const dialog = /** @type {HTMLDialogElement} */ (byId('promotion'));
    fill(dialog, [...'qrbn'].flatMap((letter) => promotions.filter(({uci}) => uci[4] === letter)).map((move) => {
      const piece = parseMove(move.text).placed[0][1];
      return html('button', {'aria-label': pieceName(piece), 'onclick': () => {
        dialog.close();
        this.#play(move);
      }}, pieceIcon(piece));
    }), html('button', {onclick: () => dialog.close()}, 'Cancel'));
    // The click that ends this tap must not land on a button.
    setTimeout(() => dialog.showModal(), 50);
  }

  /** @param {PointerEvent} start */
  #press(start) {
    const board = this.#board;
    const from = squareAt(board, start, this.#view.flipped);
    if (!from) return;
    const wasSelected = this.#selected === from;
    this.#choose(from);
    if (this.#selected !== from) return;

    const unitsPerPixel = 800 / board.getBoundingClientRect().width;
    board.setPointerCapture(start.pointerId);
    board.onpointermove = ({clientX, clientY}) => {
      this.#followPointer = () => {
        const piece = board.querySelector(`[data-piece$=${from}]`);
        const offset = [clientX - start.clientX, clientY - start.clientY].map((pixels) => pixels * unitsPerPixel);
        if (piece) board.appendChild(piece).setAttribute('transform', `translate(${offset})`);
      };
      this.#followPointer();
    };
    board.onpointerup = board.onpointercancel = (end) => {
      board.onpointermove = board.onpointerup = board.onpointercancel = null;
      this.#followPointer = undefined;
      const to = end.type === 'pointerup' && squareAt(board, end, this.#view.flipped);
      if (to && to !== from) return this.#choose(to);
      if (wasSelected) this.#selected = undefined;
      this.#draw();
    };
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = ARROW_STEPS[event.key]?.map((amount) => this.#view.flipped ? -amount : amount);
    if (step) {
      const [file, rank] = this.#cursor;
      this.#cursor = (FILES[FILES.indexOf(file) + step[0]] ?? file) + Math.max(1, Math.min(Number(rank) + step[1], 8));
      const piece = piecesAfter(this.#view.position.fen, []).get(this.#cursor);
      byId('spoken').textContent = `${this.#cursor} ${piece ? pieceName(piece) : ''}`;
      this.#draw();
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#choose(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}

export const table = new Table();
