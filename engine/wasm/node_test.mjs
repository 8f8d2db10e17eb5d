#!/usr/bin/env node
// Uses basil.js as Node.js programs use Stockfish.js.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {on} from 'node:events';
import {copyFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {Worker} from 'node:worker_threads';

const path = `${process.env.TEST_TMPDIR}/basil.js`;
copyFileSync(process.argv[2], path);
const MATE = 'position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo depth 5';
const bestMove = (listen) => new Promise((resolve) => listen((line) => line.startsWith('bestmove') && resolve(line)));

const replies = execFileSync('node', [path], {input: `uci\nsetoption name Hash value 4096\n${MATE}\n`}).toString();
assert.match(replies, /name Threads type spin default 1 min 1 max 1\n/);
assert.match(replies, /Hash is unchanged.* 1 to 1024\n/);
assert.doesNotMatch(replies, /Syzygy/);
assert.match(replies, /bestmove a1a8/);

// This program's own argument would be an unknown command, and waiting for its input would never end.
const required = createRequire(import.meta.url)(path)();
required.postMessage(`setoption name Skill Level value 19\n${MATE}`);
assert.equal(await bestMove((listener) => required.onmessage = listener), 'bestmove a1a8');
process.exitCode = 7;
required.terminate();

const imported = await (await import(path)).default();
imported.sendCommand(MATE);
assert.equal(await bestMove(imported.addMessageListener), 'bestmove a1a8');
assert.equal(process.stdin.listenerCount('data'), 0);
assert.equal(process.exitCode, 7);

const worker = new Worker(path);
worker.postMessage(MATE);
for await (const [line] of on(worker, 'message')) if (line === 'bestmove a1a8') break;
worker.postMessage('quit');
process.exitCode = 0;
