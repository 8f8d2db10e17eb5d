#!/usr/bin/env node
// Uses basil.js as a page would use Stockfish.js: as a Web Worker, from a server that sends no special headers.

import assert from 'node:assert/strict';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {Reader} from '../../tools/lib/page/browser.mjs';

const server = createServer(({url}, response) => {
  response.setHeader('Content-Type', url === '/basil.js' ? 'text/javascript' : 'text/html');
  response.end(url === '/basil.js' ? readFileSync(process.argv[2]) : '');
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const reader = await Reader.start('chromium');

// Sends the commands, and returns the first line that starts with `answer`.
const send = (commands, answer) => reader.page.evaluate((lines, start) => new Promise((resolve) => {
  globalThis.engine ??= new Worker('basil.js');
  globalThis.engine.onmessage = ({data}) => data.startsWith(start) && resolve(data);
  for (const line of lines) globalThis.engine.postMessage(line);
}), commands, answer);

try {
  await reader.page.goto(`http://127.0.0.1:${server.address().port}/`);
  assert.match(await send(['uci'], 'id name'), /Basil/);
  assert.equal(await send(['position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 'go depth 5'], 'bestmove'), 'bestmove a1a8');
  await send(['position startpos', 'go infinite'], 'info depth 12');
  assert.equal(await send(['isready'], 'readyok'), 'readyok');
  assert.match(await send(['stop'], 'bestmove'), /^bestmove [a-h][12][a-h][34]/);
  assert.deepEqual(reader.problems, []);
} finally {
  await reader.browser.close();
  server.close();
}
