// A game's moves in two columns, with comments and variations between the rows.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wordsIn } from './comments';
import { type Move, type Numbering, sanOf } from './moves';
import { resultText } from './labels';
import type { AnnotatedGame } from './place';
import { childrenOf, lineThrough } from './tree';

/** A short line that is not part of a game. Its first move is at `firstPly` of the numbering. */
export function MoveLine({
  moves,
  numbering,
  firstPly = 1,
  shown,
  onChoose,
}: {
  moves: Move[];
  numbering: Numbering;
  firstPly?: number;
  shown?: number;
  onChoose(shown: number): void;
}): VNode {
  return (
    <div class="move-line">
      {moves.map((move, i) => (
        <button tabIndex={i === 0 ? 0 : -1} aria-current={shown === i + 1 || undefined} onClick={() => onChoose(i + 1)}>
          {numbering.label(firstPly + i, sanOf(move), i === 0)}
        </button>
      ))}
    </div>
  );
}

export interface ListProps {
  game: AnnotatedGame;
  current: number;
  onChoose(node: number): void;
}

export function MoveList({ game, current, onChoose }: ListProps): VNode {
  const { tree, numbering } = game;
  const list = useRef<HTMLDivElement>(null);
  // Only the list scrolls, so that whatever else the reader is looking at stays in view.
  useLayoutEffect(() => {
    const box = list.current;
    const button = box?.querySelector<HTMLElement>('[aria-current]');
    const top = button?.offsetTop ?? 0;
    if (box && (top < box.scrollTop || top + (button?.offsetHeight ?? 0) > box.scrollTop + box.clientHeight)) {
      box.scrollTop = top - box.clientHeight / 2;
    }
  }, [current]);

  const moveButton = (node: number, label: string): VNode => (
    <button
      class={game.toneAt(node)}
      data-node={node}
      aria-current={node === current || undefined}
      tabIndex={node === (current || 1) ? 0 : -1}
      onClick={() => onChoose(node)}
    >
      {label}
    </button>
  );
  const comment = (comments?: string[]): VNode[] =>
    wordsIn(comments) ? [<span class="comment">{wordsIn(comments)}</span>] : [];
  /** The comment on a move, and the moves that could have taken its place. */
  const notesOn = (node: number, ply: number): VNode[] => {
    const [main, ...others] = childrenOf(tree, tree.nodes[node].parent);
    return [
      ...comment(tree.nodes[node].comments),
      ...(node === main ? others : []).map((other) => variation(other, ply)),
    ];
  };
  function variation(first: number, firstPly: number): VNode {
    const parts: ComponentChildren[] = [comment(tree.nodes[first].before)];
    for (let node = first, ply = firstPly, numbered = true; node; node = childrenOf(tree, node)[0], ++ply) {
      const notes = notesOn(node, ply);
      parts.push(moveButton(node, numbering.label(ply, game.sanAt(node), numbered)), notes);
      numbered = notes.length > 0;
    }
    return <div class="variation">{parts}</div>;
  }

  const cells: VNode[] = [];
  let rowIsOpen = false;
  for (const [ply, node] of lineThrough(tree, 0).entries()) {
    if (ply > 0) {
      const black = numbering.mover(ply) === 1;
      if (!rowIsOpen)
        cells.push(
          <span class="number">{numbering.moveNumber(ply)}</span>,
          ...(black ? [<span class="gap">…</span>] : []),
        );
      cells.push(moveButton(node, game.sanAt(node)));
      rowIsOpen = !black;
    }
    const notes = notesOn(node, ply);
    if (notes.length === 0) continue;
    cells.push(<div class="aside">{notes}</div>);
    rowIsOpen = false;
  }
  return (
    <div ref={list} class="moves card" aria-label="The moves">
      <div>
        {cells}
        {tree.result !== '*' && <b class="aside result">{resultText(tree.result)}</b>}
        {tree.nodes.length === 1 && <span class="aside empty">No moves yet.</span>}
      </div>
    </div>
  );
}
