// White's winning chances through a game.

import {fill, html, svg} from './dom.js';

/**
 * Returns a function that moves the cursor to a ply.
 * @param {HTMLElement} container
 * @param {{chances: number, style?: string}[]} points One for each ply. A style marks it with a dot.
 * @param {(ply: number) => void} choose
 * @returns {(ply: number) => void}
 */
export function drawGraph(container, points, choose) {
  const last = Math.max(points.length - 1, 1);
  /** @param {number} ply */
  const x = (ply) => 100 * ply / last;
  /** @param {number} ply */
  const y = (ply) => 100 - points[ply].chances;
  const curve = points.map((_, ply) => `${x(ply)},${y(ply)}`).join(' ');
  const cursor = html('i', {class: 'cursor'});
  fill(container,
      svg('svg', {'viewBox': '0 0 100 100', 'preserveAspectRatio': 'none', 'aria-hidden': true},
          svg('polygon', {points: `0,100 ${curve} 100,${y(points.length - 1)} 100,100`}),
          svg('path', {d: 'M0 50H100'})),
      cursor,
      points.map(({style}, ply) => style && html('i', {class: `dot ${style}`, style: `left:${x(ply)}%;top:${y(ply)}%`})));

  /** @param {MouseEvent} event */
  const chooseAt = ({clientX}) => {
    const {left, width} = container.getBoundingClientRect();
    choose(Math.round(last * (clientX - left) / width));
  };
  container.onclick = chooseAt;
  // A finger that moves is scrolling the page.
  container.onpointermove = (event) => event.pointerType === 'mouse' && event.buttons === 1 && chooseAt(event);
  return (ply) => cursor.style.left = `${x(ply)}%`;
}
