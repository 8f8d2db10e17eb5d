// Setting up the pieces by hand.

import {byId, fill, html} from '../lib/page/dom.js';
import {FILES, piecesAfter} from '../lib/page/moves.js';
import {field, onClick} from './controls.js';
import {START_FEN} from './core.js';
import {pieceIcon, pieceName, table} from './table.js';

// Each right, and the pieces that must be at home for it.
const CASTLINGS = {K: ['Ke1', 'Rh1'], Q: ['Ke1', 'Ra1'], k: ['ke8', 'rh8'], q: ['ke8', 'ra8']};

let chosenPiece = 'P';

/**
 * Shows the board being set up, and makes it and its panel change it.
 * @param {string} fen It need not be legal.
 * @param {boolean} flipped
 * @param {(fen: string) => void} change
 */
export function drawSetup(fen, flipped, change) {
  const pieces = piecesAfter(fen, []);
  const [, turn, castling] = fen.split(' ');
  const commit = () => {
    const ranks = [8, 7, 6, 5, 4, 3, 2, 1].map((rank) => [...FILES].map((file) => pieces.get(file + rank) ?? '1').join(''));
    const rights = Object.keys(CASTLINGS).filter((right) => field(`castle-${right}`).checked).join('');
    change(`${ranks.join('/').replace(/1+/g, (ones) => `${ones.length}`)} ${field('setup-turn').value} ${rights || '-'} - 0 1`);
  };
  table.show({position: {fen, legal: []}, flipped, onSquare: (square) => {
    const piece = chosenPiece;
    if (pieces.get(square) === piece) pieces.delete(square);
    else pieces.set(square, piece);
    commit();
  }});

  field('setup-turn').value = turn;
  field('setup-turn').onchange = commit;
  for (const [right, needed] of Object.entries(CASTLINGS)) {
    const box = field(`castle-${right}`);
    box.disabled = !needed.every((entry) => pieces.get(entry.slice(1)) === entry[0]);
    box.checked = !box.disabled && castling.includes(right);
    box.onchange = commit;
  }
  onClick({'setup-clear': () => change('8/8/8/8/8/8/8/8 w - - 0 1'), 'setup-start': () => change(START_FEN)});
}

/** The FEN without the castling rights that its pieces rule out. */
export const withPossibleCastling = (/** @type {string} */ fen) => fen.split(' ')
    .with(2, Object.keys(CASTLINGS).filter((right) => field(`castle-${right}`).checked).join('') || '-').join(' ');

fill(byId('palette'), [...'KQRBNPkqrbnp'].map((piece) => html('button', {
  'aria-label': pieceName(piece),
  'aria-pressed': piece === chosenPiece,
  'onclick': () => {
    chosenPiece = piece;
    for (const button of byId('palette').children) button.ariaPressed = String(button.ariaLabel === pieceName(piece));
  },
}, pieceIcon(piece))));
