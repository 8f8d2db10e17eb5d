#!/usr/bin/env node
// What the library keeps, and what it does with things that are old, damaged or missing.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { journey } from './player.mjs';

const [games, storage1, storage2] = process.argv.slice(3).map((path) => readFileSync(path, 'utf8'));

async function checkReleasedLibrary(player) {
  await player.goTo('games');
  await player.until('#list-actions', /these 7 games/);
  assert.equal(await player.count('img'), 0);
  await player.click('#games a', 'Anderssen');
  await player.click('[data-key=n]');
  await player.until('.verdict', /3… Qh4\+\?!.*Best was Nf6, followed by Nc3 c6 d4 Nxe4/);
  await player.goTo('play');
  await player.goTo('analyse');
  await player.sees('Ra8');
  await player.goTo('practise');
  await player.click('#practise-all');
  await player.move('g7g6');
  await player.until('#puzzle', /Solved: g6.*Allows mate in 1/);
  await player.goTo('games');
  await player.click('.tabs button', 'Played');
  await player.click('#list-actions summary');
  assert.match(
    await player.download('button', 'Download PGN'),
    /(?=.*1\. d4 d5 0-1)(?=.*1\. a8=R# \{\[%clk 0:01:00]} 1-0)/s,
  );
}

journey('version 1 of the storage migrates whole, and only once', ['desk'], async (player) => {
  await player.visit('');
  await player.run((text) => {
    for (const [key, value] of Object.entries(JSON.parse(text)))
      localStorage.setItem(key, value.replace(/"due":\d+/, '"due":9e12'));
  }, storage1);
  await player.reload();
  await player.reload();
  await player.goTo('settings');
  await player.until('#own-names', /Bot "B"/);
  await checkReleasedLibrary(player);
});

journey('a backup restores, and adds nothing twice', ['desk', 'phone'], async (player) => {
  await player.visit('settings');
  await player.drop('backup.jsonl', storage2);
  await player.until('#notice', /^Restored 7 games that your library did not have\.$/);
  await player.click('#close-notice');
  await player.look('settings');
  const backup = await player.download('#back-up');
  assert.deepEqual(backup.trim().split('\n').map(JSON.parse), storage2.trim().split('\n').map(JSON.parse));
  await player.drop('cut.jsonl', backup.replaceAll('\n', '\r\n').slice(0, 3000));
  await player.until('#notice', /Restored 0 games.*cut\.jsonl, line \d+: this line is damaged.*cut short/);
  await player.reload();
  await checkReleasedLibrary(player);
});

journey('two tabs both keep their work', ['desk'], async (player) => {
  await player.visit('');
  const other = await player.anotherTab('');
  await other.paste('[White "Ann"]\n1. e4 e5 1-0');
  await other.sees('Pe2');
  await player.page.bringToFront();
  await player.drop('club.pgn', games);
  await player.until('#notice', /Added 4 games.*club\.pgn, line \d+: illegal move.*Atomic/);
  await player.click('#close-notice');
  await player.click('#games a', 'Ann');
  await player.move('d2d4');
  await other.page.bringToFront();
  await other.until('.variation', /d4/);
  await other.move('c2c4');
  await player.page.bringToFront();
  await player.until('.variation', /c4/);
  assert.equal(await player.count('#undo'), 0);
  await other.page.bringToFront();
  await other.reload();
  await other.until('.variation', /d4.*c4/);
  await other.click('#more > summary');
  await other.click('#delete-game');
  await other.until('#list-actions', /these 4 games/);
  await other.click('#notice-action');
  await other.until('#list-actions', /these 5 games/);
});

journey('a damaged record is set aside, and the rest opens', ['desk'], async (player) => {
  await player.visit('');
  await player.drop('backup.jsonl', storage2);
  await player.until('#notice', /Restored/);
  await player.run(
    () =>
      new Promise((resolve) => {
        indexedDB.open('basil').onsuccess = ({ target }) => {
          const stores = target.result.transaction(['games', 'pgns'], 'readwrite');
          stores.objectStore('games').put({ id: 'odd', facts: 7 });
          stores.objectStore('pgns').getAll().onsuccess = ({ target: { result } }) =>
            stores
              .objectStore('pgns')
              .put({ id: result.find(({ pgn }) => pgn.includes('Anderssen')).id, pgn: '1. Ke9' });
          stores.oncomplete = resolve;
        };
      }),
  );
  await player.reload();
  await player.until('#notice', /damaged, and has been set aside/);
  await player.click('#close-notice');
  await player.click('#games a', 'Anderssen');
  await player.until('main', /not in your library/);
  await player.goTo('settings');
  await player.until('#storage', /6 games.*damaged: 3 records/);
});

journey('a bad file gets a message in a player’s words', ['desk'], async (player) => {
  await player.visit('');
  for (const [name, text, message] of [
    ['games.zip', 'PK', /games\.zip is compressed/],
    ['notes.txt', 'Dear diary, today was long.', /No games were found.*notes\.txt/],
    ['partie.pgn', '1. Sf3 d5 *', /partie\.pgn, line 1.*English letters/],
    ['photo.png', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0', /photo\.png (is not a file of|holds no) chess games/],
    ['empty.pgn', '', /empty\.pgn/],
  ]) {
    await player.drop(name, text);
    await player.until('#notice', message);
    assert.doesNotMatch(await player.text('#notice'), /--/);
  }
});

journey(
  'a file in another encoding waits for a choice, and a download of a changed game is known',
  ['desk'],
  async (player) => {
    await player.visit('');
    const path = `${process.env.TEST_TMPDIR}/club.pgn`;
    writeFileSync(path, '[White "Müller"]\n[Black "Bob"]\n\n1. e4 *', 'latin1');
    await (await player.page.$('#files')).uploadFile(path);
    await player.click('#notice-action', 'Western European');
    await player.until('.player', /Müller/);
    await player.enter('#comment', 'Mine');
    await player.click('#more > summary');
    await player.drop('again.pgn', await player.download('#download-game'));
    await player.goTo('games');
    await player.until('#list-actions', /this game/);
  },
);

journey('a browser without SIMD gets a message', ['desk'], async (player) => {
  await player.page.evaluateOnNewDocument(
    () => (WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError('SIMD'))),
  );
  await player.visit('');
  await player.until('main', /cannot run in this browser/);
  player.problems.length = 0;
});

journey('a browser without storage says so, and goes on working', ['desk'], async (player) => {
  await player.page.evaluateOnNewDocument(
    () =>
      (IDBFactory.prototype.open = () => {
        throw new DOMException('', 'SecurityError');
      }),
  );
  await player.visit('');
  await player.until('#notice', /storage is switched off/);
  await player.paste('1. e4 e5 *');
  await player.until('.moves', /e4e5/);
});
