// A game from the library or a fresh board, with its review, the engine's lines and the player's own variations.

import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useAddress } from '../../lib/page/address';
import { shapesIn, toggled, withShapes, wordsIn } from '../../lib/page/comments';
import { type Move, START_FEN, turnOf } from '../../lib/page/moves';
import { arrowsFor } from '../../lib/page/overlay';
import { AnnotatedGame } from '../../lib/page/place';
import type { Review } from '../../lib/page/review';
import { type Tree, addMoves, movesTo, withNode } from '../../lib/page/tree';
import { MissingGame, Placeholder } from '../controls';
import { ask } from '../core';
import { analysisLink } from '../games/importing';
import { change } from '../library/database';
import { editEntries, entries, ownSide, setSettings, settings, sidesOf } from '../library/library';
import { OpenGame, useOpenGame } from '../library/open_game';
import type { Entry } from '../library/records';
import { LiveView, usePosition } from '../live_view';
import { inPlayersWords } from '../messages';
import { useEdits } from './edits';
import { EngineCard, useExplanation, useThought } from './engine_card';
import { GameActions, ReviewStatus } from './game_actions';
import { MoveEditor } from './move_editor';

const withTitle = (tree: Tree, title: string): Tree => ({
  ...tree,
  tags: [['Event', title], ...tree.tags.filter(([name]) => name !== 'Event')],
});

const CHANCES_OF_RESULT: Record<string, number> = { '1-0': 100, '0-1': 0, '1/2-1/2': 50 };

/** One that cannot be read is set aside, and the game can then be reviewed again. */
async function loadReview({ id, reviewed }: Entry): Promise<Review | undefined> {
  if (!reviewed) return undefined;
  const review = await change(async (transaction) => {
    const record = await transaction.get('reviews', id);
    const { summary, bodies } = ask('report', { games: record ? [record] : [] });
    if (record && bodies.length === 0) transaction.setAside('reviews', record);
    return bodies[0] && { summary, body: bodies[0] };
  });
  if (!review) await editEntries([id], () => ({ reviewed: undefined }));
  return review;
}

/** The near side is the owner's, or the one that a study names, or else the one to move in a position. */
function startsFlipped({ facts }: Entry, { tags, nodes, fen }: Tree): boolean {
  const orientation = tags.find(([name]) => name === 'Orientation')?.[1];
  if (orientation) return orientation.toLowerCase() === 'black';
  return (ownSide(facts.players) ?? (nodes.length === 1 ? turnOf(fen) : 0)) === 1;
}

function Analysis({ open, firstReview, parts }: { open: OpenGame; firstReview?: Review; parts: string[] }): VNode {
  const [tree, entry] = [open.tree.value, open.entry.value];
  const [review, setReview] = useState(firstReview);
  const game = useMemo(() => new AnnotatedGame(tree, review), [tree, review]);
  const [chosenPlace, setPlace] = useState(() => game.placeAt(parts, startsFlipped(entry, tree)));
  // Another tab may have deleted the move.
  const place = tree.nodes[chosenPlace.node] ? chosenPlace : { node: 0, flipped: chosenPlace.flipped };
  const edits = useEdits(open, place.node, (node) => setPlace({ node, flipped: place.flipped }));
  const position = usePosition(game, place);
  // Where the review has spoken already, the engine is a choice of its own.
  const engineSetting = game.plies.has(place.node) ? 'engineInReviews' : 'engineOn';
  const { [engineSetting]: engineOn, worths } = settings.value;
  const thought = useThought({ fen: tree.fen, moves: game.movesAt(place) }, position, engineOn);
  const explanation = useExplanation(position.fen, worths);
  const searched = useRef(new Map<string, number>()).current;

  useAddress(entry.id ? `game/${entry.id}/${game.addressOf(place)}` : location.hash.slice(1));
  useEffect(() => void loadReview(entry).then(setReview), [JSON.stringify(entry.reviewed)]);

  const chances = CHANCES_OF_RESULT[position.outcome?.result ?? ''] ?? thought?.lines[0]?.chances;
  if (chances !== undefined) searched.set(game.movesAt(place).join(), chances);
  function follow(moves: Move[]): void {
    const { node, beyond } = game.routeTo(place);
    edits.make(addMoves(tree, node, [...beyond, ...moves]));
  }
  const { node, detour } = place;
  const { comments } = tree.nodes[node];
  const words = entry.kind === 'imported' && wordsIn(comments);
  return (
    <LiveView
      game={game}
      place={place}
      onPlace={setPlace}
      sides={sidesOf(entry)}
      input={{
        onMove: (move) => follow([move]),
        ...(!detour && {
          onDraw: (shape) =>
            edits.make({
              tree: withNode(tree, node, { comments: withShapes(comments, toggled(shapesIn(comments), shape)) }),
              node,
            }),
        }),
      }}
      overlay={{
        // A reason's own arrows would be lost among the engine's.
        arrows: game.lapseAt(node)
          ? []
          : thought?.lines.flatMap(({ moves }, i) => arrowsFor(moves[0], i === 0 ? 'engine' : 'played')).reverse(),
        labels: Object.fromEntries(
          Object.entries(explanation?.worths ?? {}).map(([square, worth]) => [
            square,
            (Math.round(10 * worth) / 10 + 0).toFixed(1),
          ]),
        ),
      }}
      chances={{
        now: game.plies.has(node) && !detour ? undefined : chances,
        at: (other) => searched.get(movesTo(tree, other).join()),
      }}
      footer={
        <>
          <MoveEditor game={game} node={node} edits={edits} />
          <GameActions
            game={open}
            fen={position.fen}
            onRename={(title) => edits.make({ tree: withTitle(tree, title), node }, { run: 'title' })}
          />
        </>
      }
    >
      <ReviewStatus entry={entry} />
      {!review && !entry.facts.players.some(Boolean) && (entry.facts.event || words) && (
        <section class="card lesson">
          <h2>{entry.facts.event}</h2>
          <span>{words}</span>
        </section>
      )}
      <EngineCard
        position={position}
        thought={thought}
        on={engineOn}
        onToggle={(on) => setSettings({ [engineSetting]: on })}
        onFollow={follow}
      />
    </LiveView>
  );
}

export function SavedGameView({ id, parts }: { id: string; parts: string[] }): VNode | undefined {
  const review = useRef<Review>(undefined);
  const open = useOpenGame(async () => {
    const game = await OpenGame.load(id);
    review.current = game && (await loadReview(game.entry.value));
    return game;
  });
  return open === null ? <MissingGame /> : open && <Analysis open={open} firstReview={review.current} parts={parts} />;
}

/** It enters the library once it is changed. */
export function FreshBoardView({ fen }: { fen: string }): VNode | undefined {
  const fault = useRef('');
  const open = useOpenGame(() => {
    try {
      return new OpenGame(ask('readFen', { text: fen }));
    } catch (error) {
      fault.current = (error as Error).message;
      throw error;
    }
  });
  if (open !== null) return open && <Analysis open={open} parts={[]} />;
  return (
    <main class="sheet">
      <Placeholder title="This position cannot be played">
        <p>{inPlayersWords(fault.current)}</p>
        <a class="button" href={analysisLink(START_FEN)}>
          Open a new board
        </a>
      </Placeholder>
    </main>
  );
}

/** The board that the player began last. */
export function LastAnalysisView(): VNode {
  const [last] = useState(
    () => [...entries.value.values()].filter(({ kind }) => kind === 'analysis').sort((a, b) => b.added - a.added)[0],
  );
  return last ? <SavedGameView id={last.id} parts={[String(last.facts.plies)]} /> : <FreshBoardView fen={START_FEN} />;
}
