// What Basil thinks of the position on the board.

import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { resultText } from '../../lib/page/labels';
import { MoveLine } from '../../lib/page/move_list';
import { type Move, Numbering } from '../../lib/page/moves';
import { Toggle } from '../controls';
import { type Explanation, type Game, type Position, type Thought, ask } from '../core';
import { engine } from '../engine_worker';
import { setSettings, settings } from '../library/library';

// A page that is left open should not keep the processor busy.
const THINKING_MILLISECONDS = 60_000;
// Earlier depths pass too quickly to read.
const LEAST_DEPTH_SHOWN = 6;
const PLIES_SHOWN = 12;

export function useThought(game: Game, position: Position, wanted: boolean): Thought | undefined {
  const { lines } = settings.value;
  const [latest, setLatest] = useState<{ position: Position; thought: Thought }>();
  useEffect(() => {
    if (!wanted || position.legal.length === 0) return;
    const show = (thought: Thought): void => setLatest({ position, thought });
    void engine
      .ask(
        'think',
        { ...game, lines, time: THINKING_MILLISECONDS },
        (thought) => thought.depth >= LEAST_DEPTH_SHOWN && show(thought),
      )
      .then(show);
    return () => engine.stop();
  }, [position, lines, wanted]);
  return wanted && latest?.position === position ? latest.thought : undefined;
}

export function EngineCard({
  position,
  thought,
  on,
  onToggle,
  onFollow,
}: {
  position: Position;
  thought?: Thought;
  on: boolean;
  onToggle(on: boolean): void;
  onFollow(moves: Move[]): void;
}): VNode {
  // The lines stand still while one is being pressed, so that the click plays what the player saw.
  const [held, setHeld] = useState<Thought>();
  const { fen, outcome } = position;
  const { lines = [], depth } = held ?? thought ?? {};
  const outcomes = lines[0]?.outcomes
    .map((chance, i) => `${['W', 'D', 'B'][i]} ${Math.round(100 * chance)}%`)
    .join(' · ');
  function hold(): void {
    setHeld(thought);
    const released = new AbortController();
    for (const type of ['click', 'pointercancel', 'contextmenu']) {
      addEventListener(
        type,
        () => {
          released.abort();
          setHeld(undefined);
        },
        { signal: released.signal },
      );
    }
  }
  return (
    <section id="engine" class="card">
      <h2>
        <Toggle id="engine-on" checked={on} onChange={onToggle}>
          Engine
        </Toggle>
        <small title="The chances that White wins, of a draw, and that Black wins">
          {outcome ? `${resultText(outcome.result)} by ${outcome.ending}` : outcomes && `${outcomes} · depth ${depth}`}
        </small>
      </h2>
      {on && position.legal.length > 0 && (
        <div onPointerDown={hold}>
          {Array.from({ length: Math.min(settings.value.lines, position.legal.length) }, (_, i) => (
            <div class="line engine-line">
              <b>{lines[i]?.score ?? '…'}</b>
              <MoveLine
                moves={lines[i]?.moves.slice(0, PLIES_SHOWN) ?? []}
                numbering={new Numbering(fen)}
                onChoose={(plies) => onFollow(lines[i].moves.slice(0, plies))}
              />
            </div>
          ))}
        </div>
      )}
    </section>
  );
}

export const useExplanation = (fen: string, wanted: boolean): Explanation | undefined =>
  useMemo(() => (wanted ? ask('explain', { fen }) : undefined), [fen, wanted]);

const Term = ({ name, lead }: { name: string; lead: number }): VNode => (
  <span class="term">
    {name.replaceAll('_', ' ')} <b>{(lead < 0 ? '−' : '+') + Math.abs(lead).toFixed(2)}</b>
  </span>
);

export function EvaluationCard({ fen }: { fen: string }): VNode {
  const [open, setOpen] = useState(false);
  const { terms = [], notes = [], total = 0 } = useExplanation(fen, open) ?? {};
  const felt = terms.filter(({ lead }) => lead !== 0);
  return (
    <details id="evaluation" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Inside the evaluation</summary>
      <Toggle id="worths" checked={settings.value.worths} onChange={(worths) => setSettings({ worths })}>
        Show each piece’s worth to the network
      </Toggle>
      <p class="faint">The handcrafted terms, as White’s lead in pawns without any search:</p>
      {[...new Set(felt.map(({ group }) => group))].map((group) => {
        const members = felt.filter((term) => term.group === group);
        return (
          <details key={group}>
            <summary>
              <Term name={group} lead={members.reduce((sum, { lead }) => sum + lead, 0)} />
            </summary>
            {members.map((term) => (
              <Term {...term} />
            ))}
          </details>
        );
      })}
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      <Term name="The score, after scaling for drawish endings" lead={total} />
    </details>
  );
}
