// Turns drags, taps and keys on the board into moves, premoves and drawn shapes.

import { useState } from 'preact/hooks';
import type { Shape } from './comments';
import {
  type Color,
  FILES,
  type Move,
  type Path,
  type Pieces,
  type Square,
  colorOf,
  movesAlong,
  pathsOf,
} from './moves';

export interface Input {
  legal?: Move[];
  onMove?(move: Move): void;
  /** While the other side is to move, this one may choose its next move. */
  premoves?: { color: Color; onChoose(path?: Path): void };
  /** Gets the taps, in place of any moves. */
  onSquare?(square: Square): void;
  onDraw?(shape: Shape): void;
}

/** In squares from the top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Handling {
  selected?: Square;
  targets: Square[];
  /** Where the selected piece is held. */
  held?: Point;
  drawing?: Shape;
  cursor?: Square;
  promotions: Move[];
  choosePromotion(move?: Move): void;
  events: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onPointerUp(event: PointerEvent): void;
    onPointerCancel(): void;
    onKeyDown(event: KeyboardEvent): void;
    onFocus(): void;
    onBlur(): void;
  };
}

const ARROW_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function cornerOf(square: Square, flipped: boolean): Point {
  const [x, y] = [FILES.indexOf(square[0]), 8 - Number(square[1])];
  return flipped ? { x: 7 - x, y: 7 - y } : { x, y };
}

function squareAt({ x, y }: Point, flipped: boolean): Square | undefined {
  const [column, row] = [x, y].map(Math.floor).map((i) => (flipped ? 7 - i : i));
  return FILES[column] && FILES[row] && FILES[column] + (8 - row);
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
  return { x: (8 * (clientX - left)) / width, y: (8 * (clientY - top)) / width };
}

export function useBoardInput(pieces: Pieces, flipped: boolean, input: Input): Handling {
  const { legal = [], onMove, premoves, onSquare, onDraw } = input;
  const [chosen, setChosen] = useState<Square>();
  const [grip, setGrip] = useState<{ point?: Point; wasSelected: boolean }>();
  const [drawing, setDrawing] = useState<Shape>();
  const [cursor, setCursor] = useState<Square>();
  const [promoting, setPromoting] = useState<Path>();

  const pathsFrom = (square?: Square): Path[] => legal.flatMap(pathsOf).filter(({ from }) => from === square);
  const canPickUp = (square: Square): boolean => {
    const letter = pieces.get(square)?.letter;
    return premoves ? letter !== undefined && colorOf(letter) === premoves.color : pathsFrom(square).length > 0;
  };
  const selected = chosen && canPickUp(chosen) ? chosen : undefined;

  /** Moves the selected piece there, or else selects the square. Returns whether it was selected. */
  function choose(square: Square, dropped = false): boolean {
    onSquare?.(square);
    const path = selected && selected !== square ? { from: selected, to: square } : undefined;
    const moves = path && !premoves ? movesAlong(legal, path) : [];
    const selects = moves.length === 0 && !dropped && canPickUp(square);
    setChosen(selects ? square : undefined);
    setPromoting(moves.length > 1 ? path : undefined);
    premoves?.onChoose(selects ? undefined : path);
    if (moves.length === 1) onMove?.(moves[0]);
    return selects;
  }

  function release(): void {
    setGrip(undefined);
    setDrawing(undefined);
  }

  return {
    selected,
    targets: premoves ? [] : [...new Set(pathsFrom(selected).map(({ to }) => to))],
    held: selected ? grip?.point : undefined,
    drawing,
    cursor,
    promotions: promoting ? movesAlong(legal, promoting) : [],
    choosePromotion(move) {
      setPromoting(undefined);
      if (move) onMove?.(move);
    },
    events: {
      onPointerDown(event) {
        const square = squareAt(pointOf(event), flipped);
        if (!square || !event.isPrimary) return;
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        if (event.button === 0 && choose(square)) setGrip({ wasSelected: selected === square });
        if (event.button !== 2 || !onDraw) return;
        premoves?.onChoose();
        setDrawing({ from: square, to: square, color: event.shiftKey ? 'R' : event.altKey ? 'B' : 'G' });
      },
      onPointerMove(event) {
        const point = pointOf(event);
        if (grip) setGrip({ ...grip, point });
        if (drawing) setDrawing({ ...drawing, to: squareAt(point, flipped) ?? drawing.to });
      },
      onPointerUp(event) {
        const square = squareAt(pointOf(event), flipped);
        release();
        if (drawing) onDraw?.(drawing);
        if (grip && square && square !== selected) choose(square, true);
        else if (grip?.wasSelected) setChosen(undefined);
      },
      onPointerCancel: release,
      onKeyDown(event) {
        const step = ARROW_STEPS[event.key];
        if (!cursor || !(step || event.key === 'Enter' || event.key === ' ')) return;
        event.preventDefault();
        event.stopPropagation();
        const { x, y } = cornerOf(cursor, flipped);
        if (step) setCursor(squareAt({ x: x + step.x, y: y + step.y }, flipped) ?? cursor);
        else choose(cursor);
      },
      onFocus: () => setCursor(selected ?? (flipped ? 'e7' : 'e2')),
      onBlur: () => setCursor(undefined),
    },
  };
}
