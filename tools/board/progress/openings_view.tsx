// The tree of the player's own openings, with their results.

import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useAddress } from '../../lib/page/address';
import { counted } from '../../lib/page/labels';
import { MoveLine } from '../../lib/page/move_list';
import { COLORS, COLOR_NAMES, type Color, type Move, START_FEN, sanOf } from '../../lib/page/moves';
import { arrowsFor } from '../../lib/page/overlay';
import { AnnotatedGame } from '../../lib/page/place';
import { treeOfLine } from '../../lib/page/tree';
import { ask } from '../core';
import { Row } from '../games/games_view';
import { ownSide } from '../library/library';
import type { Entry } from '../library/records';
import { LiveView } from '../live_view';
import { YOU } from '../play/match';
import { branchesAfter, passesThrough } from './opening_tree';

const GAMES_LISTED = 8;
const OUTCOMES = ['won', 'drawn', 'lost'];

/** As far as the moves are legal. */
function lineOf(sans: string[]): Move[] {
  const moves: Move[] = [];
  for (const san of sans) {
    const move = ask('position', { fen: START_FEN, moves }).legal.find((legal) => sanOf(legal) === san);
    if (!move) break;
    moves.push(move);
  }
  return moves;
}

export function OpeningsView({
  games,
  parts,
  tabs,
}: {
  games: Entry[];
  parts: string[];
  tabs: ComponentChildren;
}): VNode {
  const [color, setColor] = useState<Color>(parts[0] === 'black' ? 1 : 0);
  const [line, setLine] = useState(() => lineOf(parts.slice(1)));
  const [node, setNode] = useState(line.length);
  const game = useMemo(() => new AnnotatedGame(treeOfLine(START_FEN, line)), [line]);
  const played = line.slice(0, node);
  useAddress(['openings', COLOR_NAMES[color].toLowerCase(), ...played.map(sanOf)].map(encodeURIComponent).join('/'));

  const here = games.filter(({ facts }) => ownSide(facts.players) === color && passesThrough(facts, played));
  const branches = branchesAfter(
    here.map(({ facts }) => facts),
    color,
    played,
  );
  function play(move: Move): void {
    if (move !== line[node]) setLine([...played, move]);
    setNode(node + 1);
  }
  return (
    <LiveView
      game={game}
      place={{ node, flipped: color === 1 }}
      input={{ onMove: play }}
      hideMoves
      onPlace={(place) => {
        setNode(place.node);
        setColor(place.flipped ? 1 : 0);
      }}
      sides={COLORS.map((side) => ({ name: side === color ? YOU : 'Your opponents', elo: '' }))}
      overlay={{ arrows: branches.slice(0, 3).flatMap(({ move }, i) => arrowsFor(move, i ? 'played' : 'better')) }}
    >
      {tabs}
      <section id="branches" class="card">
        <h2>
          <span class="tabs">
            {COLORS.map((side) => (
              <button aria-pressed={side === color} onClick={() => setColor(side)}>
                As {COLOR_NAMES[side]}
              </button>
            ))}
          </span>
          <small>{counted(here.length, 'game')}</small>
        </h2>
        <MoveLine moves={line} numbering={game.numbering} shown={node} onChoose={setNode} />
        {branches.length === 0 && (
          <p class="faint">{here.length === 0 ? 'None of your games went this way.' : 'The tree ends here.'}</p>
        )}
        {branches.map(({ move, games: count, results }) => (
          <button class="branch" onClick={() => play(move)}>
            <b>{game.numbering.label(node + 1, sanOf(move))}</b>
            <small>{counted(count, 'game')}</small>
            <span class="outcomes">
              {results.map(
                (amount, i) =>
                  amount > 0 && (
                    <i class={OUTCOMES[i]} style={`flex: ${amount}`}>
                      {amount} {OUTCOMES[i]}
                    </i>
                  ),
              )}
            </span>
          </button>
        ))}
      </section>
      {node > 0 && here.length > 0 && (
        <section class="card rows narrow">
          <h2>Your latest games with this line</h2>
          {here.slice(0, GAMES_LISTED).map((entry) => (
            <Row entry={entry} />
          ))}
        </section>
      )}
    </LiveView>
  );
}
