#!/usr/bin/env node
// Plays, analyses, reviews and practises in basil.html, opened from disk. Screenshots go to Bazel's test outputs.

import assert from 'node:assert/strict';
import {readFileSync, realpathSync} from 'node:fs';
import {Reader} from '../lib/page/browser.mjs';

const [browserName, page, games, releasedStorage] = process.argv.slice(2);
const PAGE = `file://${realpathSync(page)}`;
const DESKTOP = {width: 1200, height: 780};
const PHONE = {width: 390, height: 844, hasTouch: true, isMobile: true};
const reader = await Reader.start(browserName);

const until = (selector, pattern) => reader.page.waitForFunction(
    (wanted, source) => new RegExp(source).test(document.querySelector(wanted).textContent), {}, selector, pattern.source);
const has = async (piece) => (await reader.pieces()).includes(piece);
const screenshot = (name) => reader.page.screenshot({path: `${process.env.TEST_UNDECLARED_OUTPUTS_DIR}/${name}.png`});

async function open(tab, screen = DESKTOP) {
  await reader.open(`${PAGE}#${tab}`, screen);
  await reader.waitFor(`#${tab}-panel`);
}

async function enter(selector, text) {
  await reader.run((wanted, value) => document.querySelector(wanted).value = value, selector, text);
}

function centreOf(square, flipped = false) {
  return reader.run((name, turned) => {
    scrollTo(0, 0);
    const {x, y, width} = document.querySelector('#board').getBoundingClientRect();
    const [column, row] = [name.charCodeAt(0) - 97, 8 - name[1]].map((i) => (turned ? 7 - i : i) + 0.5);
    return [x + width * column / 8, y + width * row / 8];
  }, square, flipped);
}

async function drag(from, to, flipped) {
  const {mouse} = reader.page;
  await mouse.move(...await centreOf(from, flipped));
  await mouse.down();
  await mouse.move(...await centreOf(to, flipped), {steps: 3});
  await mouse.up();
}

async function type(move) {
  await reader.page.type('#typed-move', `${move}\n`);
  await reader.run(() => document.activeElement.blur());
}

async function startFrom(fen) {
  await reader.page.select('#start', 'position');
  await enter('#start-fen', fen);
  await reader.click('#start-game');
}

// What the page would save, when the button is pressed.
async function downloadBy(button) {
  await reader.run(() => {
    URL.createObjectURL = (blob) => (globalThis.saved = blob) && '';
    HTMLAnchorElement.prototype.click = () => {};
  });
  await reader.click(button);
  return reader.run(() => globalThis.saved.text());
}

async function checkPlay() {
  await open('play');
  await drag('e2', 'e4');
  await until('#played-moves', /^1\. e4\w+/);
  await open('play');
  assert.ok(await has('Pe4'));
  await reader.click('#hint');
  await until('#play-status', /^Try/);
  assert.equal(await reader.count('.arrow.better'), 1);
  await reader.click('#take-back');
  assert.ok(await has('Pe2'));

  await reader.run(() => document.querySelector('#board').focus());
  await reader.press('ArrowLeft', 'Enter');
  assert.equal(await reader.count('.target'), 2);
  await reader.press('ArrowUp', 'ArrowUp', 'Enter');
  await until('#played-moves', /^1\. d4\w+/);
  await type('Ke5');
  assert.match(await reader.text('#message'), /illegal/);
  await reader.click('#resign');
  assert.equal(await reader.text('#play-status'), 'Black wins by resignation.');

  await reader.page.select('#start', 'chess960');
  await reader.page.select('#color', '1');
  await reader.page.select('#time-control', '60+0');
  await reader.click('#start-game');
  await until('#played-moves', /^1\./);
  assert.equal(await reader.text('#near-side'), 'You1:00');
  const saved = await downloadBy('#download-games');
  assert.match(saved, /1\. d4 \S+ 0-1[^]*\[Variant "Chess960"\][^]*%clk 0:01:00/);
}

async function checkAFinishedGameGoesToReview() {
  await open('play');
  await startFrom('7k/8/8/8/8/8/8/K7 x');
  assert.ok(await reader.seesWhole('#message'));
  await startFrom('7k/P5pp/8/8/8/8/8/K7 w');
  await drag('a7', 'a8');
  await reader.click('#promotion [aria-label="white rook"]');
  assert.equal(await reader.text('#play-status'), 'White wins by mate.');
  await reader.click('#review-game');
  await reportFrame().then((frame) => frame.waitForSelector('#moves button', {visible: true}));
}

async function checkAnalysis() {
  await open('analyse');
  await enter('#pasted', '1. e4 {<b>best</b>} e5 2. Nf3 *');
  await reader.click('#load');
  await reader.page.focus('#flip');
  await reader.press('ArrowRight');
  assert.equal(await reader.run(() => document.querySelector('#comment').value), '<b>best</b>');
  await drag('c7', 'c5');
  assert.deepEqual(await reader.texts('#tree button'), ['1. e4', 'e5', '(1… c5)', '2. Nf3']);
  await until('#depth', /Depth \d\d/);
  assert.equal(await reader.count('.engine-line'), 3);
  assert.match(await reader.text('#outcomes'), /^White wins \d+%, draw \d+%, Black wins \d+%$/);
  assert.match(await reader.text('#terms'), /mobility/);
  await reader.click('#worths');
  assert.equal(await reader.count('.label'), 30);
  await until('#depth', /Depth \d\d/);
  await screenshot('analyse');

  await reader.click('#promote');
  await open('analyse');
  assert.ok(await has('pc5'));
  assert.match(await downloadBy('#download-analysis'), /1\. e4 \{<b>best<\/b>\} 1\.\.\. c5 \( 1\.\.\. e5 2\. Nf3 \) \*/);
  await reader.click('#delete-move');
  assert.deepEqual(await reader.texts('#tree button'), ['1. e4', 'e5', '2. Nf3']);
}

async function checkSetUpByTouch() {
  await open('analyse', PHONE);
  await reader.click('#set-up');
  await reader.click('#setup-clear');
  await reader.click('#setup-done');
  assert.match(await reader.text('#message'), /king/);
  await reader.click('#close-message');
  for (const [piece, square] of [['white king', 'g6'], ['black king', 'h8'], ['white rook', 'a1']]) {
    await reader.click(`#palette [aria-label="${piece}"]`);
    await reader.page.touchscreen.tap(...await centreOf(square));
  }
  await reader.click('#setup-done');
  await until('#engine-lines', /^#11\. Ra8#/);
  for (const square of ['a1', 'a8']) await reader.page.touchscreen.tap(...await centreOf(square));
  assert.equal(await reader.text('#outcomes'), '1-0 by mate');
}

async function reportFrame() {
  return (await reader.waitFor('#report iframe')).contentFrame();
}

async function checkReview() {
  await open('review');
  await reader.click('#review-input summary');
  await reader.page.select('#effort', '1000000');
  await (await reader.page.$('#files')).uploadFile(realpathSync(games));
  await until('#review-status', /review\.pgn: 0 of 4/);
  await reader.click('#stop-review');
  await open('review');
  assert.match(await reader.text('#review-status'), /of 4 reviewed, stopped/);

  await reader.click('#review-input summary');
  await reader.page.select('#effort', '20000');
  await enter('#games-pasted', readFileSync(games, 'utf8'));
  await reader.click('#review-pasted');
  await until('#review-status', /4 of 4 reviewed/);
  await open('review');
  const frame = await reportFrame();
  await (await frame.waitForSelector('#games a[href="#2"]')).click();
  await (await frame.waitForSelector('#lapses .blunder', {visible: true})).click();
  assert.match(await frame.$eval('#verdict', (card) => card.textContent), /Allows mate in 1 by Qxf7#/);
  assert.equal(await reader.count('img'), 0);
  await screenshot('review');

  await reader.page.select('#player', 'Bot "B"; bm e4');
  await until('#review-status', /1 of 1 reviewed/);
  assert.match(await downloadBy('#download-annotated'), /Nf6 \$4/);
}

async function checkPractice() {
  await open('practise');
  assert.match(await reader.text('#puzzle-status'), /^Black played Nf6 here/);
  await drag('a7', 'a6', true);
  await until('#puzzle-status', /^Not a6\. Allows mate in 1 by Qxf7#/);
  assert.ok(await has('Qf7'));
  await screenshot('practise');
  await open('practise');
  assert.equal(await reader.text('#puzzle-count'), '1 due, of 1');
  // Theory has two sound answers.
  await type('Qe7');
  await until('#puzzle-status', /^Yes/);
  await reader.click('#next-puzzle');
  await reader.click('#practise-all');
  await type('g6');
  await until('#puzzle-status', /^Yes/);
  assert.match(await downloadBy('#download-puzzles'), /\(\s3\.\.\.\sNf6\s\{Allows/);
}

async function checkLooks() {
  for (const scheme of ['light', 'dark']) {
    await reader.page.emulateMediaFeatures([{name: 'prefers-color-scheme', value: scheme}]);
    await open('play', PHONE);
    for (const tab of ['play', 'analyse', 'review', 'practise']) {
      await reader.click(`nav [href="#${tab}"]`);
      await reader.waitFor(`#${tab}-panel`);
      await screenshot(`phone-${tab}-${scheme}`);
      assert.deepEqual(await reader.cutOffTexts(), [], tab);
      assert.deepEqual(await reader.faintTexts(), [], tab);
      assert.deepEqual(await reader.smallerThan(44, 'a, button, select, label'), [], tab);
    }
  }
}

// From another page, so that this one cannot save over it.
async function store(entries) {
  await reader.open(`file://${realpathSync(releasedStorage)}`, DESKTOP);
  await reader.run((wanted) => {
    localStorage.clear();
    Object.assign(localStorage, wanted);
  }, entries);
}

async function checkStorage() {
  await store(JSON.parse(readFileSync(releasedStorage, 'utf8')));
  await open('play');
  assert.equal(await reader.text('#play-status'), 'White wins by mate.');
  await open('analyse');
  assert.match(await reader.text('#tree'), /Ra8#/);
  await open('review');
  await reportFrame();
  await open('practise');
  assert.equal(await reader.text('#puzzle-count').then((text) => text.split(', ')[1]), 'of 1');

  const newer = '{"version":2,"state":null}';
  await store({'basil.play': newer});
  await open('play');
  assert.match(await reader.text('#message'), /needs a newer Basil/);
  await type('e4');
  assert.equal(await reader.run(() => localStorage['basil.play']), newer);

  await store({filler: 'x'.repeat((5 << 20) - 20)});
  await open('play');
  assert.match(await reader.text('#message'), /storage is full/);
}

try {
  await checkPlay();
  await checkAFinishedGameGoesToReview();
  await checkAnalysis();
  await checkSetUpByTouch();
  await checkReview();
  await checkPractice();
  await checkLooks();
  await checkStorage();
  assert.deepEqual(reader.problems, []);
} catch (error) {
  await screenshot('failure');
  console.error(reader.problems, await reader.text('#message'));
  throw error;
} finally {
  await reader.browser.close();
}
