// Where the reader is in a game: at one of its moves, or along a line that starts there.

import {Numbering, parseMove} from '../../lib/page/moves.js';
import {GOOD_GLYPHS, SEVERITIES, summary} from './data.js';

/** @typedef {import('../../lib/page/moves.js').Move} Move */
/** @typedef {{kind: string, name: string, fork: number, moves: Move[]}} Line It leaves the game after `fork` moves. */

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class Place {
  ply = 0;
  /** @type {{line: Line, shown: number} | undefined} */
  detour;

  /**
   * @param {import('./data.js').Heading} heading
   * @param {import('./data.js').Body} body
   */
  constructor(heading, {fen, story, plies}) {
    this.heading = heading;
    this.fen = fen;
    this.story = story;
    this.plies = plies;
    this.numbering = new Numbering(fen);
    this.moves = plies.slice(1).map(({move}) => parseMove(move));
    this.lapsePlies = [...plies.keys()].filter((ply) => plies[ply].lapse);
    this.flipped = !heading.sides[0].counts;
  }

  /** Such as "3/20/black/better/2": the game, the ply, the near side, and how far along which line. */
  get address() {
    const detour = this.detour ? [this.detour.line.kind, this.detour.shown] : [];
    return [this.heading.number, this.ply, this.flipped ? 'black' : 'white', ...detour].join('/');
  }

  set address(address) {
    const [, ply, side, kind, shown] = address.split('/');
    this.goTo(parseInt(ply) || 0);
    if (side) this.flipped = side === 'black';
    this.explore(kind, parseInt(shown) || 1);
  }

  /** The refutation and the better line of the current move, if it is a mistake. */
  get lines() {
    const {lapse} = this.plies[this.ply];
    if (!lapse) return [];
    return [
      {kind: 'refutation', name: 'Refutation', fork: this.ply, moves: lapse.refutation.map(parseMove)},
      {kind: 'better', name: 'Better line', fork: this.ply - 1, moves: lapse.better.map(parseMove)},
    ].filter(({moves}) => moves.length > 0);
  }

  get movesOnBoard() {
    if (!this.detour) return this.moves.slice(0, this.ply);
    const {line, shown} = this.detour;
    return [...this.moves.slice(0, line.fork), ...line.moves.slice(0, shown)];
  }

  /** How far the reader is along the game or the line, and how far it goes. */
  get progress() {
    const {detour} = this;
    return detour ? {at: detour.shown, end: detour.line.moves.length} : {at: this.ply, end: this.moves.length};
  }

  get previousLapse() {
    return this.lapsePlies.findLast((ply) => ply < this.ply);
  }

  get nextLapse() {
    return this.lapsePlies.find((ply) => ply > this.ply);
  }

  /** Leaves any line. */
  goTo(ply = this.ply) {
    this.ply = clamp(ply, 0, this.moves.length);
    this.detour = undefined;
  }

  /**
   * @param {string} kind
   * @param {number} shown
   */
  explore(kind, shown) {
    const line = this.lines.find((candidate) => candidate.kind === kind);
    if (line) this.detour = {line, shown: clamp(shown, 0, line.moves.length)};
  }

  /**
   * Keeps to the line, if the reader is on one. A step back from its first move returns to the game.
   * @param {number} change
   */
  step(change) {
    if (!this.detour) return this.goTo(this.ply + change);
    if (change === -1 && this.detour.shown <= 1) return this.goTo();
    this.explore(this.detour.line.kind, this.detour.shown + change);
  }

  /** @param {number} ply */
  severityAt(ply) {
    const {lapse} = this.plies[ply];
    return lapse && SEVERITIES[lapse.severity];
  }

  /** @param {number} ply */
  meritAt(ply) {
    const {merit} = this.plies[ply];
    return merit === undefined ? undefined : summary.merits[merit];
  }

  /** @param {number} ply */
  labelAt(ply, startsLine = true) {
    const glyph = this.severityAt(ply)?.glyph ?? GOOD_GLYPHS[this.meritAt(ply)?.nag ?? 0] ?? '';
    return this.numbering.label(ply, this.moves[ply - 1].san + glyph, startsLine);
  }
}
