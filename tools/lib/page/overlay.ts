// What the board shows of a place in a game: the last move, a check, drawn shapes and the review's reason.

import { type Arrow, type Overlay, arrowOf } from './board';
import { GLYPHS, shapesIn } from './comments';
import { type Move, type Pieces, pathsOf, sanOf } from './moves';
import type { AnnotatedGame, Place } from './place';
import { type Lapse, SEVERITIES } from './review';

export const arrowsFor = (move: Move | undefined, tone: string): Arrow[] =>
  pathsOf(move ?? '')
    .slice(0, 1)
    .map((path) => ({ ...path, tone }));

export function merged(...overlays: (Overlay | false | undefined)[]): Overlay {
  const given = overlays.filter((overlay) => overlay !== false && overlay !== undefined);
  return {
    ...Object.assign({}, ...given),
    arrows: given.flatMap(({ arrows = [] }) => arrows),
    marks: given.flatMap(({ marks = [] }) => marks),
  };
}

/** A reason's pieces are marked whenever they stand where it says. */
export const namedPieces = ({ drawing }: Lapse, pieces: Pieces): Overlay => ({
  marks: drawing.named
    .filter((name) => pieces.get(name.slice(1))?.letter === name[0])
    .map((name) => ({ square: name.slice(1), style: 'named' })),
});

function reasonOverlay(game: AnnotatedGame, place: Place, lapse: Lapse): Overlay {
  const { rays, line, plies } = lapse.drawing;
  const { parent } = game.tree.nodes[place.node];
  const sinceFork = game.movesAt(place).slice(game.plyOf(parent));
  const atThePoint = sinceFork.join() === line.slice(0, plies).join();
  const arrows = atThePoint ? rays.map((ray) => ({ from: ray.slice(0, 2), to: ray.slice(2), tone: 'ray' })) : [];
  if (place.detour) return { arrows: [...arrowsFor(sinceFork.at(-1), place.detour.kind), ...arrows] };
  const reply = arrowsFor(lapse.refutation[0], SEVERITIES[lapse.severity].tone);
  return { arrows: [...reply, ...arrowsFor(lapse.better[0], 'better'), ...arrows] };
}

export function overlayAt(game: AnnotatedGame, place: Place, pieces: Pieces): Overlay {
  const moves = game.movesAt(place);
  const last = moves.at(-1) ?? '';
  const [path] = pathsOf(last);
  const checkedKing = /[+#]$/.test(sanOf(last)) && 'kK'[game.numbering.mover(moves.length)];
  const lapse = game.lapseAt(place.node);
  const { sign, tone } = GLYPHS[game.glyphsAt(place.node)[0]] ?? {};
  return merged(
    {
      marks: [...pieces]
        .filter(([, { letter }]) => letter === checkedKing)
        .map(([square]) => ({ square, style: 'check' })),
    },
    path && { marks: [path.from, path.to].map((square) => ({ square, style: 'moved' })) },
    lapse && namedPieces(lapse, pieces),
    lapse && reasonOverlay(game, place, lapse),
    !place.detour && {
      arrows: shapesIn(game.tree.nodes[place.node].comments).map(arrowOf),
      badge: path && tone ? { square: path.to, sign, tone } : undefined,
    },
  );
}
