// Messages, form fields and downloads.

import {byId, html} from '../lib/page/dom.js';

/** @param {string} text An empty one takes the last message away. */
export function say(text) {
  byId('message-text').textContent = text;
  byId('message').hidden = !text;
}

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Gives buttons their actions. What an action throws is shown to the user.
 * @param {Record<string, () => unknown>} actions By the button's id.
 */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = (event) => attempt(event, action);
}

/**
 * @param {Event} event
 * @param {() => unknown} action
 */
export async function attempt(event, action) {
  event.preventDefault();
  say('');
  try {
    await action();
  } catch (error) {
    say(/** @type {Error} */ (error).message);
  }
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], {type: 'application/octet-stream'}));
  html('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
export async function textOf(file) {
  const MOST_BYTES = 20 << 20;
  if (/\.(zip|gz|zst|bz2|xz)$/i.test(file.name)) throw new Error(`${file.name} is compressed. Unpack it first.`);
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 20 MB.`);
  const text = await file.text();
  if (text.includes('\ufffd')) say(`${file.name} is not saved as UTF-8, so some letters in its names and comments cannot be shown.`);
  return text;
}
