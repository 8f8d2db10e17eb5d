// The ways to add games.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice, FileButton, submitting } from '../controls';
import { settings } from '../library/library';
import { importFiles, importFromSite, importText, importing } from './importing';
import { SITES } from './sites';

const COUNTS = [10, 30, 100, 500, 2000];

export function ImportCard(): VNode {
  const [site, setSite] = useState(0);
  const [name, setName] = useState(settings.value.names.at(-1) ?? '');
  const [count, setCount] = useState(30);
  const [pasted, setPasted] = useState('');
  return (
    <div class="two-cards">
      <form class="card" onSubmit={submitting(() => importFromSite(SITES[site], name.trim().replace(/^@/, ''), count))}>
        <h2>From a chess site</h2>
        <div class="fields">
          <Choice
            id="site"
            label="Site"
            value={site}
            options={SITES.map(({ title }, i) => [i, title])}
            onChange={setSite}
          />
          <label class="field wide">
            <span>Your name there</span>
            <input
              id="site-name"
              required
              pattern="\s*@?[\w\-]+\s*"
              title="Letters, digits, - and _"
              autocapitalize="off"
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
          <Choice
            id="site-count"
            label="Games"
            value={count}
            options={COUNTS.map((n) => [n, `Last ${n}`])}
            onChange={setCount}
          />
        </div>
        <div class="buttons">
          <button class="primary" disabled={Boolean(importing.value)}>
            Fetch games
          </button>
          <small>Only this button goes online.</small>
        </div>
      </form>
      <form class="card" onSubmit={submitting(() => importText(pasted))}>
        <h2>From PGN</h2>
        <textarea
          id="pasted"
          required
          rows={2}
          aria-label="A PGN or a FEN"
          value={pasted}
          placeholder="Paste games here, or drop a file anywhere on the page"
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
        <div class="buttons">
          <button class="primary">Add games</button>
          <FileButton id="files" onFiles={(files) => importFiles(files)}>
            Choose files
          </FileButton>
        </div>
      </form>
    </div>
  );
}
