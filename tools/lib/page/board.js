// The picture of a board, in an SVG whose squares are 100 units wide.

import {fill, svg} from './dom.js';
import {FILES} from './moves.js';

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{from?: string, to?: string, style: string}} Arrow */
/**
 * @typedef {object} Scene
 * @property {import('./moves.js').Pieces} pieces
 * @property {boolean} flipped
 * @property {Arrow[]} arrows
 * @property {import('./moves.js').Move} [lastMove]
 * @property {{glyph: string, style: string}} [badge] It goes where the last move ended.
 * @property {{square?: string, style: string}[]} [marks] Squares to colour.
 * @property {string[]} [targets] Where the chosen piece can go.
 * @property {Record<string, string>} [labels] A short text for each of some squares.
 */

/**
 * @param {string} square
 * @param {boolean} flipped
 * @returns {Point}
 */
function cornerOf(square, flipped) {
  const [column, row] = [FILES.indexOf(square[0]), 8 - Number(square[1])];
  return {x: 100 * (flipped ? 7 - column : column), y: 100 * (flipped ? 7 - row : row)};
}

/**
 * The square under a pointer, if it is over the board.
 * @type {(board: Element, pointer: MouseEvent, flipped: boolean) => string | undefined}
 */
export function squareAt(board, {clientX, clientY}, flipped) {
  const {left, top, width} = board.getBoundingClientRect();
  const [column, row] = [clientX - left, clientY - top].map((pixels) => Math.floor(8 * pixels / width)).map((i) => flipped ? 7 - i : i);
  return FILES[column] && FILES[row] && FILES[column] + (8 - row);
}

/** @type {(corner: Point, style: string) => SVGElement} */
const tileShape = (corner, style) => svg('rect', {...corner, width: 100, height: 100, class: style});

/** @param {boolean} flipped */
function squareShapes(flipped) {
  return [...FILES].flatMap((file, column) => [1, 2, 3, 4, 5, 6, 7, 8].map((rank) => {
    const {x, y} = cornerOf(file + rank, flipped);
    const shade = (column + rank) % 2 ? 'dark' : 'light';
    return [
      tileShape({x, y}, shade),
      x === 0 && svg('text', {x: 5, y: y + 20, class: 'coordinate'}, `${rank}`),
      y === 700 && svg('text', {x: x + 85, y: 794, class: 'coordinate'}, file),
    ];
  }));
}

/** @type {(from: Point, to: Point, style: string) => SVGElement} */
function arrowShape(from, to, style) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(dx, dy) - 14;
  const neck = tip - 36;
  return svg('path', {
    class: `arrow ${style}`,
    d: `M20 -8H${neck}V-23L${tip} 0L${neck} 23V8H20z`,
    transform: `translate(${from.x + 50} ${from.y + 50}) rotate(${Math.atan2(dy, dx) * 180 / Math.PI})`,
  });
}

/** @type {(corner: Point, badge: {glyph: string, style: string}) => SVGElement} */
const badgeShape = ({x, y}, {glyph, style}) => svg('g',
    {class: `badge ${style}`, transform: `translate(${Math.min(x + 90, 778)} ${Math.max(y + 10, 22)})`},
    svg('circle', {r: 20}), svg('text', {y: 8}, glyph));

/**
 * @param {Element} board
 * @param {Scene} scene
 */
export function drawBoard(board, {pieces, lastMove, badge, arrows, flipped, marks = [], targets = [], labels = {}}) {
  /** @param {string} square */
  const corner = (square) => cornerOf(square, flipped);
  fill(board,
      squareShapes(flipped),
      [lastMove?.from, lastMove?.to].map((square) => square && tileShape(corner(square), 'moved')),
      marks.map(({square, style}) => square && tileShape(corner(square), style)),
      [...pieces].map(([square, piece]) => svg('use', {
        ...corner(square),
        'href': `#${piece.toLowerCase()}`,
        'class': piece === piece.toLowerCase() ? 'black-piece' : 'white-piece',
        'data-piece': piece + square,
      })),
      targets.map(corner).map(({x, y}) => svg('circle', {cx: x + 50, cy: y + 50, r: 15, class: 'target'})),
      arrows.map(({from, to, style}) => from && to && arrowShape(corner(from), corner(to), style)),
      Object.entries(labels).map(([square, text]) => svg('text', {x: corner(square).x + 97, y: corner(square).y + 22, class: 'label'}, text)),
      badge && lastMove?.to && badgeShape(corner(lastMove.to), badge));
}
