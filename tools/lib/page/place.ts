// Where the reader is in a game: at one of its moves, or along a line that the review offers there.

import { GLYPHS } from './comments';
import { type Move, Numbering, sanOf } from './moves';
import { type Lapse, type Ply, type Review, SEVERITIES } from './review';
import { type Tree, childrenOf, lineThrough, movesTo, nodeAddress, nodeAt, pathTo } from './tree';

export interface Place {
  node: number;
  flipped: boolean;
  detour?: { kind: string; shown: number };
}

export interface Line {
  kind: string;
  name: string;
  /** The node at which it leaves the game. */
  fork: number;
  moves: Move[];
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** A tree with what a review says of its moves, and the ways to get about in it. */
export class AnnotatedGame {
  readonly numbering: Numbering;
  /** By node, in the order of the game. They stay with their moves if another line becomes the main one. */
  readonly plies = new Map<number, Ply>();

  constructor(
    readonly tree: Tree,
    readonly review?: Review,
  ) {
    this.numbering = new Numbering(tree.fen);
    let node: number | undefined = 0;
    for (const [i, ply] of review?.body.plies.entries() ?? []) {
      if (i > 0) node = childrenOf(tree, node).find((child) => tree.nodes[child].move === ply.move);
      if (node === undefined) break;
      this.plies.set(node, ply);
    }
  }

  lapseAt(node: number): Lapse | undefined {
    return this.plies.get(node)?.lapse;
  }

  get lapseNodes(): number[] {
    return [...this.plies.keys()].filter((node) => this.lapseAt(node));
  }

  plyOf(node: number): number {
    return pathTo(this.tree, node).length;
  }

  /** The nearest mistake after the node, or before it. */
  nearestLapse(node: number, direction: 1 | -1): number | undefined {
    const ply = this.plyOf(node);
    const beyond = this.lapseNodes.filter((other) => direction * (this.plyOf(other) - ply) > 0);
    return beyond.at(direction > 0 ? 0 : -1);
  }

  /** The review's glyph for the move takes the place of the game's own. */
  glyphsAt(node: number): number[] {
    const { lapse, merit } = this.plies.get(node) ?? {};
    const found = lapse ? SEVERITIES[lapse.severity].nag : merit && this.review?.summary.merits[merit].nag;
    const own = (this.tree.nodes[node].nags ?? []).filter((nag) => GLYPHS[nag]).sort((a, b) => a - b);
    return found ? [found, ...own.filter((nag) => !GLYPHS[nag].tone)] : own;
  }

  toneAt(node: number): string | undefined {
    return GLYPHS[this.glyphsAt(node)[0]]?.tone;
  }

  /** Such as "Nf6??" or "Qd2! ±". */
  sanAt(node: number): string {
    const signs = this.glyphsAt(node).map((nag) => (GLYPHS[nag].tone ? '' : ' ') + GLYPHS[nag].sign);
    return sanOf(this.tree.nodes[node].move) + signs.join('');
  }

  labelAt(node: number): string {
    return node === 0 ? 'Start' : this.numbering.label(this.plyOf(node), this.sanAt(node));
  }

  linesAt(node: number): Line[] {
    const lapse = this.lapseAt(node);
    if (!lapse) return [];
    const { parent } = this.tree.nodes[node];
    return [
      { kind: 'refutation', name: 'Refutation', fork: node, moves: lapse.refutation },
      { kind: 'better', name: 'Better line', fork: parent, moves: lapse.better },
      { kind: 'reason', name: 'What could follow', fork: parent, moves: lapse.drawing.line },
    ].filter(({ moves }) => moves.length > 0);
  }

  lineOf({ node, detour }: Place): Line | undefined {
    return this.linesAt(node).find(({ kind }) => kind === detour?.kind);
  }

  /** The last node on the way to a place, and the moves that lead on from it. */
  routeTo(place: Place): { node: number; beyond: Move[] } {
    const line = this.lineOf(place);
    return { node: line?.fork ?? place.node, beyond: line?.moves.slice(0, place.detour?.shown) ?? [] };
  }

  movesAt(place: Place): Move[] {
    const { node, beyond } = this.routeTo(place);
    return [...movesTo(this.tree, node), ...beyond];
  }

  explore(place: Place, kind: string, shown: number): Place {
    const line = this.lineOf({ ...place, detour: { kind, shown } });
    return line ? { ...place, detour: { kind, shown: clamp(shown, 0, line.moves.length) } } : place;
  }

  /** Keeps to the line, if the reader is on one. A step back from its first move returns to the game. */
  step(place: Place, change: number): Place {
    const { node, flipped, detour } = place;
    if (detour) {
      return change === -1 && detour.shown <= 1
        ? { node, flipped }
        : this.explore(place, detour.kind, detour.shown + change);
    }
    const line = lineThrough(this.tree, node);
    return { node: line[clamp(line.indexOf(node) + change, 0, line.length - 1)], flipped };
  }

  /** Such as "20/black/better/2": the move, the near side, and how far along which line. */
  addressOf({ node, flipped, detour }: Place): string {
    return [
      nodeAddress(this.tree, node),
      flipped ? 'black' : 'white',
      ...(detour ? [detour.kind, detour.shown] : []),
    ].join('/');
  }

  placeAt([move = '', side, kind, shown]: string[], flipped: boolean): Place {
    const place = { node: nodeAt(this.tree, move), flipped: side ? side === 'black' : flipped };
    return this.explore(place, kind, parseInt(shown ?? '1') || 0);
  }
}
