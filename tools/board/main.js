// The four tabs, and what they share.

import {byId} from '../lib/page/dom.js';
import {AnalyseMode} from './analyse.js';
import {attempt, onClick, say} from './controls.js';
import {PlayMode, USER_NAME} from './play.js';
import {PractiseMode} from './practise.js';
import {ReviewMode} from './review.js';
import {engine} from './engine_worker.js';

/** @typedef {{enter(): void, leave(): void, flip?(): void, step?(change: number): void}} Mode */

/** @type {Record<string, number>} */
const STEP_KEYS = {Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity};

const practise = new PractiseMode();
const review = new ReviewMode({practise: (source, puzzles) => practise.deck.add(source, puzzles)});
/** @type {AnalyseMode} */
const analyse = new AnalyseMode({play: (fen) => {
  play.offerPosition(fen);
  openTab('play');
}});
const play = new PlayMode({
  review: (text) => {
    const reviewing = review.review([{name: 'Your game', text}], USER_NAME);
    openTab('review');
    return reviewing;
  },
  analyse: (pgn) => {
    analyse.read(pgn);
    openTab('analyse');
  },
});
/** @type {Record<string, Mode>} */
const MODES = {play, analyse, review, practise};
/** @type {Mode | undefined} */
let mode;

/** @param {string} name */
function openTab(name) {
  if (mode === MODES[name]) return;
  mode?.leave();
  engine.stop();
  mode = MODES[name];
  if (location.hash) location.hash = name;
  else history.replaceState(null, '', `#${name}`);
  document.body.dataset.tab = name;
  for (const link of document.querySelectorAll('nav a')) link.ariaCurrent = link.getAttribute('href') === `#${name}` ? 'page' : null;
  for (const other of Object.keys(MODES)) byId(`${other}-panel`).hidden = other !== name;
  byId('table').hidden = !mode.flip;
  scrollTo(0, 0);
  mode.enter();
}

function openTabOfAddress() {
  const name = location.hash.slice(1);
  openTab(Object.hasOwn(MODES, name) ? name : 'play');
}

onClick({'flip': () => mode?.flip?.(), 'close-message': () => say('')});
for (const [key, change] of Object.entries(STEP_KEYS)) byId(key).onclick = () => mode?.step?.(change);
addEventListener('keydown', (event) => {
  const typing = event.target instanceof Element && event.target.matches('input:not([type=checkbox]), textarea, select');
  if (typing || event.altKey || event.ctrlKey || event.metaKey || !mode?.step) return;
  if (event.key in STEP_KEYS) mode.step(STEP_KEYS[event.key]);
  else if (event.key === 'f') mode.flip?.();
  else return;
  event.preventDefault();
});
addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
addEventListener('drop', (event) => {
  const files = [...event.dataTransfer?.files ?? []];
  if (files.length === 0) return;
  openTab('review');
  attempt(event, () => review.reviewFiles(files));
});
addEventListener('unhandledrejection', ({reason}) => say(reason.message));
addEventListener('hashchange', openTabOfAddress);
openTabOfAddress();
