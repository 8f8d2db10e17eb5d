// The comment and glyphs of the current move, and what can be done to its line.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GLYPHS, withWords, wordsIn } from '../../lib/page/comments';
import type { AnnotatedGame } from '../../lib/page/place';
import { type TreeNode, lineThrough, promote, removeMove, withNode } from '../../lib/page/tree';
import type { Edits } from './edits';

const MOVE_GLYPHS = [3, 1, 5, 6, 2, 4];

export function MoveEditor({ game, node, edits }: { game: AnnotatedGame; node: number; edits: Edits }): VNode {
  const { tree } = game;
  const { comments, nags = [] } = tree.nodes[node];
  // The words as they are being typed, with any spaces that storing would drop.
  const [typed, setTyped] = useState<string>();
  const [open, setOpen] = useState(false);
  const set = (changes: Partial<TreeNode>, run?: string): void =>
    edits.make({ tree: withNode(tree, node, changes), node }, { run });
  const toggleGlyph = (nag: number): void =>
    set({ nags: [...(nags.includes(nag) ? [] : [nag]), ...nags.filter((other) => !MOVE_GLYPHS.includes(other))] });
  const words = wordsIn(comments);
  return (
    <section id="editor" class="editor">
      <div class="buttons">
        <textarea
          id="comment"
          rows={open ? 2 : 1}
          placeholder={node ? `Comment on ${game.labelAt(node)}` : 'Comment on the game'}
          aria-label="A comment on this move"
          value={typed !== undefined && wordsIn([typed]) === words ? typed : words}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            set({ comments: withWords(comments, value) }, `comment ${node}`);
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== 'Escape') return;
            event.preventDefault();
            event.currentTarget.blur();
          }}
        />
        {edits.undo && (
          <button id="undo" onClick={edits.undo}>
            Undo
          </button>
        )}
        <button id="edit-move" disabled={node === 0} aria-expanded={open} onClick={() => setOpen(!open)}>
          Edit move
        </button>
      </div>
      {open && node > 0 && (
        <div class="buttons">
          {MOVE_GLYPHS.map((nag) => (
            <button
              class="glyph"
              title={GLYPHS[nag].name}
              aria-label={GLYPHS[nag].name}
              aria-pressed={nags.includes(nag)}
              onClick={() => toggleGlyph(nag)}
            >
              {GLYPHS[nag].sign}
            </button>
          ))}
          {!lineThrough(tree, 0).includes(node) && (
            <button
              id="promote"
              onClick={() =>
                edits.make(promote(tree, node), { message: `${game.labelAt(node)} is now in the main line.` })
              }
            >
              Make main line
            </button>
          )}
          <button
            id="delete-move"
            onClick={() =>
              edits.make(removeMove(tree, node), { message: `Deleted the line from ${game.labelAt(node)}.` })
            }
          >
            Delete from here
          </button>
        </div>
      )}
    </section>
  );
}
