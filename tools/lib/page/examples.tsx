// All the mistakes of one kind, the worst first.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LongList } from './long_list';
import { COLOR_NAMES, type Color, Numbering, sanOf } from './moves';
import { type Heading, type Lapse, type Reviews, SEVERITIES, type Summary } from './review';

interface Example extends Lapse {
  heading: Heading;
  ply: number;
  color: Color;
  label: string;
}

export interface Selection {
  title: string;
  holds(example: Example): boolean;
}

/** For an address such as "cause/3", if it names a kind of mistake. */
export function selectionAt(summary: Summary, [kind, number]: string[]): Selection | undefined {
  const i = Number(number);
  const opening = summary.openings[i];
  const selections: Record<string, Partial<Selection>> = {
    severity: { title: SEVERITIES[i]?.plural, holds: ({ severity }) => severity === i },
    cause: { title: summary.causes[i]?.name, holds: ({ cause }) => cause === i },
    phase: { title: summary.phases[i]?.name, holds: ({ phase }) => phase === i },
    pace: { title: summary.paces[i]?.name, holds: ({ pace }) => pace === i },
    color: { title: COLOR_NAMES[i] && `As ${COLOR_NAMES[i]}`, holds: ({ color }) => color === i },
    opening: {
      title: opening && `${opening.opening}, as ${COLOR_NAMES[opening.color]}`,
      holds: ({ color, heading }) => color === opening.color && opening.numbers.includes(heading.number),
    },
  };
  const { title, holds } = selections[kind] ?? {};
  return title && holds ? { title, holds } : undefined;
}

const examplesIn = (reviews: Reviews): Example[] =>
  reviews.headings.flatMap((heading, index) => {
    const { fen, plies } = reviews.bodyOf(index);
    const numbering = new Numbering(fen);
    return plies.flatMap(({ move, lapse }, ply) =>
      lapse ? { ...lapse, heading, ply, color: numbering.mover(ply), label: numbering.label(ply, sanOf(move)) } : [],
    );
  });

export function Examples({ reviews, selection }: { reviews: Reviews; selection: Selection }): VNode {
  const examples = useMemo(
    () =>
      examplesIn(reviews)
        .filter(selection.holds)
        .sort((a, b) => b.severity - a.severity),
    [reviews, selection.title],
  );
  const row = ({ heading, ply, label, severity, reason }: Example): VNode => (
    <a class={SEVERITIES[severity].tone} href={reviews.gameLink(heading.number, ply)}>
      <b>{label + SEVERITIES[severity].sign}</b>
      <span>{reason}</span>
      <small>
        {[heading.sides.map(({ name }, color) => name || COLOR_NAMES[color]).join(' – '), heading.date]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </a>
  );
  return (
    <section class="card">
      <h1>
        {selection.title}: {examples.length.toLocaleString('en')}
      </h1>
      <LongList id="examples" items={examples} row={row} />
    </section>
  );
}
