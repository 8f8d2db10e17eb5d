#!/usr/bin/env node
// Analysing games and positions.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { journey } from './player.mjs';

const GAME =
  '[White "Ann"]\r\n[Black "Bob"]\r\n\r\n1. e4 {Best by\r\ntest} ({Or else} 1. d4 d5) e5 $2 2. Nf3 Nc6 1-0\r\n';

async function pgnOf(player) {
  if (!(await player.count('#more[open]'))) await player.click('#more > summary');
  return (await player.download('#download-game')).split('\n\n')[1].replaceAll('\n', ' ');
}

journey('a game is annotated, and no change is beyond undoing', ['desk', 'phone'], async (player) => {
  await player.visit('settings');
  await player.paste(GAME);
  await player.until('.moves', /^1e4Best by testOr else1\. d4d51…e5\?/);
  await player.click('.moves button', 'e4');
  assert.equal(await player.run(() => document.querySelector('#comment').value), 'Best by test');
  await player.move('c7c5');
  await player.enter('#comment', 'Sharp <b>');
  await player.click('#edit-move');
  await player.click('.glyph', '!?');
  await player.reload();
  await player.sees('pc5');
  await player.look('analysis');
  assert.match(await pgnOf(player), /e5 \$2 \( 1\.\.\. c5 \$5 \{Sharp <b>} \) 2\. Nf3 Nc6 1-0/);

  await player.click('.moves button', 'd5');
  // On a phone, the verdict's arrival moves the editor.
  await player.waitFor('.verdict');
  await player.click('#edit-move');
  await player.click('#promote');
  await player.click('#close-notice');
  assert.match(await pgnOf(player), /^1\. d4 \{Or else} \( 1\. e4 .*\) 1\.\.\. d5 \*/);
  await player.click('.moves button', 'e4');
  await player.click('#delete-move');
  assert.doesNotMatch(await player.text('.moves'), /e4/);
  await player.click('#notice-action');
  await player.click('.moves button', 'Nc6');
  await player.click('#promote');
  await player.until('.moves .result', /1–0/);
});

journey('each pasted position opens, and the last board is kept', ['desk'], async (player) => {
  await player.visit('analyse');
  await player.move('e2e4');
  await player.drag('g8f6', 'right');
  await player.waitFor('.arrow.drawn-G');
  await player.click('#more > summary');
  await player.enter('#pasted', '7k/8/6K1/8/8/8/8/R7 w');
  await player.click('#load');
  await player.sees('Kg6');
  await player.paste('r4rk1/8/8/8/8/8/8/R4RK1 w KQkq - 0 20');
  await player.sees('Kg1');
  assert.match(await player.text('#more'), /^(?!.*Chess960).*R4RK1 w - - 0 20/);
  await player.paste('8/8/8/8/8/8/8/K7 w - - 0 1');
  await player.until('main', /cannot be played.*king/);
  await player.goTo('analyse');
  await player.sees('Pe4');
  await player.waitFor('.arrow.drawn-G');
  await player.page.keyboard.down('Control');
  await player.move('e7e5');
  await player.press('z');
  await player.sees('pe7');
});

journey('the engine’s lines can be clicked while it thinks, and nothing else is guessed', ['desk'], async (player) => {
  await player.visit('analyse');
  await player.waitFor('.engine-line button');
  const { x, y } = await player.run(() =>
    document.querySelector('.engine-line button:nth-child(3)').getBoundingClientRect().toJSON(),
  );
  await player.page.mouse.move(x + 10, y + 10);
  await player.page.mouse.down();
  // The line may have changed, and its buttons moved, before the press held it.
  const plies = await player.run(
    () => [...document.querySelectorAll('.engine-line button')].findIndex((button) => button.matches(':active')) + 1,
  );
  assert.ok(plies > 1);
  const pressed = (await player.texts('.engine-line button')).slice(0, plies).map((label) => label.split(' ').at(-1));
  await sleep(1000);
  await player.page.mouse.up();
  assert.deepEqual(await player.texts('.moves button'), pressed);
  // The card may still move as its lines arrive, so the switch is not aimed at.
  await player.run(() => document.querySelector('#engine-on').click());
  // A setting takes effect once it is stored.
  await player.until('.engine-line', /^$/);
  await player.press('ArrowLeft');
  await player.waitFor('.chances-bar[aria-label$=unknown]');
  await player.click('#more > summary');
  await player.click('#evaluation > summary');
  await player.click('#worths');
  await player.until('.label', /\d\.\d/);
  await player.until('.term', /material/i);
});

journey('a position is set up by hand', ['desk', 'phone'], async (player) => {
  await player.visit('setup');
  await player.click('#setup-clear');
  for (const [piece, square] of [
    ['white king', 'g6'],
    ['white rook', 'a1'],
  ]) {
    await player.click(`[aria-label="${piece}"]`);
    await player.tapAt(await player.centreOf(square));
  }
  await player.click('#setup-done');
  await player.until('#notice', /king/);
  await player.reload();
  await player.click('[aria-label="black king"]');
  await player.tapAt(await player.centreOf('h8'));
  await player.look('setup');
  await player.click('#setup-done');
  await player.until('.engine-line', /^#11\. Ra8#/);
});
