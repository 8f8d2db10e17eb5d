// The report's contents, which page_data.cc writes as blocks of JSON.

import type { Reviews } from '../../lib/page/review';

const blocks = (kind: string): Element[] => [...document.querySelectorAll(`script.${kind}`)];
const parse = <T>(block: Element): T => JSON.parse(block.textContent ?? '');
const bodyBlocks = blocks('game-body');

export const reviews: Reviews = {
  summary: parse(blocks('summary')[0]),
  headings: blocks('game-heading').map((block) => parse(block)),
  bodyOf: (index) => parse(bodyBlocks[index]),
  gameLink: (number, ply) => `#${number}/${ply}`,
  examplesLink: (kind, index) => `#${kind}/${index}`,
};

export const skippedGames = blocks('skipped-game').map(parse<string>);
