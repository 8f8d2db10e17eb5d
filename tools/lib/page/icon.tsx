import type { VNode } from 'preact';
import { colorOf } from './moves';

const STROKES = {
  start: 'M7 6v12M17 6l-6 6 6 6',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  end: 'M17 6v12M7 6l6 6-6 6',
  flip: 'M8 19V5M4.5 8.5 8 5l3.5 3.5M16 5v14M12.5 15.5 16 19l3.5-3.5',
  close: 'M6 6l12 12M18 6 6 18',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
};

export type IconName = keyof typeof STROKES;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={STROKES[name]} />
  </svg>
);

/** The shapes are in pieces.svg. */
export const PieceIcon = ({ letter }: { letter: string }): VNode => (
  <svg class={colorOf(letter) ? 'black-piece' : 'white-piece'} viewBox="4 3 92 92" aria-hidden="true">
    <use href={`#piece-${letter.toLowerCase()}`} />
  </svg>
);
