// Drawing rows is what takes time, so a long list comes in batches.

import {fill, html} from '../../lib/page/dom.js';

/**
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} drawRow
 */
export function drawLongList(list, items, drawRow, firstBatch = 50) {
  let shown = 0;
  const more = html('button', {class: 'more faint', onclick: () => addBatch()[0].focus()});
  const addBatch = () => {
    const rows = items.slice(shown, shown + Math.max(firstBatch, shown)).map(drawRow);
    shown += rows.length;
    for (const row of rows) more.before(row);
    more.hidden = shown === items.length;
    more.textContent = `Show more (${(items.length - shown).toLocaleString('en')} left)`;
    return rows;
  };
  fill(list, items.length === 0 && 'None found.', more);
  addBatch();
}
