// The card that opens a player's report: what to work on.

import {byId, fill, html} from '../../lib/page/dom.js';
import {summary} from './data.js';

/**
 * @param {import('./data.js').Habit} habit
 * @param {number} rank
 */
function habitSection({name, cause, count, games, points, examples}, rank) {
  return html('div', {class: 'habit rows'},
      html('a', {href: `#cause/${cause}`}, html('b', {}, `${rank + 1}. ${name}`),
          html('small', {}, `${count} times in ${games} games, costing ${points.toFixed(1)} points`)),
      examples.map(({game, ply, label, reason}) => html('a', {href: `#${game}/${ply}`, class: 'example'},
          html('span', {}, html('b', {}, `Game ${game}, ${label}`), ` ${reason}`))));
}

export function drawHabits() {
  const {habits, noPattern} = summary;
  byId('work').hidden = habits.length === 0 && !noPattern;
  fill(byId('habits'), noPattern, habits.map(habitSection));
}
