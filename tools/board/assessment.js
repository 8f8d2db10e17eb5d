// What Basil thinks of a position: its lines, the chances, and the terms behind the score.

import {byId, fill, html} from '../lib/page/dom.js';
import {drawMoveList} from '../lib/page/move_list.js';
import {Numbering, parseMove} from '../lib/page/moves.js';

/**
 * @typedef {object} Explanation In pawns.
 * @property {Record<string, number>} worths By square, each for its owner.
 * @property {{group: string, name: string, lead: number}[]} terms White's lead in each.
 * @property {number} total
 * @property {string[]} notes
 */

const PLIES_SHOWN = 8;

/** @param {number} pawns */
const signed = (pawns) => (pawns < 0 ? '−' : '+') + Math.abs(pawns).toFixed(2);

/**
 * @param {string} fen
 * @param {import('./core.js').Thought | undefined} thought
 * @param {(moves: import('./core.js').CoreMove[]) => void} follow
 */
export function drawThought(fen, thought, follow) {
  const numbering = new Numbering(fen);
  const best = thought?.lines[0];
  byId('depth').textContent = best ? `Depth ${thought.depth}` : '';
  const container = byId('engine-lines');
  const focused = [...container.querySelectorAll('button')].findIndex((button) => button === document.activeElement);
  fill(container, thought?.lines.map(({score, moves}) => {
    const list = html('div', {});
    const listed = moves.slice(0, PLIES_SHOWN).map(({text}, i) => ({ply: i + 1, label: numbering.label(i + 1, parseMove(text).san, i === 0)}));
    drawMoveList(list, listed, (plies) => follow(moves.slice(0, plies)));
    return html('div', {class: 'engine-line'}, html('b', {}, score), list);
  }));
  container.querySelectorAll('button')[focused]?.focus({preventScroll: true});
  byId('outcomes').textContent =
      best?.outcomes.map((chance, i) => `${['White wins', 'draw', 'Black wins'][i]} ${Math.round(100 * chance)}%`).join(', ') ?? '';
}

/** @param {number} chances White's. */
export function drawEvaluationBar(chances, flipped = false) {
  const bar = byId('bar');
  bar.style.setProperty('--white', `${chances}%`);
  bar.style.rotate = flipped ? '180deg' : '';
  bar.ariaValueNow = String(Math.round(chances));
}

/** @param {Explanation} explanation */
export function drawTerms({terms, total, notes}) {
  const container = byId('terms');
  const open = [...container.querySelectorAll('details[open]')].map(({id}) => id);
  /** @type {(tag: string, name: string, lead: number) => HTMLElement} */
  const row = (tag, name, lead) => html(tag, {class: 'term'}, html('span', {}, name.replaceAll('_', ' ')), html('b', {}, signed(lead)));
  const felt = terms.filter(({lead}) => lead !== 0);
  const groups = [...new Set(felt.map(({group}) => group))].map((group) => {
    const members = felt.filter((term) => term.group === group);
    const id = `terms-${group}`;
    return html('details', {id, ...open.includes(id) && {open: ''}},
        row('summary', group, members.reduce((sum, {lead}) => sum + lead, 0)),
        members.map(({name, lead}) => row('div', name, lead)));
  });
  fill(container, groups, notes.map((note) => html('p', {}, note)), row('div', 'The score, after scaling for drawish endings', total));
}
