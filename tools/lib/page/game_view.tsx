// The one view of a game, for playing, analysing, reviewing and practising. The board never leaves the screen.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Board, type Overlay } from './board';
import type { Input } from './board_input';
import { ChancesBar, Graph } from './graph';
import { Icon, type IconName, PieceIcon } from './icon';
import { SideLabel } from './labels';
import { MoveList } from './move_list';
import { type Color, type Pieces, materialLead, piecesAfter } from './moves';
import { merged, overlayAt } from './overlay';
import type { AnnotatedGame, Place } from './place';
import type { Side } from './review';
import { childrenOf, lineThrough } from './tree';
import { LapseList, Verdict } from './verdict';

export interface GameViewProps {
  game: AnnotatedGame;
  place: Place;
  onPlace(place: Place): void;
  sides: Side[];
  /** By colour. */
  clocks?: ComponentChildren[];
  input?: Input;
  overlay?: Overlay;
  /** With this or a review, the bar and the graph are shown. `now` is of the position on the board. */
  chances?: { at(node: number): number | undefined; now?: number };
  /** Beside the buttons that step through the game. */
  control?: ComponentChildren;
  /** The cards above the moves, and those below. */
  children?: ComponentChildren;
  footer?: ComponentChildren;
  hideMoves?: boolean;
}

/** Where each key leads. */
function destinations(game: AnnotatedGame, place: Place): Record<string, Place> {
  const { node, flipped } = place;
  const lapse = (direction: 1 | -1): Place => {
    const found = game.nearestLapse(node, direction);
    return found ? { node: found, flipped } : place;
  };
  const siblings = childrenOf(game.tree, game.tree.nodes[node].parent);
  const sibling = (change: number): Place => ({ node: siblings[siblings.indexOf(node) + change] ?? node, flipped });
  return {
    Home: game.step(place, -Infinity),
    ArrowLeft: game.step(place, -1),
    ArrowRight: game.step(place, 1),
    ArrowUp: sibling(-1),
    ArrowDown: sibling(1),
    End: game.step(place, Infinity),
    p: lapse(-1),
    n: lapse(1),
    b: game.explore(place, 'better', 1),
    r: game.explore(place, 'refutation', 1),
    Escape: { node, flipped },
    f: { ...place, flipped: !flipped },
  };
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches('input:not([type=checkbox], [type=file]), textarea, select');

function Player({
  side,
  color,
  pieces,
  clock,
}: {
  side: Side;
  color: Color;
  pieces: Pieces;
  clock: ComponentChildren;
}): VNode {
  const { taken, points } = materialLead(pieces, color);
  return (
    <div class="player">
      <SideLabel side={side} color={color}>
        <span class="taken">
          {taken.map((letter) => (
            <PieceIcon letter={letter} />
          ))}
          {points > 0 && <small>+{points}</small>}
        </span>
      </SideLabel>
      {clock}
    </div>
  );
}

export function GameView(props: GameViewProps): VNode {
  const { game, place, onPlace, sides, clocks = [], chances } = props;
  const { node, flipped } = place;
  const [listsLapses, setListsLapses] = useState(false);
  const notes = useRef<HTMLDivElement>(null);
  const keys = destinations(game, place);
  const pieces = piecesAfter(game.tree.fen, game.movesAt(place));
  const detour = game.lineOf(place);

  function goTo(chosen: number): void {
    onPlace({ node: chosen, flipped });
    if (game.lapseAt(chosen)) notes.current?.scrollTo(0, 0);
  }

  function press(key: string): void {
    onPlace(keys[key]);
    if ('np'.includes(key)) notes.current?.scrollTo(0, 0);
  }
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (event.altKey || event.ctrlKey || event.metaKey || isTyping(event) || !Object.hasOwn(keys, key)) return;
      event.preventDefault();
      press(key);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const control = (key: string, label: string, content: ComponentChildren): VNode => (
    <button
      data-key={key}
      title={label}
      aria-label={label}
      onClick={() => press(key)}
      aria-disabled={game.addressOf(keys[key]) === game.addressOf(place)}
    >
      {content}
    </button>
  );
  const iconControl = (key: string, label: string, icon: IconName): VNode => control(key, label, <Icon name={icon} />);
  const player = (color: Color): VNode => (
    <Player side={sides[color]} color={color} pieces={pieces} clock={clocks[color]} />
  );
  const judged = Boolean(game.review ?? chances);
  const chancesAt = (at: number): number | undefined => game.plies.get(at)?.chances ?? chances?.at(at);
  const line = lineThrough(game.tree, node);

  return (
    <main class="game">
      <section class={`table ${detour ? `off-the-game ${detour.kind}` : ''}`}>
        {detour ? (
          <div class="detour" role="status">
            <b>{detour.name}, not the game</b>
            <button onClick={() => press('Escape')}>Back to the game</button>
          </div>
        ) : (
          player(flipped ? 0 : 1)
        )}
        <div class="board-row">
          {judged && <ChancesBar chances={chances?.now ?? (detour ? undefined : chancesAt(node))} flipped={flipped} />}
          <Board
            pieces={pieces}
            flipped={flipped}
            input={props.input}
            overlay={merged(overlayAt(game, place, pieces), props.overlay)}
          />
        </div>
        {player(flipped ? 1 : 0)}
      </section>
      <div class="controls">
        {iconControl('Home', 'Start (Home)', 'start')}
        {iconControl('ArrowLeft', 'Back (←)', 'back')}
        {iconControl('ArrowRight', 'Forward (→)', 'forward')}
        {iconControl('End', 'End (End)', 'end')}
        {game.review &&
          control(
            'p',
            'Previous mistake (P)',
            <span>
              ‹ <b class="blunder">??</b>
            </span>,
          )}
        {game.review &&
          control(
            'n',
            'Next mistake (N)',
            <span>
              <b class="blunder">??</b> ›
            </span>,
          )}
        {iconControl('f', 'Turn the board (F)', 'flip')}
        {props.control}
      </div>
      <div class="notes" ref={notes}>
        <Verdict game={game} place={place} onPlace={onPlace} />
        {props.children}
        {judged && line.length > 1 && (
          <Graph
            current={line.indexOf(node)}
            onChoose={(i) => goTo(line[i])}
            points={line.map((at) => ({ chances: chancesAt(at), tone: game.lapseAt(at) && game.toneAt(at) }))}
          />
        )}
        {game.review && (
          <div class="tabs">
            <button aria-pressed={!listsLapses} onClick={() => setListsLapses(false)}>
              Moves
            </button>
            <button aria-pressed={listsLapses} onClick={() => setListsLapses(true)}>
              Mistakes ({game.lapseNodes.length})
            </button>
          </div>
        )}
        {listsLapses && game.review ? (
          <LapseList game={game} current={node} onChoose={goTo} />
        ) : (
          !props.hideMoves && <MoveList game={game} current={node} onChoose={goTo} />
        )}
        {props.footer}
      </div>
    </main>
  );
}
