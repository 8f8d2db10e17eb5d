// The game view with the rules behind it: it takes moves, on the board or typed, and sounds them.

import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { arrowOf } from '../lib/page/board';
import { type Shape, toggled } from '../lib/page/comments';
import { GameView, type GameViewProps } from '../lib/page/game_view';
import { type Move, sanOf } from '../lib/page/moves';
import { merged } from '../lib/page/overlay';
import type { AnnotatedGame, Place } from '../lib/page/place';
import { submitting } from './controls';
import { type Position, ask } from './core';
import { settings } from './library/library';
import { say } from './notice';
import { soundMove } from './sound';

export function usePosition(game: AnnotatedGame, place: Place): Position {
  const [{ fen }, moves] = [game.tree, game.movesAt(place)];
  return useMemo(() => ask('position', { fen, moves }), [fen, moves.join()]);
}

function TypedMove({ fen, onMove }: { fen: string; onMove?(move: Move): void }): VNode {
  const [text, setText] = useState('');
  function play(): void {
    if (!onMove) return say({ text: 'It is not your move.' });
    let move;
    try {
      move = ask('typedMove', { fen, text });
    } catch {
      return say({ text: `${text} is not a legal move here, or could mean more than one.` });
    }
    setText('');
    onMove(move);
  }
  return (
    <form class="typed" onSubmit={submitting(play)}>
      <input
        id="typed-move"
        required
        placeholder="Type a move"
        aria-label="Type a move"
        autocomplete="off"
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
    </form>
  );
}

/** Without `input.onDraw`, drawn shapes last until the position changes. */
export function LiveView(props: GameViewProps): VNode {
  const { game, place, input = {} } = props;
  const { fen, legal } = usePosition(game, place);
  const [drawn, setDrawn] = useState<{ fen: string; shapes: Shape[] }>();
  const shapes = drawn?.fen === fen ? drawn.shapes : [];
  const moves = game.movesAt(place);
  const lastMove = moves.at(-1);
  const plies = useRef(moves.length);
  useEffect(() => {
    if (lastMove && moves.length > plies.current && settings.value.sound) soundMove(lastMove);
    plies.current = moves.length;
  }, [fen]);
  return (
    <GameView
      {...props}
      input={{
        legal: input.onMove && legal,
        onDraw: (shape) => setDrawn({ fen, shapes: toggled(shapes, shape) }),
        ...input,
      }}
      overlay={merged(props.overlay, { arrows: shapes.map(arrowOf) })}
      control={
        <>
          {!input.onSquare && <TypedMove fen={fen} onMove={input.onMove} />}
          <span class="spoken" aria-live="polite">
            {lastMove && sanOf(lastMove)}
          </span>
        </>
      }
    />
  );
}
