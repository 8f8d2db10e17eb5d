// The board: a map from squares such as "e4" to FEN letters, and its picture.

const FILES = 'abcdefgh';

function piecesOfFen(fen) {
  const cells = fen.split(' ')[0].replaceAll('/', '').replace(/\d/g, (count) => '.'.repeat(count));
  const placed = [...cells].map((piece, i) => [FILES[i % 8] + (8 - (i >> 3)), piece]);
  return new Map(placed.filter(([, piece]) => piece !== '.'));
}

/** Reads a move as page_data.cc writes it. A null move has no squares. */
function parseMove(text) {
  const [san, removed = '', added = ''] = text.split(' ');
  const emptied = removed.match(/../g) ?? [];
  const placed = (added.match(/.../g) ?? []).map((entry) => [entry.slice(1), entry[0]]);
  const [from, rook] = emptied;
  const landing = placed[0]?.[0];
  // In Chess960 a king may castle without moving.
  return {san, emptied, placed, from, to: landing === from ? rook : landing};
}

function piecesAfter(fen, moves) {
  const pieces = piecesOfFen(fen);
  for (const {emptied, placed} of moves) {
    for (const square of emptied) pieces.delete(square);
    for (const [square, piece] of placed) pieces.set(square, piece);
  }
  return pieces;
}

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

/** `arrows` are moves with a style; `severity` puts a badge on `lastMove`. */
function drawBoard(board, {pieces, lastMove, severity, arrows, flipped}) {
  const corner = (square) => {
    const [column, row] = [FILES.indexOf(square[0]), 8 - square[1]];
    return {x: 100 * (flipped ? 7 - column : column), y: 100 * (flipped ? 7 - row : row)};
  };
  const tile = (square, style) => svg('rect', {...corner(square), width: 100, height: 100, class: style});
  const squares = [...FILES].flatMap((file, column) => [1, 2, 3, 4, 5, 6, 7, 8].map((rank) => {
    const {x, y} = corner(file + rank);
    const shade = (column + rank) % 2 ? 'dark' : 'light';
    return [
      tile(file + rank, shade),
      x === 0 && svg('text', {x: 5, y: y + 20, class: `on-${shade}`}, `${rank}`),
      y === 700 && svg('text', {x: x + 85, y: 794, class: `on-${shade}`}, file),
    ];
  }));
  const figure = ([square, piece]) => svg('use', {
    ...corner(square),
    'href': `#${piece.toLowerCase()}`,
    'class': piece === piece.toLowerCase() ? 'black-piece' : 'white-piece',
    'data-piece': piece + square,
  });
  const badge = ({x, y}) => svg('g',
      {class: `badge ${severity.style}`, transform: `translate(${Math.min(x + 90, 778)} ${Math.max(y + 10, 22)})`},
      svg('circle', {r: 20}), svg('text', {y: 8}, severity.glyph));
  fill(board,
      squares,
      lastMove?.from && [tile(lastMove.from, 'moved'), tile(lastMove.to, 'moved')],
      [...pieces].map(figure),
      arrows.map(({from, to, style}) => from && arrowShape(corner(from), corner(to), style)),
      severity && badge(corner(lastMove.to)));
}
