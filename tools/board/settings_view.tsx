// The player's names and preferences, and the backup.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../lib/page/icon';
import { counted } from '../lib/page/labels';
import { Choice, FileButton, Toggle, submitting } from './controls';
import { backUp, restore } from './library/backup';
import { loaded } from './library/database';
import { addOwnName, entries, setSettings, settings } from './library/library';
import { EFFORTS } from './library/reviewer';

export function SettingsView(): VNode {
  const { names, nodes, lines, sound } = settings.value;
  const [name, setName] = useState('');
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setPersisted, () => {}), []);
  const damaged = loaded.damaged.value.size;
  return (
    <main class="sheet narrow-sheet">
      <h1>Settings</h1>
      <section class="card form">
        <h2>Your names</h2>
        <p class="faint">
          A game with one of these names is yours. Your side of it gives your habits, openings and puzzles.
        </p>
        <div id="own-names" class="buttons">
          {names.map((own) => (
            <button
              aria-label={`Remove ${own}`}
              onClick={() => setSettings({ names: names.filter((other) => other !== own) })}
            >
              {own} <Icon name="close" />
            </button>
          ))}
        </div>
        <form class="buttons" onSubmit={submitting(() => addOwnName(name.trim()).then(() => setName('')))}>
          <input
            id="own-name"
            required
            placeholder="As it stands in your games"
            aria-label="Another name of yours"
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
          <button>Add name</button>
        </form>
      </section>
      <section class="card form">
        <h2>Engine and sound</h2>
        <div class="fields">
          <Choice
            id="effort"
            label="Depth of new reviews"
            value={nodes}
            options={EFFORTS.map((effort) => [effort.nodes, effort.name])}
            onChange={(chosen) => setSettings({ nodes: chosen })}
          />
          <Choice
            id="lines"
            label="Engine lines"
            value={lines}
            options={[1, 2, 3, 4, 5].map((count) => [count, `${count}`])}
            onChange={(chosen) => setSettings({ lines: chosen })}
          />
        </div>
        <Toggle id="sound" checked={sound} onChange={(on) => setSettings({ sound: on })}>
          Sound for moves
        </Toggle>
      </section>
      <section id="storage" class="card form">
        <h2>Your library</h2>
        <p>
          It has {counted(entries.value.size, 'game')}, and is stored in this browser alone.{' '}
          {persisted
            ? 'The browser has promised to keep it.'
            : 'A browser that is short of space may clear it, so keep a backup.'}{' '}
          {damaged > 0 && `Set aside as damaged: ${counted(damaged, 'record')}, which a backup keeps.`}
        </p>
        <p class="faint">Restoring adds to your library, and removes nothing from it.</p>
        <div class="buttons">
          <button id="back-up" class="primary" onClick={backUp}>
            Back up to a file
          </button>
          <FileButton
            id="restore"
            onFiles={async (files) => {
              for (const file of files) await restore(file);
            }}
          >
            Restore a backup
          </FileButton>
        </div>
      </section>
      <section class="card">
        <h2>Keys</h2>
        <p>
          ← and → step through a game, and F turns the board. In a review, N and P go to the next and previous mistake,
          B plays the better line and R the refutation. Ctrl+Z undoes a change. Drag with the right button to draw an
          arrow.
        </p>
      </section>
    </main>
  );
}
