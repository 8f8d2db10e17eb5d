// The overview's totals. Each links to its examples.

import {byId, fill, html} from '../../lib/page/dom.js';
import {COLORS, SEVERITIES, headings, summary} from './data.js';
import {drawHabits} from './habits.js';
import {colorDisc} from './labels.js';
import {drawLongList} from './long_list.js';

const OPENINGS_AT_FIRST = 6;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * @param {HTMLElement} container
 * @param {{name: string, link: string, amounts: number[]}[]} rows With an amount for each severity.
 * @param {number} digits
 */
function drawBars(container, rows, digits) {
  const longest = Math.max(...rows.map(({amounts}) => sum(amounts)), 1);
  /** @type {(amount: number, severity: number) => HTMLElement | false} */
  const segment = (amount, severity) => amount > 0 && html('i', {
    class: SEVERITIES[severity].style,
    style: `width:${100 * amount / longest}%`,
    title: `${SEVERITIES[severity].plural}: ${amount.toFixed(digits)}`,
  });
  fill(container, rows.length === 0 && 'None found.', rows.map(({name, link, amounts}) => html('a', {href: link},
      html('span', {}, name),
      html('span', {class: 'bar'}, amounts.map(segment).reverse()),
      html('b', {}, sum(amounts).toFixed(digits)))));
}

/**
 * @param {string} kind
 * @param {import('./data.js').Group[]} groups
 */
const ratesPer100 = (kind, groups) => groups.flatMap(({name, moves, counts}, i) =>
  moves === 0 ? [] : {name, link: `#${kind}/${i}`, amounts: counts.map((count) => 100 * count / moves)});

/**
 * @param {import('./data.js').Totals & {trouble?: string}} totals
 * @param {string} link
 */
function resultsRow({opening, color, results, moves, counts, trouble}, link) {
  return html('a', {href: link},
      html('span', {class: 'side'}, colorDisc(color), opening || `As ${COLORS[color]}`),
      html('span', {title: 'Wins, draws and losses'}, `+${results[0]} =${results[1]} −${results[2]}`),
      html('b', {title: 'Mistakes per 100 moves'}, (100 * sum(counts) / Math.max(moves, 1)).toFixed(1)),
      trouble && html('small', {}, trouble));
}

export function drawOverview() {
  const {phases, paces, causes, colors, openings} = summary;
  /** @param {number} count */
  const figure = (count) => html('b', {}, count.toLocaleString('en'));
  drawHabits();
  fill(byId('totals'),
      html('div', {class: 'card'}, figure(headings.length), headings.length === 1 ? 'Game' : 'Games'),
      SEVERITIES.map(({plural, glyph, style}, i) => html('a', {class: `card ${style}`, href: `#severity/${i}`},
          figure(sum(phases.map(({counts}) => counts[i]))), `${plural} ${glyph}`)));

  drawBars(byId('causes'), causes.map(({name, counts}, i) => ({name, link: `#cause/${i}`, amounts: counts}))
      .filter(({amounts}) => sum(amounts) > 0).sort((a, b) => sum(b.amounts) - sum(a.amounts)), 0);
  drawBars(byId('phases'), ratesPer100('phase', phases), 1);
  drawBars(byId('paces'), ratesPer100('pace', paces), 1);
  byId('by-pace').hidden = paces.every(({moves}) => moves === 0);

  fill(byId('colors'), colors.map((totals, i) => totals.games > 0 && resultsRow(totals, `#color/${i}`)));
  drawLongList(byId('openings'), [...openings.keys()], (i) => resultsRow(openings[i], `#opening/${i}`), OPENINGS_AT_FIRST);
  byId('openings').hidden = openings.length === 0;
}
