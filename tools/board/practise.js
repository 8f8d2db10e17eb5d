// The user's own mistakes as puzzles.

import {byId, fill} from '../lib/page/dom.js';
import {drawMoveList} from '../lib/page/move_list.js';
import {parseMove} from '../lib/page/moves.js';
import {download, onClick} from './controls.js';
import {COLOR_NAMES, START_FEN, gameRequest, positionAfter} from './core.js';
import {Deck} from './deck.js';
import {table} from './table.js';
import {engine} from './engine_worker.js';
import {addMove, listedMoves, pgnOf, treeOfLine} from './tree.js';

/** @typedef {import('./core.js').CoreMove} CoreMove */
/** @typedef {{kind: 'asking' | 'judging' | 'wrong' | 'solved', words: string, line: CoreMove[], shown: number}} Stage */

const NODES_TO_JUDGE = 200_000;

/** @param {CoreMove} move */
const sanOf = ({text}) => parseMove(text).san;

/** @param {import('./deck.js').Card} card */
function puzzlePgn({fen, players, played, better}) {
  const tree = treeOfLine(fen, better);
  [played.move, ...played.refutation].reduce((parent, move) => addMove(tree, parent, move), 0);
  tree.nodes[better.length + 1].comments = [played.reason];
  return pgnOf({...tree, tags: [['Event', 'Puzzle'], ['White', players[0] || '?'], ['Black', players[1] || '?']]});
}

export class PractiseMode {
  deck = new Deck();
  /** @type {import('./deck.js').Card | undefined} */
  #card;
  /** @type {Stage} */
  #stage = {kind: 'asking', words: '', line: [], shown: 0};
  // Only the first answer counts.
  #answered = false;
  #flipped = false;

  constructor() {
    onClick({
      'try-again': () => this.#pose(),
      'show-answer': () => this.#card && this.#conclude('solved', `Best was ${sanOf(this.#card.better[0])}.`, this.#card.better, false),
      'next-puzzle': () => this.enter(),
      'practise-all': () => {
        this.deck.makeAllDue();
        this.enter();
      },
      'download-puzzles': () => download('basil-puzzles.pgn', this.deck.cards.map(puzzlePgn).join('')),
    });
  }

  enter() {
    [this.#card] = this.deck.due;
    this.#answered = false;
    this.#flipped = positionAfter(this.#card?.fen ?? START_FEN).turn === 1;
    this.#pose();
  }

  leave() {}

  flip() {
    this.#flipped = !this.#flipped;
    this.#draw();
  }

  /** @param {number} change */
  step(change) {
    this.#stage.shown = Math.max(0, Math.min(this.#stage.shown + change, this.#stage.line.length));
    this.#draw();
  }

  #pose() {
    const card = this.#card;
    let words = this.deck.cards.length > 0 ? 'Nothing is due. Solved puzzles come back after a few days.' :
        'Review some of your games, and their mistakes will come here as puzzles.';
    if (card) words = `${COLOR_NAMES[positionAfter(card.fen).turn]} played ${sanOf(card.played.move)} here. Find a better move.`;
    engine.stop();
    this.#stage = {kind: 'asking', words, line: [], shown: 0};
    this.#draw();
  }

  /** @type {(card: import('./deck.js').Card, move: CoreMove) => Promise<void>} */
  #judge = async (card, move) => {
    if (move.uci === card.better[0].uci) return this.#conclude('solved', `Yes, ${sanOf(move)} is best.`, card.better, true);
    this.#stage = {kind: 'judging', words: `Checking ${sanOf(move)}…`, line: [move], shown: 1};
    this.#draw();
    /** @type {import('./core.js').Verdict | null} */
    const verdict = move.uci === card.played.move.uci ? card.played :
        await engine.ask('judge', {...gameRequest(card.fen, [move]), nodes: NODES_TO_JUDGE});
    if (verdict) this.#conclude('wrong', `Not ${sanOf(move)}. ${verdict.reason}`, [move, ...verdict.refutation], false);
    else this.#conclude('solved', `Yes, ${sanOf(move)} is good enough. Basil chose ${sanOf(card.better[0])}.`, [move], true);
  };

  /**
   * @param {'wrong' | 'solved'} kind
   * @param {string} words
   * @param {CoreMove[]} line
   * @param {boolean} right
   */
  #conclude(kind, words, line, right) {
    if (this.#card && !this.#answered) this.deck.record(this.#card, right);
    this.#answered = true;
    this.#stage = {kind, words, line, shown: Math.min(kind === 'wrong' ? 2 : 1, line.length)};
    this.#draw();
    byId(kind === 'wrong' ? 'try-again' : 'next-puzzle').focus({preventScroll: true});
  }

  #draw() {
    const card = this.#card;
    const {kind, words, line, shown} = this.#stage;
    const fen = card?.fen ?? START_FEN;
    const lastMove = line[shown - 1];
    table.show({
      position: positionAfter(fen, line.slice(0, shown)),
      flipped: this.#flipped,
      lastMove,
      arrows: lastMove ? [{move: lastMove, style: {wrong: 'blunder', solved: 'better', judging: 'played', asking: ''}[kind]}] : [],
      onMove: card && kind === 'asking' ? (move) => this.#judge(card, move) : undefined,
    });
    for (const color of [0, 1]) fill(byId(Boolean(color) === this.#flipped ? 'near-side' : 'far-side'), card?.players[color]);
    drawMoveList(byId('puzzle-line'), listedMoves(treeOfLine(fen, line)), (ply) => this.step(ply - shown))(shown);
    byId('puzzle-status').textContent = words;
    byId('puzzle-count').textContent = `${this.deck.due.length} due, of ${this.deck.cards.length}`;
    byId('try-again').hidden = kind !== 'wrong';
    byId('show-answer').hidden = !card || kind === 'solved' || kind === 'judging';
    byId('next-puzzle').hidden = !this.#answered;
    byId('practise-all').hidden = Boolean(card) || this.deck.cards.length === 0;
    byId('download-puzzles').hidden = this.deck.cards.length === 0;
  }
}
