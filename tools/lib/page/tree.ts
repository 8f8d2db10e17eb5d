// A game with variations. Node 0 is the start, and a node's first child is its main continuation. A change makes a new tree.

import { commandValue, withCommand } from './comments';
import type { Move } from './moves';

export interface TreeNode {
  /** Empty for the start. */
  move: Move;
  /** An earlier node. */
  parent: number;
  comments?: string[];
  /** The comments that open a variation. */
  before?: string[];
  nags?: number[];
}

export interface Tree {
  fen: string;
  chess960: boolean;
  tags: string[][];
  result: string;
  nodes: TreeNode[];
}

/** A tree, and the node that a change has led to. */
export interface Edit {
  tree: Tree;
  node: number;
}

export const treeOfLine = (fen: string, moves: Move[] = []): Tree => ({
  fen,
  chess960: false,
  tags: [],
  result: '*',
  nodes: ['', ...moves].map((move, i) => ({ move, parent: i - 1 })),
});

const childLists = new WeakMap<TreeNode[], number[][]>();

export function childrenOf({ nodes }: Tree, node: number): number[] {
  let lists = childLists.get(nodes);
  if (!lists) {
    lists = nodes.map(() => []);
    for (const [i, { parent }] of nodes.entries()) lists[parent]?.push(i);
    childLists.set(nodes, lists);
  }
  return lists[node] ?? [];
}

/** The nodes from the first move to `node`. */
export function pathTo({ nodes }: Tree, node: number): number[] {
  const path = [];
  for (; node > 0; node = nodes[node].parent) path.push(node);
  return path.reverse();
}

export const movesTo = (tree: Tree, node: number): Move[] => pathTo(tree, node).map((i) => tree.nodes[i].move);

/** The start, the path to `node`, and its main continuation. */
export function lineThrough(tree: Tree, node: number): number[] {
  const line = [0, ...pathTo(tree, node)];
  while ((node = childrenOf(tree, node)[0])) line.push(node);
  return line;
}

export const mainLineEnd = (tree: Tree): number => lineThrough(tree, 0).at(-1) ?? 0;

export const withNode = (tree: Tree, node: number, changes: Partial<TreeNode>): Tree => ({
  ...tree,
  nodes: tree.nodes.with(node, { ...tree.nodes[node], ...changes }),
});

function addMove({ tree, node }: Edit, move: Move): Edit {
  const append = (parent: number, added: Move): Edit => ({
    tree: { ...tree, nodes: [...tree.nodes, { move: added, parent }] },
    node: tree.nodes.length,
  });
  // A finished game does not go on. PGN can say what might have followed only by repeating its last move.
  if (tree.result !== '*' && node > 0 && node === mainLineEnd(tree)) {
    const { parent, move: last } = tree.nodes[node];
    const twin = childrenOf(tree, parent).find((other) => other !== node && tree.nodes[other].move === last);
    return addMove(twin ? { tree, node: twin } : append(parent, last), move);
  }
  const known = childrenOf(tree, node).find((child) => tree.nodes[child].move === move);
  return known ? { tree, node: known } : append(node, move);
}

/** Follows the moves from `node`, and adds those that are new. */
export const addMoves = (tree: Tree, node: number, moves: Move[]): Edit => moves.reduce(addMove, { tree, node });

/** Keeps these nodes in this order. A result belongs to its line, and waits there while another is the main one. */
function rearranged(original: Tree, kept: number[]): Tree {
  const withResult = (tree: Tree, result: string): Tree => {
    const end = mainLineEnd(tree);
    return withNode(tree, end, { comments: withCommand(tree.nodes[end].comments, 'result', result) });
  };
  const marked = original.result === '*' ? original : withResult(original, original.result);
  const numbers = new Map(kept.map((old, i) => [old, i]));
  const nodes = kept.map((old) => ({ ...marked.nodes[old], parent: numbers.get(marked.nodes[old].parent) ?? -1 }));
  const tree = { ...original, nodes };
  // Only a variation can open with a comment.
  for (const [i, node] of nodes.entries()) {
    if (node.before && childrenOf(tree, node.parent)[0] === i) {
      node.comments = [...node.before, ...(node.comments ?? [])];
      delete node.before;
    }
  }
  return { ...withResult(tree, ''), result: commandValue(nodes[mainLineEnd(tree)].comments, 'result') ?? '*' };
}

/** Removes a move and all that follows it. */
export function removeMove(tree: Tree, node: number): Edit {
  const gone = new Set([node]);
  for (const [i, { parent }] of tree.nodes.entries()) if (gone.has(parent)) gone.add(i);
  const kept = [...tree.nodes.keys()].filter((i) => !gone.has(i));
  return { tree: rearranged(tree, kept), node: tree.nodes[node].parent };
}

/** Makes the path to a node the main line. */
export function promote(tree: Tree, node: number): Edit {
  const path = pathTo(tree, node);
  return { tree: rearranged(tree, [...new Set([0, ...path, ...tree.nodes.keys()])]), node: path.length };
}

/** Such as "20" for 20 plies of the main line, or "12.1.3" for 12 plies, the first variation there, and 3 more. */
export function nodeAddress(tree: Tree, node: number): string {
  const parts = [0];
  for (const step of pathTo(tree, node)) {
    const branch = childrenOf(tree, tree.nodes[step].parent).indexOf(step);
    if (branch === 0) ++parts[parts.length - 1];
    else parts.push(branch, 0);
  }
  return parts.join('.');
}

/** Goes as far as the tree allows. */
export function nodeAt(tree: Tree, address: string): number {
  let node = 0;
  for (const [i, part] of address.split('.').entries()) {
    const count = parseInt(part) || 0;
    if (i % 2) node = childrenOf(tree, node)[count] ?? node;
    else for (let left = count; left > 0 && childrenOf(tree, node)[0]; --left) node = childrenOf(tree, node)[0];
  }
  return node;
}
