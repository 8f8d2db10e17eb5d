// The board. Its pieces slide, because each keeps its element from one position to the next.

import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Input, type Point, cornerOf, useBoardInput } from './board_input';
import type { Shape } from './comments';
import { Icon, PieceIcon } from './icon';
import { FILES, type Move, type Path, type Pieces, type Square, landerOf, pieceName } from './moves';

/** An arrow, or a ring if its path ends where it starts. */
export interface Arrow extends Path {
  tone: string;
}

/** What is drawn over a position. */
export interface Overlay {
  arrows?: Arrow[];
  marks?: { square: Square; style: string }[];
  /** A short text for each of some squares. */
  labels?: Record<Square, string>;
  badge?: { square: Square; sign: string; tone: string };
}

export const arrowOf = ({ from, to, color }: Shape): Arrow => ({ from, to, tone: `drawn-${color}` });

const placed = ({ x, y }: Point): string => `transform: translate(${100 * x}%, ${100 * y}%)`;

function ArrowShape({ arrow, flipped }: { arrow: Arrow; flipped: boolean }): VNode {
  const [from, to] = [arrow.from, arrow.to].map((square) => cornerOf(square, flipped));
  const [dx, dy] = [100 * (to.x - from.x), 100 * (to.y - from.y)];
  const tip = Math.hypot(dx, dy) - 14;
  const neck = tip - 34;
  const transform = `translate(${100 * from.x + 50} ${100 * from.y + 50}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return arrow.from === arrow.to ? (
    <circle class={`ring ${arrow.tone}`} r="45" transform={transform} />
  ) : (
    <path class={`arrow ${arrow.tone}`} d={`M22 -7H${neck}V-21L${tip} 0L${neck} 21V7H22z`} transform={transform} />
  );
}

function PromotionChoice({ moves, onChoose }: { moves: Move[]; onChoose(move?: Move): void }): VNode {
  const box = useRef<HTMLDivElement>(null);
  // The tap that brought this up ends in a click on it, which must choose nothing.
  const pressed = useRef(false);
  useEffect(() => box.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  const chooser = (move?: Move) => (event: MouseEvent) => (pressed.current || event.detail === 0) && onChoose(move);
  const inOrder = [...'qrbn'].flatMap((letter) => moves.filter((move) => landerOf(move).toLowerCase() === letter));
  return (
    <div
      ref={box}
      class="promotion"
      role="dialog"
      aria-label="Promote to"
      onPointerDown={() => (pressed.current = true)}
      onKeyDown={({ key }) => key === 'Escape' && onChoose()}
    >
      {inOrder.map((move) => (
        <button aria-label={pieceName(landerOf(move))} onClick={chooser(move)}>
          <PieceIcon letter={landerOf(move)} />
        </button>
      ))}
      <button class="cancel" aria-label="Cancel" onClick={chooser()}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function Board({
  pieces,
  flipped,
  overlay,
  input,
}: {
  pieces: Pieces;
  flipped: boolean;
  overlay: Overlay;
  input?: Input;
}): VNode {
  const { selected, targets, held, drawing, cursor, promotions, choosePromotion, events } = useBoardInput(
    pieces,
    flipped,
    input ?? {},
  );
  const { arrows = [], marks = [], labels = {}, badge } = overlay;
  const at = (square: Square): string => placed(cornerOf(square, flipped));
  const tiles = [
    ...marks,
    ...targets.map((square) => ({ square, style: pieces.has(square) ? 'target capture' : 'target' })),
    { square: selected, style: 'selected' },
    { square: cursor, style: 'key-cursor' },
  ];
  const interactive = input && {
    ...events,
    tabIndex: 0,
    role: 'application' as const,
    'aria-label': 'The board. The arrow keys choose a square, and Enter picks up or puts down a piece.',
    // A click must not give the board the arrow keys, which then step through the moves.
    onMouseDown: (event: Event) => {
      event.preventDefault();
      (document.activeElement as HTMLElement | null)?.blur();
    },
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  const underCursor = cursor && pieces.get(cursor);
  return (
    <div class="board-frame">
      <div class={`board ${input ? 'live' : ''}`} role="img" aria-label="The board" {...interactive}>
        <div>{tiles.map(({ square, style }) => square && <i class={`tile ${style}`} style={at(square)} />)}</div>
        <svg viewBox="0 0 800 800" aria-hidden="true">
          {[...FILES].map((_, i) => (
            <>
              <text class={`coordinate ${i % 2 ? 'on-dark' : ''}`} x="5" y={100 * i + 21}>
                {flipped ? i + 1 : 8 - i}
              </text>
              <text class={`coordinate ${i % 2 ? '' : 'on-dark'}`} x={100 * i + 85} y="794">
                {FILES[flipped ? 7 - i : i]}
              </text>
            </>
          ))}
        </svg>
        <div>
          {[...pieces]
            .sort(([, a], [, b]) => (a.id < b.id ? -1 : 1))
            .map(([square, { id, letter }]) => {
              const grip = square === selected && held;
              return (
                <i
                  key={id}
                  class={`piece ${grip ? 'held' : ''}`}
                  data-piece={letter + square}
                  style={grip ? placed({ x: grip.x - 0.5, y: grip.y - 0.5 }) : at(square)}
                >
                  <PieceIcon letter={letter} />
                </i>
              );
            })}
        </div>
        <svg viewBox="0 0 800 800" aria-hidden="true">
          {[...arrows, ...(drawing ? [arrowOf(drawing)] : [])].map((arrow) => (
            <ArrowShape arrow={arrow} flipped={flipped} />
          ))}
          {Object.entries(labels).map(([square, text]) => {
            const { x, y } = cornerOf(square, flipped);
            return (
              <text class="label" x={100 * x + 97} y={100 * y + 22}>
                {text}
              </text>
            );
          })}
          {badge && <Badge {...badge} flipped={flipped} />}
        </svg>
      </div>
      {promotions.length > 0 && <PromotionChoice moves={promotions} onChoose={choosePromotion} />}
      <div class="spoken" aria-live="polite">
        {cursor && `${cursor} ${underCursor ? pieceName(underCursor.letter) : ''}`}
      </div>
    </div>
  );
}

function Badge({ square, sign, tone, flipped }: NonNullable<Overlay['badge']> & { flipped: boolean }): VNode {
  const { x, y } = cornerOf(square, flipped);
  return (
    <g class={`badge ${tone}`} transform={`translate(${Math.min(100 * x + 90, 778)} ${Math.max(100 * y + 10, 22)})`}>
      <circle r="20" />
      <text y="8">{sign}</text>
    </g>
  );
}
