#!/usr/bin/env node
// Playing against Basil.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { journey } from './player.mjs';

async function startGame(player, { fen, clock, rating, coach = false }) {
  await player.visit(fen ? `play/from/${encodeURIComponent(fen)}` : 'play/new');
  if (clock) await player.choose('#time-control', clock);
  if (rating) await player.choose('#rating', rating);
  if ((await player.count('#coach:checked')) !== Number(coach)) await player.click('#coach');
  await player.click('#start-game');
  await player.until('#status', /Your move/);
}

const moves = (player) => player.texts('.moves button');
const secondsLeft = async (player) =>
  (await player.texts('.clock'))
    .at(-1)
    .split(':')
    .reduce((minutes, seconds) => 60 * minutes + Number(seconds));

journey('a coached game is played, kept and reviewed', ['desk', 'phone'], async (player) => {
  await player.visit('play');
  await player.look('new-game');
  await startGame(player, {
    fen: 'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2',
    clock: '600+5',
    coach: true,
  });
  await player.move('g2g4');
  await player.until('#status', /g4 is a blunder.*mate in 1 by Qh4#/);
  await player.look('coach');
  await player.reload();
  await player.until('#status', /g4 is a blunder/);
  await player.click('#take-back');
  await player.sees('Pg2');
  await player.click('#hint');
  await player.until('#status', /Try /);
  await player.move('e2e4');
  await player.until('.moves', /e4\w/);
  await player.until('#status', /Your move/);
  await player.look('play');

  await player.click('#resign');
  await player.until('#status', /Black wins by resignation/);
  await player.click('#notice-action');
  await player.until('#status', /Your move/);
  await player.click('#new-game');
  await player.click('#start-game');
  await player.sees('Pf2');
  await player.goTo('games');
  await player.click('#games a', '');
  await player.goTo('games');
  await player.until('#games', /Under way.*Under way/);
  await player.click('#games a:last-child');
  await player.sees('Pf3');
  await player.click('#resign');
  await player.click('#close-notice');
  await player.click('#review-game');
  await player.waitFor('.accuracy');
});

journey('a promotion waits for the choice', ['desk', 'small', 'sideways'], async (player) => {
  await startGame(player, { fen: '7k/P5pp/8/8/8/8/8/K7 w - - 0 1' });
  await player.move('a7a8');
  await player.waitFor('.promotion');
  await player.look('promotion');
  assert.deepEqual(await moves(player), []);
  await player.click('[aria-label="white rook"]');
  await player.until('#status', /You win by mate/);
  await player.sees('Ra8');
});

journey('the keyboard alone plays a game, and a premove is played at once', ['desk'], async (player) => {
  await startGame(player, { rating: '0' });
  await player.page.focus('.board');
  await player.press('Enter', 'ArrowUp', 'ArrowUp', 'Enter');
  await player.sees('Pe4');
  await player.move('g1f3');
  assert.equal(await player.count('.premove'), 2);
  await player.sees('Nf3');
  await player.until('#status', /Your move/);
  await player.page.type('#typed-move', 'Ke3\n');
  await player.until('#notice', /Ke3 is not a legal move/);
  await player.enter('#typed-move', 'd4');
  await player.press('Enter');
  await player.until('.moves', /3d4/);
});

journey('the clock is not refunded, and Basil does not lose while the tab sleeps', ['desk'], async (player) => {
  await startGame(player, { clock: '60+0', rating: '0' });
  await player.move('e2e4');
  await player.until('.moves', /e4\w/);
  await player.until('.clock.running', /0:56/);
  const other = await player.anotherTab('play');
  await other.until('#status', /Your move/);
  assert.ok((await secondsLeft(other)) <= 57);
  await player.page.bringToFront();
  await player.until('#status', /goes on in another tab/);
  await player.reload();
  await player.until('#status', /Your move/);
  assert.ok((await secondsLeft(player)) <= 57);

  await player.move('g1f3');
  // Five minutes pass in an instant.
  await player.run(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 300_000;
  });
  await sleep(300);
  await player.until('#status', /Your move/);
  assert.equal((await moves(player)).length, 4);
});
