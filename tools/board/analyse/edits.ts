// Changes to a game, which are saved at once and can be undone.

import { useEffect, useMemo } from 'preact/hooks';
import { isTyping } from '../../lib/page/game_view';
import type { Edit, Tree } from '../../lib/page/tree';
import type { OpenGame } from '../library/open_game';
import { useUndoOffer } from '../notice';

export interface EditOptions {
  /** Says what has happened, and offers to undo it. */
  message?: string;
  /** Edits of the same run, such as the letters of one comment, are undone together. */
  run?: string;
}

export interface Edits {
  make(edit: Edit, options?: EditOptions): void;
  undo?(): void;
}

interface History {
  past: Edit[];
  future: Edit[];
  /** What the last edit here left. Any other tree is another tab's work, which an undo would erase. */
  tree?: Tree;
  run?: string;
}

export function useEdits(open: OpenGame, node: number, goTo: (node: number) => void): Edits {
  const history = useMemo<History>(() => ({ past: [], future: [] }), [open]);
  const now = { tree: open.tree.value, node };
  if (history.tree !== now.tree) Object.assign(history, { past: [], future: [], tree: now.tree });
  const offerUndo = useUndoOffer(now.tree);

  function apply(edit: Edit, run?: string): void {
    Object.assign(history, { tree: edit.tree, run });
    // A game that has been annotated is no longer one to go on with.
    void open.save(edit.tree, { play: undefined });
    goTo(edit.node);
  }
  function travel(from: Edit[], to: Edit[]): void {
    const edit = from.pop();
    if (!edit) return;
    to.push({ tree: open.tree.peek(), node });
    apply(edit);
  }
  const undo = (): void => travel(history.past, history.future);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || isTyping(event)) return;
      if (event.shiftKey) travel(history.future, history.past);
      else undo();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return {
    undo: history.past.length > 0 ? undo : undefined,
    make(edit, { message, run } = {}) {
      if (edit.tree === now.tree) return goTo(edit.node);
      if (!run || run !== history.run) history.past.push(now);
      history.future = [];
      if (message) offerUndo(message, edit.tree, undo);
      apply(edit, run);
    },
  };
}
