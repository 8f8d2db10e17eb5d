// White's winning chances, as a graph along a line and as a bar. What has not been searched shows as unknown.

import type { VNode } from 'preact';

export interface GraphPoint {
  chances?: number;
  tone?: string;
}

export function Graph({
  points,
  current,
  onChoose,
}: {
  points: GraphPoint[];
  current: number;
  onChoose(index: number): void;
}): VNode {
  const last = Math.max(points.length - 1, 1);
  const left = (i: number): string => `left: ${(100 * i) / last}%`;
  function choose({ currentTarget, clientX }: MouseEvent): void {
    const { x, width } = (currentTarget as Element).getBoundingClientRect();
    onChoose(Math.max(0, Math.min(Math.round(((clientX - x) / width) * last), points.length - 1)));
  }
  // Each known point reaches halfway to its neighbours.
  const known = points.flatMap(({ chances }, i) => {
    if (chances === undefined) return [];
    const [before, after] = [i - 1, i + 1].map((other) => 100 - (chances + (points[other]?.chances ?? chances)) / 2);
    return {
      all: `M${i - 0.5} 0h1V100h-1z`,
      white: `M${i - 0.5} 100V${before}L${i} ${100 - chances}L${i + 0.5} ${after}V100z`,
    };
  });
  return (
    <div
      class="graph unknown"
      role="img"
      aria-label="White’s winning chances through the game"
      onClick={choose}
      onPointerMove={(event) => event.pointerType === 'mouse' && event.buttons === 1 && choose(event)}
    >
      <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none">
        <path class="black-share" d={known.map(({ all }) => all).join('')} />
        <path class="white-share" d={known.map(({ white }) => white).join('')} />
        <path class="level" d={`M0 50H${last}`} />
      </svg>
      <i class="cursor" style={left(current)} />
      {points.map(
        ({ chances = 50, tone }, i) => tone && <i class={`dot ${tone}`} style={`${left(i)}; top: ${100 - chances}%`} />,
      )}
    </div>
  );
}

export const ChancesBar = ({ chances, flipped }: { chances?: number; flipped: boolean }): VNode => (
  <div
    class={`chances-bar unknown ${flipped ? 'flipped' : ''}`}
    role="img"
    aria-label={`White’s winning chances: ${chances === undefined ? 'unknown' : `${Math.round(chances)}%`}`}
  >
    {chances !== undefined && <i style={`--white: ${chances}%`} />}
  </div>
);
