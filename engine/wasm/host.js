// Connects the engine to a Web Worker's messages, or to standard input and output under Node.js.
// Emscripten puts this file at the start of basil.js.

/* global Module, FS, NODEFS, ENVIRONMENT_IS_NODE, process, require, setImmediate */

let unread = '';
let inputHasEnded = false;
/** @type {(value?: unknown) => void} */
let wakeEngine = () => {};
/** @type {() => void} Wakes the engine as soon as the events that are waiting have been handled. */
let wakeEngineSoon;

/** @param {string} line */
function receiveLine(line) {
  unread += `${line}\n`;
  wakeEngine();
}

/**
 * Returns the lines that have arrived, or null after the last.
 * @param {boolean} wait
 */
Module.takeLines = async (wait) => {
  if (!unread && !inputHasEnded) {
    await new Promise((resolve) => {
      wakeEngine = resolve;
      if (!wait) wakeEngineSoon();
    });
  }
  const lines = unread;
  unread = '';
  return inputHasEnded && !lines ? null : lines;
};

// Lets EvalFile and BookFile name the machine's files.
function mountFiles() {
  const files = require('node:fs');
  for (const name of files.readdirSync('/')) {
    if (['dev', 'proc'].includes(name) || !files.statSync(`/${name}`, {throwIfNoEntry: false})?.isDirectory()) continue;
    FS.mkdirTree(`/${name}`);
    FS.mount(NODEFS, {root: `/${name}`}, `/${name}`);
  }
  FS.chdir(process.cwd());
}

function useStandardStreams() {
  wakeEngineSoon = () => setImmediate(wakeEngine);
  if (process.platform !== 'win32') Module.preRun = [mountFiles];
  if (process.argv.length > 2) return;
  require('node:readline').createInterface({input: process.stdin}).on('line', receiveLine).on('close', () => {
    inputHasEnded = true;
    wakeEngine();
  });
  Module.onExit = () => process.stdin.destroy();
}

function useMessages() {
  // A timer would wait for four milliseconds.
  const {port1, port2} = new MessageChannel();
  port1.onmessage = () => wakeEngine();
  wakeEngineSoon = () => port2.postMessage(null);
  onmessage = ({data}) => receiveLine(String(data));
  Module.print = (/** @type {string} */ line) => postMessage(line);
  Module.onExit = () => close();
}

if (ENVIRONMENT_IS_NODE) useStandardStreams();
else useMessages();
