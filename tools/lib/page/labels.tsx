// How players, results and events are shown, wherever they appear.

import type { ComponentChildren, VNode } from 'preact';
import { COLORS, COLOR_NAMES, type Color } from './moves';
import { type Heading, SEVERITIES, type Side } from './review';

export const resultText = (result: string): string => result.replaceAll('1/2', '½').replace('-', '–');

export const eventText = ({ event, date, opening }: Pick<Heading, 'event' | 'date' | 'opening'>): string =>
  [event.replace(/\s*https?:\S+/g, ''), date.replaceAll('.??', ''), opening].filter(Boolean).join(' · ');

/** Such as "1 game" or "1,200 games". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

// Letters that Unicode does not split into a plain letter and an accent.
const PLAIN_LETTERS: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** A test for texts that have each word of the query, whatever their case and accents. */
export function matcher(query: string): (texts: string[]) => boolean {
  const words = plain(query)
    .split(/[\s,]+/)
    .filter(Boolean);
  return (texts) => words.every((word) => plain(texts.join(' ')).includes(word));
}

export const Disc = ({ color }: { color: Color }): VNode => (
  <i class={`disc ${color ? 'black' : 'white'}`} role="img" aria-label={COLOR_NAMES[color]} />
);

/** A player's colour, name, counts of mistakes and accuracy. */
export const SideLabel = ({
  side: { name, elo, counts, accuracy },
  color,
  children,
}: {
  side: Side;
  color: Color;
  children?: ComponentChildren;
}): VNode => (
  <span class="side">
    <Disc color={color} />
    <span class="name">
      {name || COLOR_NAMES[color]}
      {elo && <small> {elo}</small>}
    </span>
    {children}
    <span class="spacer" />
    {counts?.map(
      (count, i) =>
        count > 0 && (
          <span class={`chip ${SEVERITIES[i].tone}`} title={SEVERITIES[i].plural}>
            {count} {SEVERITIES[i].sign}
          </span>
        ),
    )}
    {typeof accuracy === 'number' && (
      <b class="accuracy" title="Accuracy">
        {Math.round(accuracy)}%
      </b>
    )}
  </span>
);

/** A game without players, such as a study's chapter, goes by its title. */
export function GameRow({
  heading,
  href,
  ownSide,
  children,
}: {
  heading: Omit<Heading, 'number'>;
  href: string;
  ownSide?: Color;
  children?: ComponentChildren;
}): VNode {
  const { sides, result, event } = heading;
  const titled = event && sides.every(({ name, counts }) => !name && !counts);
  const winner = ['1-0', '0-1'].indexOf(result);
  const tone = ownSide === undefined || winner < 0 ? '' : winner === ownSide ? 'better' : 'blunder';
  return (
    <a class="game-row" href={href}>
      {titled ? <b class="side">{event}</b> : COLORS.map((color) => <SideLabel side={sides[color]} color={color} />)}
      <b class={`result ${tone}`}>
        {result !== '*' && resultText(result)}
        {tone && <small>{winner === ownSide ? 'Won' : 'Lost'}</small>}
      </b>
      <small class="event">
        {children}
        {eventText(titled ? { ...heading, event: '' } : heading)}
      </small>
    </a>
  );
}
