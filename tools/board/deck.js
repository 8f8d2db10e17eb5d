// The user's mistakes, and when each is due. A puzzle that is solved waits three times as long as before.

import {Stored} from './storage.js';

/** @typedef {{fen: string, players: string[], played: import('./core.js').Verdict, better: import('./core.js').CoreMove[]}} Puzzle */
/** @typedef {Puzzle & {source: string, due: number, streak?: number}} Card Its streak is missing until it has been tried. */

const DAY = 24 * 3600 * 1000;
const OTHERS_BEFORE_A_MISSED_ONE = 3;

export class Deck {
  #stored = new Stored('practise', /** @type {Card[]} */ ([]));

  get cards() {
    return this.#stored.state;
  }

  get due() {
    return this.cards.filter(({due}) => due <= Date.now());
  }

  /**
   * Takes the place of the untried puzzles from the same source, which may have been another player's.
   * @param {string} source
   * @param {Puzzle[]} puzzles
   */
  add(source, puzzles) {
    const kept = this.cards.filter((card) => card.source !== source || card.streak !== undefined);
    const known = new Set(kept.map(({fen}) => fen));
    const fresh = puzzles.filter(({fen}) => !known.has(fen) && known.add(fen));
    this.#stored.state = [...kept, ...fresh.map((puzzle) => ({...puzzle, source, due: 0}))];
    this.#stored.save();
  }

  /**
   * @param {Card} card
   * @param {boolean} solved
   */
  record(card, solved) {
    this.#stored.state = this.cards.filter(({fen}) => fen !== card.fen);
    const streak = solved ? (card.streak ?? 0) + 1 : 0;
    const place = this.cards.indexOf(this.due[OTHERS_BEFORE_A_MISSED_ONE]);
    const due = solved ? Date.now() + DAY * 3 ** (streak - 1) : 0;
    this.cards.splice(solved || place < 0 ? Infinity : place, 0, {...card, streak, due});
    this.#stored.save();
  }

  makeAllDue() {
    for (const card of this.cards) card.due = 0;
    this.#stored.save();
  }
}
