// Keeps each part of the page's state in the browser's local storage.

import {say} from './controls.js';

const STORAGE_VERSION = 1;
const NOT_KEPT = 'so a reload will lose your latest work. Download it as PGN to keep it.';

let changedElsewhere = false;

/** @template T */
export class Stored {
  #key;
  /** @type {string | undefined} Why nothing may be written. */
  #refusal;

  /**
   * @param {string} name
   * @param {T} initial
   */
  constructor(name, initial) {
    this.#key = `basil.${name}`;
    this.state = initial;
    try {
      const text = localStorage.getItem(this.#key);
      const {version, state} = text === null ? {version: STORAGE_VERSION, state: initial} : JSON.parse(text);
      if (version === STORAGE_VERSION) this.state = /** @type {T} */ (state);
      else this.#refusal = `What is stored here needs a newer Basil. It is left as it is, ${NOT_KEPT}`;
    } catch {
      this.#refusal = `The browser’s storage is missing or damaged, ${NOT_KEPT}`;
    }
    if (this.#refusal) say(this.#refusal);
  }

  save() {
    if (this.#refusal || changedElsewhere) return;
    try {
      localStorage.setItem(this.#key, JSON.stringify({version: STORAGE_VERSION, state: this.state}));
    } catch {
      say(`The browser’s storage is full, ${NOT_KEPT}`);
    }
  }
}

// Another tab has gone on with the work. This one catches up before it is used again.
addEventListener('storage', ({key}) => changedElsewhere ||= Boolean(key?.startsWith('basil.')));
for (const type of ['focus', 'pointerdown', 'keydown']) addEventListener(type, () => changedElsewhere && location.reload());
