// Shows what the address names: a place in a game, the examples of a kind of mistake, or else the overview.

import {byId} from '../../lib/page/dom.js';
import {bodyOf, headings, summary} from './data.js';
import {drawExamples} from './examples.js';
import {GameView} from './game.js';
import {drawGameList} from './game_list.js';
import {drawOverview} from './overview.js';
import {Place} from './place.js';

/** @type {GameView | undefined} */
let gameView;
/** @type {string | undefined} */
let listAddress;
/** @type {Map<string, {scroll: number, link: string | null}>} Where the reader left each list. */
const bookmarks = new Map();

/** @param {string} id */
function showOnly(id) {
  for (const view of document.querySelectorAll('main')) view.hidden = view.id !== id;
  byId('title').hidden = id !== 'overview';
  byId('links').hidden = id === 'overview';
  byId('previous-game').hidden = byId('next-game').hidden = id !== 'game';
  scrollTo(0, 0);
  byId(id).focus({preventScroll: true});
}

/**
 * @param {number} index
 * @param {string} address
 */
function showGame(index, address) {
  showOnly('game');
  for (const [id, heading] of Object.entries({'previous-game': headings[index - 1], 'next-game': headings[index + 1]})) {
    if (heading) byId(id).setAttribute('href', `#${heading.number}`);
    else byId(id).removeAttribute('href');
  }
  const place = new Place(headings[index], bodyOf(index));
  place.address = address;
  gameView = new GameView(place);
  gameView.draw();
}

/** @param {string} address */
function showList(address) {
  const id = drawExamples(address) ? 'examples' : 'overview';
  showOnly(id);
  listAddress = address;
  const bookmark = bookmarks.get(address);
  if (!bookmark) return;
  scrollTo(0, bookmark.scroll);
  [...byId(id).querySelectorAll('a')].find((link) => link.hash === bookmark.link)?.focus({preventScroll: true});
}

function route() {
  if (listAddress !== undefined) bookmarks.set(listAddress, {scroll: scrollY, link: location.hash});
  gameView = listAddress = undefined;
  const address = location.hash.slice(1);
  const index = headings.findIndex(({number}) => number === parseInt(address));
  if (index >= 0) showGame(index, address);
  else showList(address);
}

// Browsers limit how often this may be done, so it is skipped while a key repeats or the mouse drags.
function saveAddress() {
  // Once a link to another view has been followed, the address is that view's.
  if (gameView?.place.heading.number === parseInt(location.hash.slice(1)) && location.hash !== `#${gameView.place.address}`) {
    history.replaceState(null, '', `#${gameView.place.address}`);
  }
}

document.title = `Review of ${summary.title}`;
byId('title').textContent = summary.title;
byId('method').textContent = summary.method;
drawOverview();
drawGameList();
for (const button of byId('table').querySelectorAll('button')) button.onclick = () => gameView?.press(button.dataset.key ?? '');
addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !gameView?.press(event.key)) return;
  event.preventDefault();
  if (!event.repeat) saveAddress();
});
addEventListener('keyup', saveAddress);
addEventListener('click', saveAddress);
addEventListener('hashchange', route);
history.scrollRestoration = 'manual';
route();
