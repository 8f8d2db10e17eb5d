// Setting up the pieces by hand.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAddress } from '../../lib/page/address';
import { GameView } from '../../lib/page/game_view';
import { PieceIcon } from '../../lib/page/icon';
import { type Pieces, START_FEN, type Square, pieceName, piecesAfter, placementOf } from '../../lib/page/moves';
import { AnnotatedGame } from '../../lib/page/place';
import { treeOfLine } from '../../lib/page/tree';
import { Choice, Toggle } from '../controls';
import { ask } from '../core';
import { analysisLink } from '../games/importing';

const NOBODY = { name: '', elo: '' };
// Each right, and the pieces that must be at home for it.
const CASTLINGS = [
  { right: 'K', name: 'White O-O', needed: ['Ke1', 'Rh1'] },
  { right: 'Q', name: 'White O-O-O', needed: ['Ke1', 'Ra1'] },
  { right: 'k', name: 'Black O-O', needed: ['ke8', 'rh8'] },
  { right: 'q', name: 'Black O-O-O', needed: ['ke8', 'ra8'] },
];

const possibleRights = (pieces: Pieces): string[] =>
  CASTLINGS.filter(({ needed }) => needed.every((name) => pieces.get(name.slice(1))?.letter === name[0])).map(
    ({ right }) => right,
  );

export function SetupView({ start }: { start: string }): VNode {
  const [fen, setFen] = useState(/^([1-8pnbrqk]+\/){7}[1-8pnbrqk]+ [wb] \S+/i.test(start) ? start : START_FEN);
  const [brush, setBrush] = useState('P');
  const [flipped, setFlipped] = useState(false);
  useAddress(`setup/${encodeURIComponent(fen)}`);
  const pieces = piecesAfter(fen);
  const [, turn, castling] = fen.split(' ');

  function update(changes: { pieces?: Pieces; turn?: string; castling?: string }): void {
    const next = { pieces, turn, castling, ...changes };
    const rights = possibleRights(next.pieces).filter((right) => next.castling.includes(right));
    setFen(`${placementOf(next.pieces)} ${next.turn} ${rights.join('') || '-'} - 0 1`);
  }
  function onSquare(square: Square): void {
    const next = new Map(pieces).set(square, { id: square, letter: brush });
    if (pieces.get(square)?.letter === brush) next.delete(square);
    update({ pieces: next });
  }
  // The position is checked here, so that a fault leaves the pieces where they are.
  const finish = (link: string): void => void (ask('readFen', { text: fen }) && (location.hash = link));
  return (
    <GameView
      game={new AnnotatedGame(treeOfLine(fen))}
      place={{ node: 0, flipped }}
      onPlace={(place) => setFlipped(place.flipped)}
      sides={[NOBODY, NOBODY]}
      input={{ onSquare }}
      hideMoves
    >
      <section id="setup" class="card form">
        <h2>Choose a piece, then tap squares to put it down or take it off</h2>
        <div class="palette">
          {[...'KQRBNPkqrbnp'].map((letter) => (
            <button aria-label={pieceName(letter)} aria-pressed={letter === brush} onClick={() => setBrush(letter)}>
              <PieceIcon letter={letter} />
            </button>
          ))}
        </div>
        <Choice
          id="setup-turn"
          label="To move"
          value={turn}
          options={[
            ['w', 'White'],
            ['b', 'Black'],
          ]}
          onChange={(next) => update({ turn: next })}
        />
        <div class="fields">
          {CASTLINGS.map(({ right, name }) => (
            <Toggle
              id={`castle-${right}`}
              checked={castling.includes(right)}
              disabled={!possibleRights(pieces).includes(right)}
              onChange={(on) => update({ castling: on ? castling + right : castling.replace(right, '') })}
            >
              {name}
            </Toggle>
          ))}
        </div>
        <div class="buttons">
          <button id="setup-done" class="primary" onClick={() => finish(analysisLink(fen))}>
            Analyse
          </button>
          <button onClick={() => finish(`play/from/${encodeURIComponent(fen)}`)}>Play</button>
          <button id="setup-clear" onClick={() => update({ pieces: new Map() })}>
            Clear
          </button>
          <button onClick={() => setFen(START_FEN)}>Start position</button>
        </div>
      </section>
    </GameView>
  );
}
