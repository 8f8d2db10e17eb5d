#!/usr/bin/env node
// From a name on a chess site to reviews, habits, openings and puzzles.

import assert from 'node:assert/strict';
import { journey } from './player.mjs';

// Ann walks into the same fork in most games, and misses one in the last.
const WALKS_IN = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 h6 5. Nxf7 Qe7 6. Nxh8 1-0';
const MISSES = '1. e4 d5 2. exd5 Qxd5 3. Nc3 Qc6 4. h3 Nf6 0-1';
const game = (day, White, Black, moves) =>
  `[Event "Rated game"]\n[Date "2026.03.0${day}"]\n[White "${White}"]\n[Black "${Black}"]\n\n${moves}\n\n`;
const GAMES = [
  game(9, 'Ann', 'Bob', MISSES),
  ...[8, 7, 6, 5, 4].map((day) => game(day, `Rival${day}`, 'Ann', WALKS_IN)),
];

/** Answers in place of both sites, and returns the list of what was asked. */
async function mockSites({ page }) {
  const replies = {
    'https://lichess.org/api/games/user/ann?max=30&clocks=true&opening=true': GAMES.join(''),
    'https://api.chess.com/pub/player/ann/games/archives': JSON.stringify({
      archives: ['https://api.chess.com/month'],
    }),
    'https://api.chess.com/month': JSON.stringify({
      games: [GAMES[0], game(1, 'Ann', 'Cy', '1. d4 d5 1/2-1/2')].map((pgn) => ({ pgn, rules: 'chess' })),
    }),
  };
  const asked = [];
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    if (!request.url().startsWith('http')) return request.continue();
    asked.push(request.url());
    request.respond({ body: replies[request.url()], headers: { 'Access-Control-Allow-Origin': '*' } });
  });
  return asked;
}

async function fetchGames(player) {
  const asked = await mockSites(player);
  await player.visit('');
  await player.look('welcome');
  await player.enter('#site-name', 'ann');
  assert.deepEqual(asked, []);
  await player.click('button', 'Fetch games');
  await player.until('#notice', /Added 6 games/);
  await player.click('#close-notice');
  await player.look('games');
  await player.reload();
  await player.click('#add-games');
  await player.choose('#site', '1');
  await player.click('button', 'Fetch games');
  await player.until('#notice', /Added 1 game\. Your library already had one/);
  await player.click('#close-notice');
  assert.equal(asked.length, 3);
  await player.page.waitForSelector('#reviewing', { hidden: true, timeout: 90_000 });
  assert.equal(await player.count('#games .accuracy'), 14);
}

async function readReview(player) {
  await player.click('#games a', 'Rival8');
  await player.until('.story', /turned/);
  await player.click('.moves button', 'h6');
  await player.until('.verdict', /4… h6\?\??(Blunder|Mistake).*Nxf7/);
  assert.ok(await player.seesWhole('.board'));
  await player.click('.show-reason');
  await player.sees('Nf7');
  await player.look('reason');
  await player.reload();
  await player.until('.detour', /What could follow/);
  await player.click('.detour button');
  await player.look('review');
  await player.click('[data-key=ArrowLeft]');
  await player.move('d7d5');
  await player.until('.verdict', /4… d5Variation/);
  await player.waitFor('.engine-line button');
  await player.enter('#comment', 'Next time');
  await player.click('.verdict button', 'Back to the game');
  await player.reload();
  await player.press('ArrowRight');
  await player.until('.verdict', /4… h6/);
  assert.match(await player.text('.variation'), /4… d5Next time/);
  await player.run(() => history.back());
  await player.waitFor('#games');
}

async function seeProgress(player) {
  await player.goTo('progress');
  await player.until('#habits', /^1\. .* in 5 games/);
  await player.look('habits');
  await player.click('#habits .example');
  await player.until('.verdict', /h6/);
  await player.run(() => history.back());
  await player.click('#habits a');
  await player.waitFor('#practise-kind');
  await player.look('examples');
  await player.click('.tabs a', 'Openings');
  await player.until('#branches', /2 games1\. e41 game1 lost1\. d41 game1 drawn/);
  await player.click('.tabs button', 'As Black');
  await player.click('.branch');
  await player.reload();
  await player.until('#branches', /1… e55 games5 lost/);
  await player.look('openings');
}

async function practise(player) {
  await player.goTo('practise');
  await player.choose('#puzzle-kind', 'Material not taken');
  await player.until('#puzzle', /Find a better move for White.*h3/);
  await player.look('puzzle');
  await player.move('a2a3');
  await player.until('#puzzle', /Not a3/);
  assert.doesNotMatch(await player.text('#puzzle'), /Bb5/);
  await player.click('#try-again');
  assert.equal(await player.count('#show-solution'), 0);
  await player.click('#hint');
  await player.until('#puzzle', /Move the white bishop on f1/);
  await player.waitFor('#show-solution');
  await player.reload();
  await player.move('f1b5');
  await player.until('#puzzle', /Keep going/);
  await player.click('#hint');
  await player.until('#puzzle', /Keep going.*Move the white \w+ on [a-h][1-8]\./);
  // The solution may take the queen later, but taking it at once is good too.
  await player.move((await player.pieces()).includes('qb5') ? 'c3b5' : 'b5c6');
  await player.until('#puzzle', /Solved/);
  await player.click('#remove-puzzle');
  await player.until('#notice', /Removed the puzzle/);
  assert.doesNotMatch(await player.text('#puzzle-kind'), /Material not taken/);
}

journey('a player is coached from their own games', ['desk', 'phone'], async (player) => {
  await fetchGames(player);
  await readReview(player);
  await seeProgress(player);
  await practise(player);
});

journey('the page can reach no other site', ['desk'], async (player) => {
  const asked = await mockSites(player);
  await player.visit('');
  assert.equal(await player.run(() => fetch('http://127.0.0.1:9/').catch(() => 'refused')), 'refused');
  assert.deepEqual(asked, []);
  assert.match(player.problems.splice(0).join(), /Content Security Policy/);
});
