// A game with variations. Node 0 is the start, and a node's first child is its main continuation.

import {Numbering, parseMove} from '../lib/page/moves.js';
import {ask} from './core.js';

/** @typedef {import('./core.js').CoreMove & {parent: number, comments?: string[]}} TreeNode */
/** @typedef {{fen: string, chess960: boolean, tags: string[][], result: string, nodes: TreeNode[]}} Tree */

/** @type {(fen: string, moves?: import('./core.js').CoreMove[]) => Tree} */
export const treeOfLine = (fen, moves = []) => ({
  fen, chess960: false, tags: [], result: '*',
  nodes: [{uci: '', text: ''}, ...moves].map((move, i) => ({...move, parent: i - 1})),
});

/** @type {(tree: Tree) => string} */
export const pgnOf = (tree) => ask('writeTree', tree);

/** @type {(tree: Tree) => number[][]} */
export function childrenOf({nodes}) {
  /** @type {number[][]} */
  const children = nodes.map(() => []);
  for (const [i, {parent}] of nodes.entries()) children[parent]?.push(i);
  return children;
}

/**
 * The nodes from the first move to `node`.
 * @type {(tree: Tree, node: number) => number[]}
 */
export function pathTo({nodes}, node) {
  const path = [];
  for (; node > 0; node = nodes[node].parent) path.push(node);
  return path.reverse();
}

/**
 * The start, the path to `node`, and its main continuation.
 * @type {(tree: Tree, node: number) => number[]}
 */
export function lineThrough(tree, node) {
  const children = childrenOf(tree);
  const line = [0, ...pathTo(tree, node)];
  while ((node = children[node][0])) line.push(node);
  return line;
}

/**
 * Returns the node of the move, which is added if it is new.
 * @type {(tree: Tree, parent: number, move: import('./core.js').CoreMove) => number}
 */
export function addMove({nodes}, parent, move) {
  const known = nodes.findIndex((node) => node.parent === parent && node.uci === move.uci);
  return known > 0 ? known : nodes.push({...move, parent}) - 1;
}

/**
 * Keeps these nodes in this order, with each parent before its children.
 * @type {(tree: Tree, kept: number[]) => void}
 */
function renumber(tree, kept) {
  const numbers = new Map(kept.map((old, i) => [old, i]));
  tree.nodes = kept.map((old) => ({...tree.nodes[old], parent: numbers.get(tree.nodes[old].parent) ?? -1}));
}

/**
 * Removes a move and all that follows it, and returns its parent.
 * @type {(tree: Tree, node: number) => number}
 */
export function removeMove(tree, node) {
  const {parent} = tree.nodes[node];
  const gone = new Set([node]);
  for (const [i, other] of tree.nodes.entries()) if (gone.has(other.parent)) gone.add(i);
  renumber(tree, [...tree.nodes.keys()].filter((i) => !gone.has(i)));
  return parent;
}

/**
 * Makes the path to a node the main line, and returns the node's new number.
 * @type {(tree: Tree, node: number) => number}
 */
export function promote(tree, node) {
  const path = pathTo(tree, node);
  renumber(tree, [...new Set([0, ...path, ...tree.nodes.keys()])]);
  return path.length;
}

/**
 * All the moves in the order of a PGN, with variations in brackets.
 * @param {Tree} tree
 */
export function listedMoves(tree) {
  const children = childrenOf(tree);
  const numbering = new Numbering(tree.fen);
  /** @type {{ply: number, label: string, style: string}[]} */
  const listed = [];
  /** @type {(node: number, ply: number, opening: string) => void} */
  const listLine = (node, ply, opening) => {
    const style = opening && 'variation';
    for (let numbered = true; node; node = children[node][0], ++ply, opening = '') {
      listed.push({ply: node, style, label: opening + numbering.label(ply, parseMove(tree.nodes[node].text).san, numbered)});
      const [main, ...others] = children[tree.nodes[node].parent];
      numbered = node === main && others.length > 0;
      for (const other of numbered ? others : []) {
        listLine(other, ply, '(');
        listed[listed.length - 1].label += ')';
      }
    }
  };
  listLine(children[0][0], 1, '');
  return listed;
}
