// Connects the engine to whatever has loaded basil.js, in the ways that Stockfish.js can be used.
// Emscripten puts this file after its own code, which defines loadEngine.

/* global loadEngine, module, process, require, setImmediate */

const UNDER_NODE = typeof process === 'object' && Boolean(process.versions?.node);

/**
 * Calls `wake` as soon as the events that are waiting have been handled.
 * @type {(wake: () => void) => void}
 */
const soon = UNDER_NODE ? setImmediate : (wake) => {
  // A timer would wait for four milliseconds.
  const {port1, port2} = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    wake();
  };
  port2.postMessage(null);
};

/**
 * Lets EvalFile and BookFile name the machine's files.
 * @param {EngineModule} engine
 */
function mountFiles({FS}) {
  const files = require('node:fs');
  for (const name of files.readdirSync('/')) {
    if (['dev', 'proc'].includes(name) || !files.statSync(`/${name}`, {throwIfNoEntry: false})?.isDirectory()) continue;
    FS.mkdirTree(`/${name}`);
    FS.mount(FS.filesystems.NODEFS, {root: `/${name}`}, `/${name}`);
  }
  FS.chdir(process.cwd());
}

/**
 * Returns a function that takes the engine's input, a line at a time, and then null.
 * @param {(line: string) => void} print
 * @param {(status: number) => void} finish
 * @param {string[]} commands As on the command line. With any, it reads no input.
 * @returns {(line: string | null) => void}
 */
function startEngine(print, finish, commands = []) {
  let unread = '';
  let inputHasEnded = false;
  let wake = () => {};
  /** @type {typeof process.exitCode} */
  let hostsExitCode;
  loadEngine({
    // Emscripten sets the exit code as soon as the engine first waits.
    onRuntimeInitialized: () => UNDER_NODE && (hostsExitCode = process.exitCode),
    postRun: [() => UNDER_NODE && (process.exitCode = hostsExitCode)],
    arguments: commands,
    preRun: UNDER_NODE && process.platform !== 'win32' ? [mountFiles] : [],
    print,
    finish: (status) => soon(() => finish(status)),
    async takeLines(wait) {
      if (!unread && !inputHasEnded) {
        await new Promise((resolve) => {
          wake = () => resolve(null);
          if (!wait) soon(wake);
        });
      }
      const lines = unread;
      unread = '';
      return inputHasEnded && !lines ? null : lines;
    },
  });
  return (line) => {
    if (line === null) inputHasEnded = true;
    else unread += `${line}\n`;
    wake();
  };
}

// For `require`, `import` and a script tag. Each call makes an engine, which can be used at once or awaited.
function Basil() {
  /** @type {Set<(line: string) => void>} */
  const listeners = new Set();
  // The host's code must not run inside the engine's, where an exception would end it.
  const send = startEngine((line) => queueMicrotask(() => {
    for (const listener of [engine.onmessage, engine.listener, handle.onmessage, handle.listener, ...listeners]) listener?.(line);
  }), () => {});
  /** @type {EngineHandle} */
  const engine = {
    postMessage: (line) => send(String(line)),
    sendCommand: (line) => send(String(line)),
    addMessageListener: (listener) => listeners.add(listener),
    removeMessageListener: (listener) => listeners.delete(listener),
    terminate: () => send('stop\nquit'),
  };
  const handle = Object.assign(Promise.resolve(engine), engine);
  return handle;
}

function serveStandardStreams() {
  const commands = process.argv.slice(2);
  const send = startEngine((line) => process.stdout.write(`${line}\n`), (status) => {
    process.exitCode = status;
    if (commands.length === 0) process.stdin.destroy();
  }, commands);
  if (commands.length === 0) require('node:readline').createInterface({input: process.stdin}).on('line', send).on('close', () => send(null));
}

/** @param {import('node:worker_threads').MessagePort} port */
function serveParentThread(port) {
  const send = startEngine((line) => port.postMessage(line), () => port.close());
  port.on('message', (line) => send(String(line)));
}

function serveWebWorker() {
  const send = startEngine((line) => postMessage(line), () => close());
  onmessage = ({data}) => send(String(data));
}

if (typeof module === 'object') module.exports = Basil;
else Object.assign(globalThis, {Basil});
if (UNDER_NODE && require.main === module) {
  const {parentPort} = require('node:worker_threads');
  if (parentPort) serveParentThread(parentPort);
  else serveStandardStreams();
} else if ('importScripts' in globalThis) {
  serveWebWorker();
}
