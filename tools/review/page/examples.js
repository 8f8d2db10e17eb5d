// All the mistakes of one kind, the worst first.

import {byId, html} from '../../lib/page/dom.js';
import {Numbering, parseMove} from '../../lib/page/moves.js';
import {COLORS, SEVERITIES, bodyOf, headings, summary} from './data.js';
import {drawLongList} from './long_list.js';

/** @typedef {import('./data.js').Lapse & {heading: import('./data.js').Heading, ply: number, color: number, label: string}} Example */

/** @returns {Example[]} */
function allExamples() {
  return headings.flatMap((heading, index) => {
    const {fen, plies} = bodyOf(index);
    const numbering = new Numbering(fen);
    return plies.flatMap(({move, lapse}, ply) => lapse ?
      {...lapse, heading, ply, color: numbering.mover(ply), label: numbering.label(ply, parseMove(move).san)} : []);
  });
}

/**
 * @param {string} kind
 * @param {number} i
 * @returns {{title?: string, holds: (example: Example) => boolean} | undefined}
 */
function selection(kind, i) {
  const opening = summary.openings[i];
  switch (kind) {
    case 'severity': return {title: SEVERITIES[i]?.plural, holds: ({severity}) => severity === i};
    case 'cause': return {title: summary.causes[i]?.name, holds: ({cause}) => cause === i};
    case 'phase': return {title: summary.phases[i]?.name, holds: ({phase}) => phase === i};
    case 'pace': return {title: summary.paces[i]?.name, holds: ({pace}) => pace === i};
    case 'color': return {title: COLORS[i] && `As ${COLORS[i]}`, holds: ({color}) => color === i};
    case 'opening': return opening && {
      title: `${opening.opening}, as ${COLORS[opening.color]}`,
      holds: ({color, heading}) => color === opening.color && opening.numbers.includes(heading.number),
    };
  }
}

/** @param {Example} example */
function exampleRow({heading, ply, label, severity, reason}) {
  const {glyph, style} = SEVERITIES[severity];
  const players = heading.sides.map(({name}, color) => name || COLORS[color]).join(' – ');
  return html('a', {href: `#${heading.number}/${ply}`, class: style},
      html('b', {}, label + glyph), html('span', {}, reason), html('small', {}, `Game ${heading.number}: ${players}`));
}

/**
 * Returns whether the address names any kind of mistake.
 * @param {string} address Such as "cause/3".
 */
export function drawExamples(address) {
  const list = byId('example-list');
  if (list.dataset.address === address) return true;
  const [kind, number] = address.split('/');
  const chosen = selection(kind, Number(number));
  if (!chosen?.title) return false;
  const examples = allExamples().filter(chosen.holds).sort((a, b) => b.severity - a.severity);
  byId('example-title').textContent = `${chosen.title}: ${examples.length.toLocaleString('en')}`;
  drawLongList(list, examples, exampleRow);
  list.dataset.address = address;
  return true;
}
