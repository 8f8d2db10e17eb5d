// Analysis: a tree of the user's variations, and the engine's view of the current position.

import {byId, fill} from '../lib/page/dom.js';
import {drawGraph} from '../lib/page/graph.js';
import {drawMoveList} from '../lib/page/move_list.js';
import {drawEvaluationBar, drawTerms, drawThought} from './assessment.js';
import {download, field, onClick, say} from './controls.js';
import {START_FEN, ask, gameRequest, positionAfter} from './core.js';
import {drawSetup, withPossibleCastling} from './setup.js';
import {Stored} from './storage.js';
import {table} from './table.js';
import {engine} from './engine_worker.js';
import {addMove, lineThrough, listedMoves, pathTo, pgnOf, promote, removeMove, treeOfLine} from './tree.js';

/** @typedef {import('./core.js').CoreMove} CoreMove */
/** @typedef {import('./core.js').Thought} Thought */

// A page that is left open should not keep the processor busy.
const ANALYSIS_MILLISECONDS = 60_000;
/** @type {Record<string, number>} */
const CHANCES_OF_RESULT = {'1-0': 100, '0-1': 0, '1/2-1/2': 50};

export class AnalyseMode {
  /** `lines` is 0 with the engine off. `setup` is the FEN being set up, if any. */
  #stored = new Stored('analyse', {tree: treeOfLine(START_FEN), node: 0, flipped: false, lines: 3, worths: false, setup: ''});
  /** @type {WeakMap<object, number>} For the nodes that have been searched. */
  #chances = new WeakMap();

  get #state() {
    return this.#stored.state;
  }

  get #moves() {
    const {tree, node} = this.#state;
    return pathTo(tree, node).map((i) => tree.nodes[i]);
  }

  get #position() {
    return positionAfter(this.#state.tree.fen, this.#moves);
  }

  /** @param {{play: (fen: string) => void}} handOver */
  constructor({play}) {
    const state = this.#state;
    onClick({
      'load': () => this.#update(this.read(field('pasted').value)),
      'set-up': () => this.#update({setup: this.#position.fen}),
      'setup-done': () => this.#update(this.read(withPossibleCastling(state.setup))),
      'setup-cancel': () => this.#update({setup: ''}),
      'promote': () => this.#update({node: promote(state.tree, state.node)}),
      'delete-move': () => this.#update({node: removeMove(state.tree, state.node)}),
      'play-from-here': () => play(this.#position.fen),
      'download-analysis': () => download('basil-analysis.pgn', pgnOf(state.tree)),
    });
    field('line-count').value = String(state.lines);
    field('line-count').onchange = () => this.#update({lines: Number(field('line-count').value)});
    field('worths').checked = state.worths;
    field('worths').onchange = () => this.#update({worths: field('worths').checked});
    field('comment').oninput = () => {
      state.tree.nodes[state.node].comments = [field('comment').value].filter(Boolean);
      this.#stored.save();
    };
  }

  /**
   * Takes a FEN or a PGN in place of the tree.
   * @param {string} text
   */
  read(text) {
    const {tree, more, warning} = ask('readTree', {text});
    if (warning) say(warning);
    else if (more) say('This is the first of several games. Review takes them all.');
    return Object.assign(this.#state, {tree, node: 0, setup: ''});
  }

  enter() {
    fill(byId('near-side'));
    fill(byId('far-side'));
    this.#update({});
  }

  leave() {}

  flip() {
    this.#update({flipped: !this.#state.flipped});
  }

  /** @param {number} change */
  step(change) {
    const {tree, node} = this.#state;
    const line = lineThrough(tree, node);
    this.#update({node: line[Math.max(0, Math.min(line.indexOf(node) + change, line.length - 1))]});
  }

  /** @param {CoreMove[]} moves */
  #follow(moves) {
    const {tree, node} = this.#state;
    this.#update({node: moves.reduce((parent, move) => addMove(tree, parent, move), node)});
  }

  /** @param {object} changes */
  #update(changes) {
    const {tree, node, flipped, setup} = Object.assign(this.#state, changes);
    engine.stop();
    this.#stored.save();
    byId('setup').hidden = !setup;
    byId('analysis').hidden = Boolean(setup);
    if (setup) return drawSetup(setup, flipped, (fen) => this.#update({setup: fen}));

    drawMoveList(byId('tree'), listedMoves(tree), (chosen) => this.#update({node: chosen}))(node);
    field('comment').value = tree.nodes[node].comments?.join(' ') ?? '';
    field('promote').disabled = lineThrough(tree, 0).includes(node);
    field('delete-move').disabled = node === 0;
    this.#assess();
  }

  #assess() {
    const {tree, node, flipped, lines, worths} = this.#state;
    const position = this.#position;
    /** @type {import('./assessment.js').Explanation} */
    const explanation = ask('explain', {fen: position.fen});
    const labels = worths ? Object.fromEntries(Object.entries(explanation.worths).map(([square, worth]) => [square, (Math.round(10 * worth) / 10).toFixed(1)])) : {};
    byId('fen').textContent = position.fen;
    drawTerms(explanation);

    /** @param {Thought} [thought] */
    const show = (thought) => {
      table.show({
        position, flipped, labels,
        lastMove: node > 0 ? tree.nodes[node] : undefined,
        arrows: thought?.lines.map(({moves}, i) => ({move: moves[0], style: i === 0 ? 'better' : 'played'})).reverse(),
        onMove: (move) => this.#follow([move]),
      });
      drawThought(position.fen, thought, (moves) => this.#follow(moves));
      const chances = CHANCES_OF_RESULT[position.outcome?.result ?? ''] ?? thought?.lines[0]?.chances;
      if (chances !== undefined) this.#chances.set(tree.nodes[node], chances);
      this.#drawChances();
    };
    show();
    if (position.outcome) byId('outcomes').textContent = `${position.outcome.result} by ${position.outcome.ending}`;
    else if (lines > 0) engine.ask('think', {...gameRequest(tree.fen, this.#moves), lines, time: ANALYSIS_MILLISECONDS}, show).then(show);
  }

  // A position that has not been searched gets the chances of the one before.
  #drawChances() {
    const {tree, node, flipped} = this.#state;
    const line = lineThrough(tree, node);
    let chances = 50;
    const points = line.map((i) => ({chances: chances = this.#chances.get(tree.nodes[i]) ?? chances}));
    drawGraph(byId('graph'), points, (ply) => this.#update({node: line[ply] ?? node}))(line.indexOf(node));
    drawEvaluationBar(points[line.indexOf(node)].chances, flipped);
  }
}
