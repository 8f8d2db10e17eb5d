#!/usr/bin/env node
// Reviews testdata/review.pgn and uses the page as a reader would, on screens from a
// desktop's to a phone's. Screenshots go to Bazel's test outputs.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { Reader, SCREENS } from '../../lib/page/browser.mjs';

const [browserName, review, games] = process.argv.slice(2);
const scratch = process.env.TEST_TMPDIR;
const CLUB_GAME = `[White "Zoë Łukasiewicz-Featherstonehaugh, the Younger"]
[Black "A Player With A Very Long Name Indeed"]
[Event "The Open Championship of the Northern and Western Counties"]
[Opening "Barnes Opening: Fool's Mate"]
[TimeControl "600"]

1. f3 {[%clk 0:10:00]} e5 2. g4 {[%clk 0:09:59]} Qh4# 0-1

`;

execFileSync(review, [games, '-', `--out=${scratch}`, '--nodes=10000', '--threads=1'], { input: CLUB_GAME.repeat(20) });
execFileSync(review, ['-', `--out=${scratch}/player`, '--nodes=1000', `--player=${CLUB_GAME.split('"')[1]}`], {
  input: CLUB_GAME.repeat(5),
});
const PAGE = `file://${scratch}/index.html`;
const reader = await Reader.start(browserName);

const verdict = () => reader.text('.verdict');
const isDisabled = async (key) => (await reader.count(`[data-key=${key}][aria-disabled=true]`)) === 1;

async function openGame(number) {
  await reader.click('.brand');
  await reader.click(`#games a[href="#${number}"]`);
  await reader.waitFor('.verdict');
  assert.match(await verdict(), /^Start/);
}

async function checkOverview() {
  assert.deepEqual((await reader.texts('#games .event')).slice(0, 5).map(parseFloat), [1, 2, 5, 6, 7]);
  assert.ok((await reader.texts('#games .name')).includes('</script><img src=x onerror=alert(1)>'));
  assert.equal(await reader.count('img'), 0);
  assert.equal(await reader.count('#habits'), 0);
  assert.match(await reader.text('#causes'), /Mate allowed/);
  const counts = (await reader.texts('#causes b')).map(Number);
  assert.ok(new Set(counts).size > 1);
  assert.deepEqual(
    counts,
    [...counts].sort((a, b) => b - a),
  );
  await reader.click('summary');
  assert.match(await reader.text('details'), /Games skipped: 2.*illegal move/);
  assert.match(
    await reader.text('#openings'),
    /Barnes Opening \(1\. f3 e5 2\. g4 Qh4#\)\+0 =0 −20[\d.]+Goes wrong with \d\. \w+ in 20 of 20/,
  );
  assert.match(await reader.text('#paces'), /In haste/);
  for (const [words, found] of [
    ['anderssen', 1],
    ['zoe lukasiewicz', 20],
    ['', 24],
  ]) {
    await reader.click('.filter');
    await reader.run(() => document.activeElement.select());
    await reader.press('Backspace', ...words);
    assert.equal(await reader.count('#games a'), found);
  }
}

async function checkHabits(name, screen) {
  await reader.open(`file://${scratch}/player/index.html`, screen);
  assert.match(await reader.text('#habits'), /^1\. Overlooking the opponent's mates5 times in 5 games/);
  await reader.checkLooks(`${name}-habits`);
  await reader.click('#habits .example');
  await reader.waitFor('.verdict');
  assert.match(await verdict(), /^2\. g4\?\?/);
}

async function checkExamples() {
  await reader.click('#causes a[href="#cause/0"]');
  await reader.waitFor('#examples a');
  assert.match(await reader.text('h1'), /^Mate allowed/);
  await reader.click('#examples a[href="#7/3"]');
  await reader.waitFor('.verdict');
  assert.match(await verdict(), /^2\. g4\?\?.*Mate allowed · In haste/);
}

async function checkPlacesAreKept() {
  await reader.click('.brand');
  const link = '#games a[href="#26"]';
  await reader.click(link);
  await reader.waitFor('.verdict');
  await reader.click('nav [href="#"]');
  await reader.waitFor(link);
  assert.ok(await reader.seesWhole(`${link}:focus .result`));

  await openGame(2);
  await reader.press('End', 'p', 'f', 'b', 'ArrowRight');
  const seen = async () => [
    await reader.pieces(),
    await reader.text('.player:last-child'),
    await reader.text('.detour'),
  ];
  const before = await seen();
  await reader.reload();
  assert.deepEqual(await seen(), before);
  await reader.click('[aria-label="Next game"]');
  await reader.waitFor('[aria-label="Previous game"][href="#2"]');
  await reader.run(() => history.back());
  await reader.waitFor('.detour');
  assert.deepEqual(await seen(), before);
}

async function checkDetour() {
  await openGame(2);
  await reader.press('End');
  await reader.click('[data-key=p]');
  assert.ok(await isDisabled('n'));
  await reader.press('b');
  assert.ok(await reader.seesWhole('.detour'));
  await reader.press('End');
  assert.equal(await reader.count('.line.better button:last-child[aria-current]'), 1);
  await reader.press('Home');
  assert.match(await reader.text('.detour'), /Better line, not the game/);
  assert.ok((await reader.pieces()).includes('Qh5'));
  await reader.click('.detour button');
  assert.ok((await reader.pieces()).includes('nf6'));
  assert.equal(await reader.count('.detour'), 0);
}

async function checkStepping() {
  await openGame(2);
  await reader.press('ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  assert.ok((await reader.pieces()).includes('Bc4'));
  assert.deepEqual(await reader.texts('.comment'), ['Before the moves', '<b>Aims</b> at f7']);
  await reader.press('End', 'ArrowRight');
  assert.match(await verdict(), /^4\. Qxf7#Best move/);
  await reader.press('p');
  assert.match(await verdict(), /^3… Nf6\?\?Blunder.*Allows mate in 1 by Qxf7#/);
  assert.deepEqual([await reader.count('.arrow.blunder'), await reader.count('.arrow.better')], [1, 1]);
  await reader.press('b');
  assert.ok((await reader.pieces()).includes('ng8'));
  await reader.press('ArrowLeft');
  assert.ok((await reader.pieces()).includes('nf6'));
  await reader.press('r');
  assert.ok((await reader.pieces()).includes('Qf7'));
  await reader.press('Escape');
  await reader.click('[data-key=Home]');
  await reader.click('[data-key=ArrowRight]');
  assert.match(await verdict(), /^1\. e4/);
  await reader.click('[data-key=f]');
  assert.match(await reader.text('.player:last-child'), /^Bot "B"/);
}

async function checkStoryAndNamedPieces() {
  await openGame(2);
  assert.match(await reader.text('.story'), /^The game turned at 3\.\.\. Nf6/);
  await openGame(1);
  let named = 0;
  while (!(await isDisabled('n'))) {
    await reader.press('n');
    if (!/^(Leaves|Puts) the \w+ on/.test(await reader.text('.reason'))) continue;
    assert.ok((await reader.count('.board .named')) > 0);
    ++named;
  }
  assert.ok(named > 0);
}

async function checkSpecialMoves() {
  await openGame(5);
  await reader.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  assert.deepEqual(await reader.pieces(), ['Kg1', 'Pc6', 'Pg2', 'Ph2', 'Rh1', 'kc8', 'pg7', 'ph7', 'rd8']);
  await reader.press('End', 'ArrowLeft', 'ArrowLeft');
  assert.match(await verdict(), /^25\. --/);
  assert.ok((await reader.pieces()).includes('Nd8'));
  await reader.press('End');
  assert.deepEqual(await reader.pieces(), ['Kg1', 'Pg2', 'Ph3', 'Rf1', 'kd8', 'pg7', 'ph7']);
  await reader.click('[aria-label="Next game"]');
  await reader.waitFor('[aria-label="Previous game"][href="#5"]');
  assert.equal(await reader.count('.moves button'), 0);
  await reader.press('ArrowRight', 'n', 'b');
  assert.equal((await reader.pieces()).length, 32);
}

async function checkGraphAndLists() {
  await openGame(1);
  assert.ok(await reader.seesWhole('.board'));
  await reader.click('.graph');
  assert.match(await verdict(), /^(11…|12\.) /); // The middle of 45 plies.
  await reader.click('.moves [data-node="45"]');
  assert.match(await verdict(), /^23\. Be7#/);
  assert.ok(await reader.seesWhole('.board'));
  await reader.click('.tabs button', 'Mistakes');
  await reader.click('.lapses .blunder');
  assert.match(await verdict(), /Blunder/);
  assert.ok(await reader.seesWhole('.board'));
  for (await reader.press('Home'); !(await isDisabled('n')); await reader.press('n')) {
    assert.doesNotMatch(await verdict(), / (\d+%) → \1/);
  }
}

// Only Chromium lets a test swipe, or choose dark colours.
async function checkTouchInTheDark() {
  await reader.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await reader.open(`${PAGE}#1`, SCREENS.phone);
  const start = await reader.run(() => {
    const graph = document.querySelector('.graph');
    graph.scrollIntoView({ block: 'end' });
    return { y: graph.getBoundingClientRect().y + 40, scroll: graph.parentElement.scrollTop };
  });
  const finger = await reader.page.touchscreen.touchStart(200, start.y);
  for (let step = 1; step <= 5; ++step) await finger.move(200 + step, start.y - 25 * step);
  await finger.end();
  assert.ok((await reader.run(() => document.querySelector('.notes').scrollTop)) > start.scroll);
  assert.match(await verdict(), /^Start/);
  await reader.press('n', 'b');
  await reader.checkLooks('dark');
}

try {
  for (const [name, device] of Object.entries(SCREENS).reverse()) {
    // Firefox cannot pretend to be a phone.
    const screen = browserName === 'chromium' ? device : { width: device.width, height: device.height };
    await checkHabits(name, screen);
    await reader.open(PAGE, screen);
    await reader.checkLooks(`${name}-overview`);
    await checkOverview();
    await checkExamples();
    await reader.checkLooks(`${name}-long-names`);
    await checkPlacesAreKept();
    await checkStepping();
    await checkDetour();
    await checkStoryAndNamedPieces();
    await checkSpecialMoves();
    await checkGraphAndLists();
    await reader.checkLooks(`${name}-game`);
  }
  if (browserName === 'chromium') await checkTouchInTheDark();
  assert.deepEqual(reader.problems, []);
} finally {
  await reader.browser.close();
}
