#!/usr/bin/env node
// Reviews testdata/review.pgn and uses the page as a reader would, at a desktop's
// width and a phone's. Screenshots go to Bazel's test outputs.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {Chromium} from './chromium.mjs';

const [review, games] = process.argv.slice(2);
const {TEST_TMPDIR: scratch, TEST_UNDECLARED_OUTPUTS_DIR: outputs} = process.env;
const SCREENS = {desktop: {width: 1200, height: 780}, phone: {width: 390, height: 844, mobile: true}};

execFileSync(review, [games, `--out=${scratch}`, '--nodes=10000', '--threads=1']);
const browser = await Chromium.start(`${scratch}/profile`);

const texts = (selector) =>
  browser.run((wanted) => [...document.querySelectorAll(wanted)].map((element) => element.textContent), selector);
const count = async (selector) => (await texts(selector)).length;
const verdict = async () => (await texts('#verdict')).join();
const pieces = () =>
  browser.run(() => [...document.querySelectorAll('[data-piece]')].map((use) => use.dataset.piece).sort());

async function openGame(number) {
  await browser.click('.brand');
  await browser.click(`#games a[href="#${number}"]`);
  await browser.waitUntilVisible('#verdict');
  assert.match(await verdict(), /^Start/);
}

async function checkOverview() {
  assert.deepEqual(await texts('#games .number'), ['1', '2', '5', '6']);
  assert.ok((await texts('#games .name')).includes('</script><img src=x onerror=alert(1)>'));
  assert.equal(await count('img'), 0);
  assert.match((await texts('#causes')).join(), /Mate allowed/);
  await browser.click('#skipped summary');
  assert.match((await texts('#skipped')).join(), /Games skipped: 2/);
  await browser.click('#filter');
  await browser.send('Input.insertText', {text: 'anderssen'});
  assert.deepEqual(await texts('#games .number'), ['1']);
  await browser.run(() => document.execCommand('undo'));
}

async function checkStepping() {
  await openGame(2);
  await browser.press('ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  assert.ok((await pieces()).includes('Bc4'));
  assert.deepEqual(await texts('.comment'), ['<b>Aims</b> at f7']);
  await browser.press('End', 'ArrowRight');
  assert.match(await verdict(), /^4\. Qxf7#/);
  await browser.press('p');
  assert.match(await verdict(), /^3… Nf6\?\?Blunder.*Allows mate in 1 by Qxf7#/);
  assert.deepEqual([await count('.arrow.blunder'), await count('.arrow.better')], [1, 1]);
  await browser.press('b');
  assert.ok((await pieces()).includes('ng8'));
  await browser.press('ArrowLeft');
  assert.ok((await pieces()).includes('nf6'));
  await browser.press('r');
  assert.ok((await pieces()).includes('Qf7'));
  await browser.click('[data-key=Home]');
  await browser.click('[data-key=ArrowRight]');
  assert.match(await verdict(), /^1\. e4/);
  await browser.click('[data-key=f]');
  assert.match((await texts('#near-side')).join(), /^Bot "B"/);
}

async function checkSpecialMoves() {
  await openGame(5);
  await browser.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  assert.deepEqual(await pieces(), ['Kg1', 'Pc6', 'Pg2', 'Ph2', 'Rh1', 'kc8', 'pg7', 'ph7', 'rd8']);
  await browser.press('End', 'ArrowLeft', 'ArrowLeft');
  assert.match(await verdict(), /^25\. --/);
  assert.ok((await pieces()).includes('Nd8'));
  await browser.press('End');
  assert.deepEqual(await pieces(), ['Kg1', 'Pg2', 'Ph3', 'Rf1', 'kd8', 'pg7', 'ph7']);
  await browser.click('#next-game');
  await browser.waitUntilVisible('#previous-game[href="#5"]');
  assert.equal(await count('#moves button'), 0);
  await browser.press('ArrowRight', 'n', 'b');
  assert.equal((await pieces()).length, 32);
}

async function checkGraphAndLists() {
  await openGame(1);
  await browser.click('#graph');
  assert.match(await verdict(), /^(11…|12\.) /);  // The middle of 45 plies.
  await browser.click('#moves [data-ply="45"]');
  assert.match(await verdict(), /^23\. Be7#/);
  await browser.click('#lapses .blunder');
  assert.match(await verdict(), /Blunder/);
}

async function checkLayout(name, {width}) {
  await browser.run(() => scrollTo(0, 0));
  await browser.screenshot(`${outputs}/${name}.png`);
  assert.ok(await browser.run(() => document.documentElement.scrollWidth) <= width, `${name} is too wide`);
}

try {
  for (const [name, screen] of Object.entries(SCREENS)) {
    await browser.open(`file://${scratch}/index.html`, screen);
    await checkOverview();
    await checkLayout(`${name}-overview`, screen);
    await checkStepping();
    await checkSpecialMoves();
    await checkGraphAndLists();
    await checkLayout(`${name}-game`, screen);
  }
  assert.deepEqual(browser.problems, []);
} finally {
  await browser.close();
}
