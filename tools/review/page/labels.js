// How players, results and events are shown, wherever they appear.

import {html} from '../../lib/page/dom.js';
import {COLORS, SEVERITIES} from './data.js';

/** @param {string} result */
export const resultText = (result) => result.replaceAll('1/2', '½').replace('-', '–');

/** @param {import('./data.js').Heading} heading */
export const eventText = ({event, date, opening}) =>
  [event, date.replaceAll('.??', ''), opening].filter(Boolean).join(' · ');

/** @param {number} color */
export const colorDisc = (color) =>
  html('i', {'class': `disc ${color ? 'black' : 'white'}`, 'role': 'img', 'aria-label': COLORS[color]});

/**
 * A player's colour, name, counts of mistakes and accuracy.
 * @param {import('./data.js').Side} side
 * @param {number} color
 */
export function sideSummary({name, elo, counts, accuracy}, color) {
  return [
    colorDisc(color),
    html('span', {class: 'name'}, name || COLORS[color], elo && html('small', {}, ` ${elo}`)),
    counts?.map((count, i) => count > 0 &&
      html('span', {class: `chip ${SEVERITIES[i].style}`, title: SEVERITIES[i].plural}, `${count} ${SEVERITIES[i].glyph}`)),
    html('b', {class: 'accuracy', title: 'Accuracy'}, accuracy === null ? '–' : `${Math.round(accuracy)}%`),
  ];
}
