// One game: the board and its buttons, the verdict, the graph and the lists.

import {drawBoard} from '../../lib/page/board.js';
import {byId, fill, html} from '../../lib/page/dom.js';
import {drawGraph} from '../../lib/page/graph.js';
import {drawMoveList} from '../../lib/page/move_list.js';
import {piecesAfter} from '../../lib/page/moves.js';
import {eventText, resultText, sideSummary} from './labels.js';
import {drawVerdict} from './verdict.js';

/** @typedef {import('./place.js').Place} Place */

/** @type {Record<string, {act: (place: Place) => unknown, possible?: (place: Place) => unknown}>} */
const KEYS = {
  Home: {act: (place) => place.step(-Infinity), possible: ({progress}) => progress.at > 0},
  ArrowLeft: {act: (place) => place.step(-1), possible: ({ply}) => ply > 0},
  ArrowRight: {act: (place) => place.step(1), possible: ({progress}) => progress.at < progress.end},
  End: {act: (place) => place.step(Infinity), possible: ({progress}) => progress.at < progress.end},
  p: {act: (place) => place.goTo(place.previousLapse), possible: (place) => place.previousLapse},
  n: {act: (place) => place.goTo(place.nextLapse), possible: (place) => place.nextLapse},
  b: {act: (place) => place.explore('better', 1)},
  r: {act: (place) => place.explore('refutation', 1)},
  Escape: {act: (place) => place.goTo()},
  f: {act: (place) => place.flipped = !place.flipped},
};

export class GameView {
  /** @type {{ply: number, markLines: () => void} | undefined} */
  #verdict;
  #markers;

  /** @param {Place} place */
  constructor(place) {
    this.place = place;
    const {heading, plies, lapsePlies} = place;
    /** @param {number} ply */
    const choose = (ply) => {
      place.goTo(ply);
      this.draw();
    };
    /** @param {number} ply */
    const style = (ply) => place.severityAt(ply)?.style;
    this.#markers = [
      drawGraph(byId('graph'), plies.map(({chances}, ply) => ({chances, style: style(ply)})), choose),
      drawMoveList(byId('moves'), [...plies.keys()].slice(1)
          .map((ply) => ({ply, style: style(ply), label: place.labelAt(ply, ply === 1)})), choose),
      drawMoveList(byId('lapses'), lapsePlies.map((ply) =>
        ({ply, style: style(ply), label: [html('b', {}, place.labelAt(ply)), html('span', {}, plies[ply].lapse?.reason)]})), choose),
    ];
    if (lapsePlies.length === 0) fill(byId('lapses'), 'None found.');
    fill(byId('players'), heading.sides.map((side, color) => html('div', {class: 'side'}, sideSummary(side, color))));
    fill(byId('event'), html('b', {}, resultText(heading.result)), ' ', eventText(heading));
  }

  /**
   * Acts on a key, and returns whether it has a meaning.
   * @param {string} key
   */
  press(key) {
    const meaning = KEYS[key.length === 1 ? key.toLowerCase() : key];
    if (!meaning) return false;
    meaning.act(this.place);
    this.draw();
    return true;
  }

  draw() {
    const focused = document.activeElement;
    this.#drawTable();
    this.#drawButtons();
    for (const mark of this.#markers) mark(this.place.ply);
    if (this.#verdict?.ply !== this.place.ply) this.#openVerdict();
    this.#verdict?.markLines();
    if (!focused?.checkVisibility() || focused.matches(':disabled')) byId('game').focus({preventScroll: true});
  }

  #drawTable() {
    const {place} = this;
    const {detour, flipped, movesOnBoard} = place;
    const lastMove = movesOnBoard.at(-1);
    const badge = detour ? undefined : place.severityAt(place.ply);
    const arrows = [{...lastMove, style: detour?.shown ? detour.line.kind : badge?.style ?? 'played'}];
    if (badge) arrows.push(...place.lines.map(({kind, moves}) => ({...moves[0], style: kind})));
    const pieces = piecesAfter(place.fen, movesOnBoard);
    // A reason's pieces are marked whenever they stand where it says.
    const marks = (place.plies[place.ply].lapse?.named ?? [])
        .filter((name) => pieces.get(name.slice(1)) === name[0]).map((name) => ({square: name.slice(1), style: 'named'}));
    drawBoard(byId('board'), {pieces, lastMove, badge, arrows, flipped, marks});
    place.heading.sides.forEach((side, color) =>
      fill(byId(Boolean(color) === flipped ? 'near-side' : 'far-side'), sideSummary(side, color)));
    byId('table').className = detour ? `off-the-game ${detour.line.kind}` : '';
    byId('detour').hidden = !detour;
    byId('detour-name').textContent = detour ? `${detour.line.name}, not the game` : '';
  }

  #drawButtons() {
    for (const button of byId('controls').querySelectorAll('button')) {
      const {possible} = KEYS[button.dataset.key ?? ''];
      button.disabled = possible !== undefined && !possible(this.place);
    }
  }

  #openVerdict() {
    const {place} = this;
    const card = byId('verdict');
    const markLines = drawVerdict(card, place, (kind, shown) => {
      place.explore(kind, shown);
      this.draw();
    });
    this.#verdict = {ply: place.ply, markLines};
    // The board never leaves the screen, but a mistake's card may have.
    const top = byId('game').offsetTop;
    const hidden = scrollY > top || card.getBoundingClientRect().bottom > innerHeight;
    if (place.severityAt(place.ply) && hidden) scrollTo(0, top);
  }
}
