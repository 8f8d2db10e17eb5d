import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shapesIn, toggled, withShapes, withWords, wordsIn } from './comments';
import { START_FEN, materialLead, movesAlong, piecesAfter, placementOf } from './moves';
import { AnnotatedGame } from './place';
import { addMoves, lineThrough, movesTo, nodeAddress, nodeAt, promote, removeMove, treeOfLine, withNode } from './tree';

const [e4, e5, d4, d5, Nf3, exd5] = ['e4 e2 Pe4', 'e5 e7 pe5', 'd4 d2 Pd4', 'd5 d7 pd5', 'Nf3 g1 Nf3', 'exd5 e4d5 Pd5'];
const mainLine = (tree) => movesTo(tree, lineThrough(tree, 0).at(-1));

// 1. e4 ({Or} 1. d4 d5) e5 1-0
function gameWithVariation() {
  const { tree, node } = addMoves({ ...treeOfLine(START_FEN, [e4, e5]), result: '1-0' }, 0, [d4, d5]);
  return withNode(tree, node - 1, { before: ['Or'] });
}

test('a piece keeps its identity as it moves and captures', () => {
  const pieces = piecesAfter(START_FEN, [e4, d5, exd5]);
  assert.equal(placementOf(pieces), 'rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR');
  assert.equal(pieces.get('d5').id, 'Pe2');
  assert.deepEqual(materialLead(pieces, 0), { taken: ['p'], points: 1 });
});

test('a king castles onto its rook, and to its square unless it could step there', () => {
  const [castling, step] = ['O-O f1h1 Kg1Rf1', 'Kg1 f1 Kg1'];
  assert.deepEqual(movesAlong([castling, step], { from: 'f1', to: 'h1' }), [castling]);
  assert.deepEqual(movesAlong([castling, step], { from: 'f1', to: 'g1' }), [step]);
  assert.deepEqual(movesAlong([castling], { from: 'f1', to: 'g1' }), [castling]);
});

test('a comment and a result stay with their lines', () => {
  const promoted = promote(gameWithVariation(), 4).tree;
  assert.deepEqual(mainLine(promoted), [d4, d5]);
  assert.deepEqual(promoted.nodes[1].comments, ['Or']);
  assert.equal(promoted.result, '*');
  const restored = promote(promoted, 4).tree;
  assert.deepEqual(mainLine(restored), [e4, e5]);
  assert.equal(restored.result, '1-0');
  assert.deepEqual(restored.nodes[2].comments, []);
});

test('deleting the main line loses its result, and deleting a variation does not', () => {
  const { tree } = removeMove(gameWithVariation(), 1);
  assert.deepEqual([mainLine(tree), tree.result, tree.nodes[1].comments], [[d4, d5], '*', ['Or']]);
  assert.equal(removeMove(gameWithVariation(), 3).tree.result, '1-0');
});

test('a move after the end of a finished game is a variation', () => {
  const { tree, node } = addMoves(gameWithVariation(), 2, [Nf3]);
  assert.deepEqual(mainLine(tree), [e4, e5]);
  assert.deepEqual(movesTo(tree, node), [e4, e5, Nf3]);
  assert.equal(addMoves(tree, 2, [Nf3]).tree, tree);
});

test('every node has an address that leads back to it', () => {
  const { tree } = addMoves(gameWithVariation(), 3, [e5, Nf3]);
  assert.deepEqual(
    [...tree.nodes.keys()].map((node) => nodeAddress(tree, node)),
    ['0', '1', '2', '0.1.0', '0.1.1', '0.1.0.1.0', '0.1.0.1.1'],
  );
  for (const node of tree.nodes.keys()) assert.equal(nodeAt(tree, nodeAddress(tree, node)), node);
  assert.equal(nodeAt(tree, '999'), 2);
});

test('wrapped words are read as written, and commands survive a change of words', () => {
  const comments = ['A long\nthought [%clk 0:05:00]'];
  assert.equal(wordsIn(comments), 'A long thought');
  assert.deepEqual(withWords(comments, 'Quick'), ['Quick [%clk 0:05:00]']);
});

test('shapes are stored as Lichess stores them, and drawing one twice rubs it out', () => {
  const shapes = [
    { color: 'G', from: 'e2', to: 'e4' },
    { color: 'R', from: 'f7', to: 'f7' },
  ];
  assert.deepEqual(withShapes([], shapes), ['[%cal Ge2e4]', '[%csl Rf7]']);
  assert.deepEqual(shapesIn(withShapes([], shapes)), shapes);
  assert.deepEqual(toggled(shapes, shapes[0]), [shapes[1]]);
});

test('a review stays with its moves, and its lines have addresses', () => {
  const lapse = { severity: 2, better: [d5, exd5], refutation: [Nf3], drawing: { line: [] } };
  const review = { body: { plies: [{}, { move: e4 }, { move: e5, lapse }] } };
  const game = new AnnotatedGame(promote(gameWithVariation(), 4).tree, review);
  const [node] = game.lapseNodes;
  assert.equal(game.labelAt(node), '1… e5??');
  const place = game.step(game.explore({ node, flipped: true }, 'better', 1), 5);
  assert.deepEqual(game.movesAt(place), [e4, d5, exd5]);
  assert.equal(game.addressOf(place), '0.1.1/black/better/2');
  assert.deepEqual(game.placeAt(game.addressOf(place).split('/'), false), place);
});
