import assert from 'node:assert/strict';
import { test } from 'node:test';
import { START_FEN } from '../lib/page/moves';
import { treeOfLine } from '../lib/page/tree';
import { SITES } from './games/sites';
import {
  awaitsCoach,
  clockText,
  leftAfter,
  lostByPlayer,
  newMatch,
  outcomeText,
  takenBack,
  withPlayedMove,
} from './play/match';
import { answered, nextPuzzle } from './practise/deck';
import { branchesAfter } from './progress/opening_tree';

const [e4, e5, c5, d4, Nf3] = ['e4 e2 Pe4', 'e5 e7 pe5', 'c5 c7 pc5', 'd4 d2 Pd4', 'Nf3 g1 Nf3'];
const DAY = 86_400_000;

const matchAfter = (moves, terms = {}) =>
  moves.reduce(
    (match, move) => withPlayedMove(match, move),
    newMatch(
      treeOfLine(START_FEN),
      { color: 0, elo: 1200, timeControl: '60+2', coach: false, ...terms },
      '2026.01.01',
      '',
    ),
  );
const spending = (match, milliseconds) => ({ ...match, play: { ...match.play, left: leftAfter(match, milliseconds) } });

test('the increment starts with the clocks, and a takeback restores them', () => {
  const opened = matchAfter([e4, e5]);
  assert.deepEqual(opened.play.left, [60_000, 60_000]);
  const moved = withPlayedMove(spending(opened, 5000), Nf3);
  assert.deepEqual(moved.play.left, [57_000, 60_000]);
  assert.deepEqual(moved.tree.nodes[3].comments, ['[%clk 0:00:57]']);
  assert.deepEqual(takenBack(moved).play.left, [55_000, 60_000]);
  assert.equal(takenBack(opened).tree.nodes.length, 1);
  assert.equal(takenBack(matchAfter([e4], { color: 1 })), undefined);
});

test('the player can lose on time, and Basil cannot', () => {
  assert.equal(leftAfter(matchAfter([e4, e5]), DAY)[0], 0);
  assert.ok(leftAfter(matchAfter([e4, e5, Nf3]), DAY)[1] > 0);
  assert.equal(outcomeText(lostByPlayer(matchAfter([e4]), 'time')), 'Black wins on time');
  assert.deepEqual([3_600_000, 61_000, 9_990].map(clockText), ['1:00:00', '1:01', '0:09.9']);
});

test('the coach judges only the player’s moves', () => {
  assert.deepEqual(
    [[], [e4], [e4, e5]].map((moves) => awaitsCoach(matchAfter(moves, { coach: true }))),
    [false, true, false],
  );
});

test('a solved puzzle waits three times as long each time, and a missed one waits for three others', () => {
  const twice = answered(answered({}, true, 0), true, 0);
  assert.deepEqual([twice.due, answered(twice, false, DAY)], [3 * DAY, { streak: 0, due: 0 }]);
  const due = [{ id: 'new' }, { id: 'missed', streak: 0 }];
  const next = (...ids) =>
    nextPuzzle(
      due,
      ids.map((id) => ({ id, missed: id === 'missed' })),
    ).id;
  assert.equal(next('missed', 'a', 'b'), 'new');
  assert.equal(next('missed', 'a', 'b', 'c'), 'missed');
  assert.equal(next('missed', 'a', 'b', 'c', 'missed', 'd', 'e', 'f'), 'new');
});

test('skipping goes through the whole deck', () => {
  const due = [...'abcdef'].map((id) => ({ id }));
  const turns = [];
  while (turns.length < 7) turns.push({ id: nextPuzzle(due, turns).id, missed: false });
  assert.equal(turns.map(({ id }) => id).join(''), 'abcdefa');
});

test('the opening tree counts results from the player’s side', () => {
  const games = [
    [[e4, c5], '0-1'],
    [[e4, e5], '1-0'],
    [[e4, c5, Nf3], '1/2-1/2'],
    [[d4], '0-1'],
    [[], '0-1'],
  ].map(([moves, result]) => ({ firstMoves: moves.join(), result }));
  assert.deepEqual(branchesAfter(games, 1, [e4]), [
    { move: c5, games: 2, results: [1, 1, 0] },
    { move: e5, games: 1, results: [0, 0, 1] },
  ]);
});

async function fetched(site, count, reply, onWait = assert.fail) {
  globalThis.fetch = async (url) => reply(url);
  const texts = [];
  for await (const text of site.games({ name: 'Ann', count, signal: new AbortController().signal, onWait }))
    texts.push(text);
  return texts;
}

test('Lichess’s games come whole, however the stream is cut', async () => {
  const pgn = '[Event "é"]\n\n1. e4 *\n\n\n[Event "b"]\n\n1. d4 *\n\n\n';
  const bytes = () => ReadableStream.from([...Buffer.from(pgn)].map((byte) => Uint8Array.of(byte)));
  const texts = await fetched(SITES[0], 5, () => new Response(bytes()));
  assert.deepEqual(
    texts.map((text) => text.trim()),
    ['[Event "é"]\n\n1. e4 *', '[Event "b"]\n\n1. d4 *'],
  );
  await assert.rejects(
    fetched(SITES[0], 5, () => new Response('', { status: 404 })),
    /Lichess has no player called Ann/,
  );
});

test('Chess.com’s games come newest first, without variants, and after a minute’s pause when it asks', async ({
  mock,
}) => {
  mock.timers.enable({ apis: ['setTimeout'] });
  const game = (pgn, rules = 'chess') => ({ pgn, rules });
  const replies = {
    archives: { archives: ['a/1', 'a/2', 'a/3'] },
    2: { games: [game('w'), game('x')] },
    3: { games: [game('y'), game('no', 'bughouse'), game(undefined), game('z')] },
  };
  let paused = false;
  const reply = (url) => (paused ? Response.json(replies[url.split('/').at(-1)]) : new Response('', { status: 429 }));
  const onWait = () => queueMicrotask(() => ((paused = true), mock.timers.tick(60_000)));
  assert.deepEqual(await fetched(SITES[1], 3, reply, onWait), ['z\n\ny', 'x']);
});
