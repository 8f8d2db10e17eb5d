// A game against Basil.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useAddress } from '../../lib/page/address';
import type { Overlay } from '../../lib/page/board';
import { COLORS, type Color, piecesAfter, sanOf } from '../../lib/page/moves';
import { arrowsFor, merged, namedPieces } from '../../lib/page/overlay';
import { AnnotatedGame, type Place } from '../../lib/page/place';
import { SavedGameView } from '../analyse/analysis_view';
import { MissingGame } from '../controls';
import { sidesOf } from '../library/library';
import { OpenGame, useOpenGame } from '../library/open_game';
import { queueReviews } from '../library/reviewer';
import { LiveView } from '../live_view';
import { useUndoOffer } from '../notice';
import {
  type Match,
  awaitsCoach,
  clockText,
  clocksRun,
  isOver,
  lostByPlayer,
  outcomeText,
  pliesOf,
  takenBack,
  turnIn,
} from './match';
import { Referee } from './referee';

const LOW_MILLISECONDS = 20_000;

function Clock({ referee, color }: { referee: Referee; color: Color }): VNode {
  const { match } = referee;
  const left = match.play.left[color] ?? 0;
  const running = clocksRun(match) && turnIn(match) === color;
  return (
    <span class={`clock ${running ? 'running' : ''} ${left < LOW_MILLISECONDS ? 'low' : ''}`} role="timer">
      {clockText(left)}
    </span>
  );
}

async function analyseCopy(open: OpenGame): Promise<void> {
  const copy = new OpenGame(open.tree.value);
  await copy.save(open.tree.value);
  location.hash = `game/${copy.entry.value.id}/${open.entry.value.facts.plies}`;
}

function StatusCard({ open, referee, lookingBack }: { open: OpenGame; referee: Referee; lookingBack: boolean }): VNode {
  const { match, warning, hint, inCharge } = referee;
  const { id, reviewed, queued } = open.entry.value;
  const earlier = takenBack(match);
  const offerUndo = useUndoOffer(match.tree);
  function changeResult(next: Match, message: string): void {
    offerUndo(message, next.tree, () => referee.update(match));
    referee.update(next);
  }
  function takeBack(): void {
    referee.premove.value = undefined;
    if (earlier && isOver(match)) changeResult(earlier, 'The game goes on.');
    else if (earlier) referee.update(earlier);
  }
  const resign = (): void => changeResult(lostByPlayer(match, 'resignation'), 'You resigned.');
  async function review(): Promise<void> {
    if (!reviewed) await queueReviews([id]);
    location.hash = `game/${id}`;
  }
  const card = (title: string, buttons: VNode, words?: string): VNode => (
    <section id="status" class={`card form ${words ? 'verdict blunder' : ''}`}>
      <h1 aria-live="polite">{title}</h1>
      {words && <p class="reason">{words}</p>}
      <div class="buttons">{buttons}</div>
    </section>
  );

  if (isOver(match)) {
    return card(
      outcomeText(match),
      <>
        {pliesOf(match) > 0 && (
          <button id="review-game" class="primary" onClick={review}>
            Review the game
          </button>
        )}
        <a id="new-game" class="button" href="#play/new">
          New game
        </a>
        {earlier && !reviewed && !queued && (
          <button id="take-back" onClick={takeBack}>
            Take back
          </button>
        )}
      </>,
    );
  }
  if (!inCharge.value)
    return card(
      'This game goes on in another tab',
      <button id="take-charge" class="primary" onClick={() => referee.takeCharge()}>
        Play it here
      </button>,
    );
  if (warning.value) {
    return card(
      `Wait: ${sanOf(match.tree.nodes[pliesOf(match)].move)} is a blunder`,
      <>
        <button id="take-back" class="primary" onClick={takeBack}>
          Take it back
        </button>
        <button id="play-on" onClick={() => referee.approve()}>
          Play it anyway
        </button>
      </>,
      warning.value.reason,
    );
  }
  const playersTurn = turnIn(match) === match.play.color;
  const yourMove = hint.value ? `Try ${sanOf(hint.value)}` : 'Your move';
  const waiting = awaitsCoach(match) ? 'The coach is looking…' : 'Basil is thinking…';
  return card(
    lookingBack ? 'An earlier position' : playersTurn ? yourMove : waiting,
    <>
      <button id="take-back" disabled={!earlier} onClick={takeBack}>
        Take back
      </button>
      <button id="hint" disabled={!playersTurn || lookingBack} onClick={() => referee.giveHint()}>
        Hint
      </button>
      <button id="resign" onClick={resign}>
        Resign
      </button>
    </>,
  );
}

function Playing({ open, parts }: { open: OpenGame; parts: string[] }): VNode {
  const referee = useMemo(() => new Referee(open), [open]);
  useLayoutEffect(() => referee.start(), [referee]);
  const [tree, entry] = [open.tree.value, open.entry.value];
  const game = useMemo(() => new AnnotatedGame(tree), [tree]);
  const { color = 0, timeControl } = entry.play ?? {};
  const last = tree.nodes.length - 1;
  // Each move brings the board back to the present.
  const [view, setView] = useState({ node: last, last, flipped: parts[0] ? parts[0] === 'black' : color === 1 });
  const place: Place = { node: view.last === last ? view.node : last, flipped: view.flipped };
  useAddress(`play/${entry.id}/${place.flipped ? 'black' : 'white'}`);

  const [warning, hint, premove] = [referee.warning.value, referee.hint.value, referee.premove.value];
  const present = place.node === last;
  const live = present && tree.result === '*' && referee.inCharge.value && !warning;
  const overlay: Overlay = merged(
    warning && namedPieces(warning, piecesAfter(tree.fen, game.movesAt(place))),
    { arrows: [...arrowsFor(warning?.refutation[0], 'blunder'), ...arrowsFor(hint, 'better')] },
    premove && { marks: [premove.from, premove.to].map((square) => ({ square, style: 'premove' })) },
  );
  const input =
    game.numbering.mover(last + 1) === color
      ? { onMove: (move: string) => referee.play(move) }
      : { premoves: { color, onChoose: (path?: typeof premove) => (referee.premove.value = path) } };
  return (
    <LiveView
      game={game}
      place={place}
      onPlace={({ node, flipped }) => setView({ node, last, flipped })}
      sides={sidesOf(entry)}
      clocks={timeControl ? COLORS.map((side) => <Clock referee={referee} color={side} />) : []}
      input={live ? input : {}}
      overlay={present ? overlay : {}}
      footer={
        tree.result === '*' && (
          <div class="buttons">
            <a id="new-game" class="button" href="#play/new">
              New game
            </a>
            <button id="analyse-game" onClick={() => analyseCopy(open)}>
              Analyse a copy
            </button>
          </div>
        )
      }
    >
      <StatusCard open={open} referee={referee} lookingBack={!present} />
    </LiveView>
  );
}

export function PlayView({ id, parts }: { id: string; parts: string[] }): VNode | undefined {
  const open = useOpenGame(() => OpenGame.load(id));
  if (open === null) return <MissingGame />;
  return open && (open.entry.value.play ? <Playing open={open} parts={parts} /> : <SavedGameView id={id} parts={[]} />);
}
