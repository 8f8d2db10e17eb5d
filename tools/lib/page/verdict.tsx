// What the review says: of the move on the board, and of each mistake in the game.

import type { VNode } from 'preact';
import { type ListProps, MoveLine } from './move_list';
import { COLOR_NAMES } from './moves';
import type { AnnotatedGame, Place } from './place';
import { type Ply, SEVERITIES } from './review';

const UNHURRIED = 2;

interface Props {
  game: AnnotatedGame;
  place: Place;
  onPlace(place: Place): void;
}

function costText(game: AnnotatedGame, node: number, after: Ply): string {
  const before = game.plies.get(game.tree.nodes[node].parent) ?? after;
  const mover = game.numbering.mover(game.plyOf(node));
  const [from, to] = [before, after].map(({ chances }) => Math.round(mover ? 100 - chances : chances));
  // Once the game is decided, only the score still moves.
  if (from === to) return `Score ${before.score} → ${after.score}`;
  return `${COLOR_NAMES[mover]}’s chances ${from}% → ${to}%`;
}

export function Verdict({ game, place, onPlace }: Props): VNode | undefined {
  const { node, flipped, detour } = place;
  if (!game.review) return undefined;
  const ply = game.plies.get(node);
  if (!ply) {
    let fork = node;
    while (!game.plies.has(fork)) fork = game.tree.nodes[fork].parent;
    return (
      <section class="verdict review card">
        <h1>
          {game.labelAt(node)}
          <span class="chip played">Variation</span>
        </h1>
        <p class="faint">This was not played in the game.</p>
        <div class="buttons">
          <button onClick={() => onPlace({ node: fork, flipped })}>Back to the game</button>
        </div>
      </section>
    );
  }
  const { body, summary } = game.review;
  const { lapse } = ply;
  const merit = ply.merit === undefined ? undefined : summary.merits[ply.merit];
  const hurry = lapse && lapse.pace !== null && lapse.pace !== UNHURRIED && summary.paces[lapse.pace].name;
  return (
    <section class={`verdict review card ${game.toneAt(node) ?? (merit ? 'better' : '')}`} aria-live="polite">
      <h1>
        {game.labelAt(node)}
        {(lapse ?? merit) && <span class="chip">{lapse ? SEVERITIES[lapse.severity].name : merit?.name}</span>}
        <span class="score" title="The score for White">
          {ply.score}
        </span>
      </h1>
      {node === 0 && <p class="story">{body.story}</p>}
      {merit && <p>{merit.sentence}</p>}
      {lapse && (
        <>
          <p class="faint">
            <b>{[summary.causes[lapse.cause].name, hurry].filter(Boolean).join(' · ')}</b> · {costText(game, node, ply)}
          </p>
          <p class="reason">
            {lapse.reason}{' '}
            {lapse.drawing.line.length > 0 && (
              <button
                class="link show-reason"
                onClick={() => onPlace(game.explore(place, 'reason', lapse.drawing.plies))}
              >
                Show me
              </button>
            )}
          </p>
        </>
      )}
      {game
        .linesAt(node)
        .filter(({ kind }) => kind !== 'reason')
        .map(({ kind, name, fork, moves }) => (
          <div class={`line ${kind}`}>
            <b>{name}</b>
            <MoveLine
              moves={moves}
              numbering={game.numbering}
              firstPly={game.plyOf(fork) + 1}
              shown={detour?.kind === kind ? detour.shown : 0}
              onChoose={(shown) => onPlace(game.explore(place, kind, shown))}
            />
          </div>
        ))}
    </section>
  );
}

export const LapseList = ({ game, current, onChoose }: ListProps): VNode => (
  <div class="lapses card">
    {game.lapseNodes.length === 0 && <p class="faint">The review found no mistakes.</p>}
    {game.lapseNodes.map((node) => (
      <button class={game.toneAt(node)} aria-current={node === current || undefined} onClick={() => onChoose(node)}>
        <b>{game.labelAt(node)}</b> {game.lapseAt(node)?.reason}
      </button>
    ))}
  </div>
);
