// A list of moves to choose from, with one of them marked.

import {fill, html} from './dom.js';

/** @typedef {{ply: number, label: import('./dom.js').Child, style?: string}} ListedMove */

/**
 * Returns a function that marks the move of a ply, or none if the list lacks it.
 * @param {HTMLElement} list
 * @param {ListedMove[]} moves
 * @param {(ply: number) => void} choose
 * @returns {(ply: number) => void}
 */
export function drawMoveList(list, moves, choose) {
  const buttons = new Map(moves.map(({ply, label, style = ''}) =>
    [ply, html('button', {'class': style, 'data-ply': ply, 'onclick': () => choose(ply)}, label)]));
  const hadFocus = list.contains(document.activeElement);
  fill(list, [...buttons.values()]).classList.add('move-list');
  return (ply) => {
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const button = buttons.get(ply);
    if (!button) return;
    button.setAttribute('aria-current', 'true');
    if (hadFocus && document.activeElement === document.body) button.focus({preventScroll: true});
    // scrollIntoView would move the whole page as well.
    const top = button.offsetTop;
    if (top < list.scrollTop || top + button.offsetHeight > list.scrollTop + list.clientHeight) {
      list.scrollTop = top - (list.clientHeight - button.offsetHeight) / 2;
    }
  };
}
