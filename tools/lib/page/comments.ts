// A move's comments hold words for people, and commands such as [%clk 0:05:00] for programs.

import type { Path } from './moves';

const COMMAND = /\[%[^[\]]*]/g;

/** An arrow, or a ring if its path ends where it starts. Its colour is G, R, B or Y. */
export interface Shape extends Path {
  color: string;
}

export const wordsIn = (comments: string[] = []): string =>
  comments.join(' ').replace(COMMAND, '').replace(/\s+/g, ' ').trim();

const commandsIn = (comments: string[] = []): string[] => comments.join(' ').match(COMMAND) ?? [];

export const withWords = (comments: string[] | undefined, words: string): string[] =>
  [[words.trim(), ...commandsIn(comments)].join(' ').trim()].filter(Boolean);

export const commandValue = (comments: string[] | undefined, name: string): string | undefined =>
  commandsIn(comments)
    .find((command) => command.startsWith(`[%${name} `))
    ?.slice(name.length + 2, -1)
    .trim();

/** An empty value removes the command. */
export function withCommand(comments: string[] = [], name: string, value: string): string[] {
  const others = comments.map((comment) =>
    comment.replace(COMMAND, (command) => (command.startsWith(`[%${name} `) ? '' : command)).trim(),
  );
  return [...others, value && `[%${name} ${value}]`].filter(Boolean);
}

/** From %cal and %csl, as ChessBase and Lichess write them. */
export const shapesIn = (comments?: string[]): Shape[] =>
  ['cal', 'csl']
    .flatMap((name) => commandValue(comments, name)?.match(/[GRBY]([a-h][1-8]){1,2}/g) ?? [])
    .map((text) => ({ color: text[0], from: text.slice(1, 3), to: text.slice(-2) }));

export function withShapes(comments: string[] | undefined, shapes: Shape[]): string[] {
  const arrows = shapes.filter(({ from, to }) => from !== to).map(({ color, from, to }) => color + from + to);
  const rings = shapes.filter(({ from, to }) => from === to).map(({ color, to }) => color + to);
  return withCommand(withCommand(comments, 'cal', arrows.join()), 'csl', rings.join());
}

/** Drawing a shape a second time rubs it out. */
export function toggled(shapes: Shape[], shape: Shape): Shape[] {
  const same = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  return [...shapes.filter((other) => other !== same), ...(same?.color === shape.color ? [] : [shape])];
}

/** By their numbers in PGN. The first six judge the move, and the others the position. */
export const GLYPHS: Record<number, { sign: string; name: string; tone?: string }> = {
  1: { sign: '!', name: 'Good move', tone: 'better' },
  2: { sign: '?', name: 'Mistake', tone: 'mistake' },
  3: { sign: '!!', name: 'Brilliant move', tone: 'better' },
  4: { sign: '??', name: 'Blunder', tone: 'blunder' },
  5: { sign: '!?', name: 'Interesting move', tone: 'inaccuracy' },
  6: { sign: '?!', name: 'Inaccuracy', tone: 'inaccuracy' },
  7: { sign: '□', name: 'Only move' },
  10: { sign: '=', name: 'Equal' },
  13: { sign: '∞', name: 'Unclear' },
  14: { sign: '+=', name: 'White is slightly better' },
  15: { sign: '=+', name: 'Black is slightly better' },
  16: { sign: '±', name: 'White is better' },
  17: { sign: '∓', name: 'Black is better' },
  18: { sign: '+−', name: 'White is winning' },
  19: { sign: '−+', name: 'Black is winning' },
  146: { sign: 'N', name: 'Novelty' },
};
