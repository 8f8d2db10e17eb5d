// Brings over version 1 of the storage, which was five entries of local storage. They are left as they are.

import type { Color } from '../../lib/page/moves';
import { type TreeNode, type Tree, treeOfLine } from '../../lib/page/tree';
import { type Analysed, ask } from '../core';
import { newMatch, withPlayedMove } from '../play/match';
import { type Transaction, change } from './database';
import { addGame, editSettings, readGame, reviewRecords, settings, withName } from './library';

interface OldMove {
  text: string;
}
interface OldPlay {
  earlier: string[];
  game: {
    fen: string;
    chess960: boolean;
    date: string;
    color: Color;
    elo: number;
    timeControl: string;
    left: number[];
    moves: (OldMove & { leftBefore: number[] })[];
    outcome?: { result: string; ending: string };
  };
}
interface OldAnalysis {
  tree: Omit<Tree, 'nodes'> & { nodes: (OldMove & TreeNode)[] };
  lines: number;
  worths: boolean;
}
interface OldReview {
  games: Analysed[];
  player: string;
  nodes: number;
  stopped: boolean;
}
interface OldCard {
  fen: string;
  players: [string, string];
  played: { move: OldMove; reason: string; refutation: OldMove[] };
  better: OldMove[];
  due: number;
  streak?: number;
}

const movesOf = (line: OldMove[]): string[] => line.map(({ text }) => text);

async function migratePlay(transaction: Transaction, { game, earlier }: OldPlay): Promise<void> {
  for (const pgn of earlier) await addGame(transaction, readGame(pgn), { kind: 'played' });
  if (game.moves.length === 0) return;
  let match = newMatch({ ...treeOfLine(game.fen), chess960: game.chess960 }, { ...game, coach: false }, game.date, '');
  for (const [i, { text, leftBefore }] of game.moves.entries()) {
    match = withPlayedMove(
      { ...match, play: { ...match.play, left: leftBefore } },
      text,
      game.moves[i + 1]?.leftBefore ?? game.left,
    );
  }
  const pgn = ask('writeTree', { ...match.tree, result: game.outcome?.result ?? '*' });
  await addGame(transaction, readGame(pgn), { kind: 'played', play: { ...match.play, ending: game.outcome?.ending } });
}

async function migrateAnalysis(transaction: Transaction, { tree, lines, worths }: OldAnalysis): Promise<void> {
  const pgn = ask('writeTree', { ...tree, nodes: tree.nodes.map((node) => ({ ...node, move: node.text })) });
  await addGame(transaction, readGame(pgn), { kind: 'analysis' });
  await editSettings(transaction, (old) => ({ engineOn: lines > 0, lines: lines || old.lines, worths }));
}

async function migrateReview(transaction: Transaction, { games, player, nodes, stopped }: OldReview): Promise<void> {
  for (const { pgn, analysis } of games) {
    const game = readGame(pgn);
    const wanted = !stopped && (!player || game.facts.players.includes(player));
    const entry = await addGame(transaction, game, {
      queued: wanted && !analysis ? { nodes, at: Date.now() } : undefined,
    });
    if (!entry || !analysis) continue;
    const { review, reviewed } = reviewRecords(entry, { pgn, analysis }, nodes);
    transaction.put('reviews', review);
    transaction.put('games', { ...entry, reviewed });
  }
  await editSettings(transaction, (old) => withName(old, player));
}

async function migrateCards(transaction: Transaction, cards: OldCard[]): Promise<void> {
  for (const { fen, players, played, better, due, streak } of cards) {
    if (await transaction.get('puzzles', fen)) continue;
    transaction.put('puzzles', {
      id: fen,
      players,
      due,
      streak,
      kind: 'Earlier mistakes',
      played: played.move.text,
      reason: played.reason,
      refutation: movesOf(played.refutation),
      better: movesOf(better),
      solution: movesOf(better.slice(0, 1)),
    });
  }
}

// The fifth entry held only the reader's place in the report.
const MIGRATIONS: Record<string, (transaction: Transaction, state: never) => Promise<void>> = {
  'basil.play': migratePlay,
  'basil.analyse': migrateAnalysis,
  'basil.review': migrateReview,
  'basil.practise': migrateCards,
};

function oldEntry(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export async function migrate(): Promise<void> {
  for (const [key, bringOver] of Object.entries(MIGRATIONS)) {
    const text = oldEntry(key);
    if (text === null || settings.value.migrated[key] === text.length) continue;
    await change(async (transaction) => {
      try {
        await bringOver(transaction, JSON.parse(text).state as never);
      } catch {
        transaction.keepDamaged(key, text);
      }
      await editSettings(transaction, ({ migrated }) => ({ migrated: { ...migrated, [key]: text.length } }));
    });
  }
}
