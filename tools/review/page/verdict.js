// The card that says what was wrong with a move.

import {fill, html} from '../../lib/page/dom.js';
import {drawMoveList} from '../../lib/page/move_list.js';
import {COLORS, summary} from './data.js';

const UNHURRIED = 2;
const KEY_HINT = 'Step with ← and →. N and P go to the next and previous mistake, B plays the better line and R the refutation.';

/** @param {import('./place.js').Place} place */
function costText({plies, ply, numbering}) {
  const mover = numbering.mover(ply);
  const both = [plies[ply - 1], plies[ply]];
  const [before, after] = both.map(({chances}) => Math.round(mover ? 100 - chances : chances));
  // Once the game is decided, only the score still moves.
  if (before === after) return `Score ${both[0].score} → ${both[1].score}`;
  return `${COLORS[mover]}’s chances ${before}% → ${after}%`;
}

/** @param {import('./data.js').Lapse} lapse */
function kindText({cause, pace}) {
  const hurried = pace !== null && pace !== UNHURRIED;
  return summary.causes[cause].name + (hurried ? ` · ${summary.paces[pace].name}` : '');
}

/**
 * Returns a function that marks how far the reader is along the card's lines.
 * @param {HTMLElement} card
 * @param {import('./place.js').Place} place
 * @param {(kind: string, shown: number) => void} explore
 */
export function drawVerdict(card, place, explore) {
  const {ply, numbering} = place;
  const {score, lapse, comment} = place.plies[ply];
  const severity = place.severityAt(ply);
  const merit = place.meritAt(ply);
  // Commands such as [%clk 0:05:00] are for programs.
  const words = comment?.replace(/\[%[^[\]]*]/g, '').trim();
  const lines = place.lines.map(({kind, name, fork, moves}) => {
    const list = html('div', {});
    const listed = moves.map(({san}, i) => ({ply: i + 1, label: numbering.label(fork + i + 1, san, i === 0)}));
    const mark = drawMoveList(list, listed, (shown) => explore(kind, shown));
    return {kind, mark, row: html('div', {class: `line ${kind}`}, html('b', {}, name), list)};
  });
  card.className = `card ${severity?.style ?? (merit ? 'better' : '')}`;
  fill(card,
      html('h1', {}, ply === 0 ? 'Start' : place.labelAt(ply),
          severity && html('span', {class: 'chip'}, severity.name),
          merit && html('span', {class: 'chip'}, merit.name),
          html('span', {class: 'score', title: 'The score for White'}, score)),
      lapse && html('p', {class: 'kind faint'}, html('b', {}, kindText(lapse)), ` · ${costText(place)}`),
      lapse && html('p', {class: 'reason'}, lapse.reason),
      merit && html('p', {}, merit.sentence),
      ply === 0 && place.story && html('p', {class: 'story'}, place.story),
      lines.map(({row}) => row),
      words && html('p', {class: 'comment faint'}, words),
      ply === 0 && html('p', {class: 'faint'}, KEY_HINT));
  return () => {
    for (const {kind, mark} of lines) mark(place.detour?.line.kind === kind ? place.detour.shown : 0);
  };
}
