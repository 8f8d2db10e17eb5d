// The overview's list of games, and its filter.

import {byId, fill, html} from '../../lib/page/dom.js';
import {headings, skippedGames} from './data.js';
import {eventText, resultText, sideSummary} from './labels.js';
import {drawLongList} from './long_list.js';

// Letters that Unicode does not split into a plain letter and an accent.
/** @type {Record<string, string>} */
const PLAIN_LETTERS = {ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe'};

/** @param {string} text */
const withoutAccents = (text) =>
  text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '').replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** @param {import('./data.js').Heading} heading */
function gameRow(heading) {
  return html('a', {href: `#${heading.number}`},
      html('small', {class: 'number'}, `${heading.number}`),
      heading.sides.map((side, color) => html('span', {class: 'side'}, sideSummary(side, color))),
      html('b', {class: 'result'}, resultText(heading.result)),
      html('small', {class: 'event'}, eventText(heading)));
}

export function drawGameList() {
  const filter = /** @type {HTMLInputElement} */ (byId('filter'));
  const drawMatches = () => {
    const words = withoutAccents(filter.value).split(/[\s,]+/);
    const matches = headings.filter(({event, opening, sides}) => {
      const text = withoutAccents([event, opening, sides[0].name, sides[1].name].join(' '));
      return words.every((word) => text.includes(word));
    });
    drawLongList(byId('games'), matches, gameRow);
  };
  filter.oninput = drawMatches;
  drawMatches();

  const skipped = byId('skipped');
  const [label, list] = skipped.children;
  skipped.hidden = skippedGames.length === 0;
  skipped.ontoggle = () => fill(list, skippedGames.map((message) => html('li', {}, message)));
  label.textContent = `Games skipped: ${skippedGames.length}`;
}
