// Starts the app, and shows the view that the address names.

import { Fragment, type VNode, render } from 'preact';
import { useMemo } from 'preact/hooks';
import { address } from '../lib/page/address';
import '../lib/page/base.css';
import { isTyping } from '../lib/page/game_view';
import { Icon, PieceIcon } from '../lib/page/icon';
import { FreshBoardView, LastAnalysisView, SavedGameView } from './analyse/analysis_view';
import { SetupView } from './analyse/setup_view';
import './app.css';
import { Placeholder } from './controls';
import { loadCore } from './core';
import { GamesView } from './games/games_view';
import { importFiles, importText } from './games/importing';
import { openDatabase } from './library/database';
import { entries, isUnderWay, sortedEntries } from './library/library';
import { migrate } from './library/migration';
import { startReviewing } from './library/reviewer';
import { inPlayersWords } from './messages';
import { dismiss, notice, say } from './notice';
import { NewGameView } from './play/new_game_view';
import { PlayView } from './play/play_view';
import { PractiseView } from './practise/practise_view';
import { OwnOpeningsView, ProgressView } from './progress/progress_view';
import { SettingsView } from './settings_view';

const TABS = ['Play', 'Games', 'Analyse', 'Progress', 'Practise'];

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function playView([id, ...rest]: string[]): VNode {
  if (id === 'from') return <NewGameView from={rest[0]} />;
  const latest = sortedEntries.peek().find(({ kind }) => kind === 'played');
  const game = id || (latest && isUnderWay(latest) && latest.id);
  return game && game !== 'new' ? <PlayView id={game} parts={rest} /> : <NewGameView />;
}

/** The view, and the tab that it belongs to. */
function route([name, ...parts]: string[]): [VNode, string] {
  switch (name) {
    case 'play':
      return [playView(parts), 'Play'];
    case 'analyse':
      return [parts[0] ? <FreshBoardView fen={parts[0]} /> : <LastAnalysisView />, 'Analyse'];
    case 'setup':
      return [<SetupView start={parts[0] ?? ''} />, 'Analyse'];
    case 'game':
      return [
        <SavedGameView id={parts[0] ?? ''} parts={parts.slice(1)} />,
        entries.peek().get(parts[0])?.kind === 'analysis' ? 'Analyse' : 'Games',
      ];
    case 'progress':
      return [<ProgressView parts={parts} />, 'Progress'];
    case 'openings':
      return [<OwnOpeningsView parts={parts} />, 'Progress'];
    case 'practise':
      return [<PractiseView firstKind={parts[0] ?? ''} firstId={parts[1] ?? ''} />, 'Practise'];
    case 'settings':
      return [<SettingsView />, 'Settings'];
    default:
      return [<GamesView />, 'Games'];
  }
}

function NoticeBar(): VNode {
  const shown = notice.value;
  const { text, details = [], action, serious } = shown ?? {};
  return (
    <div id="notice" role={serious ? 'alert' : 'status'} hidden={!shown}>
      <div>
        {text}
        {details.length > 0 && (
          <ul>
            {details.map((detail) => (
              <li>{detail}</li>
            ))}
          </ul>
        )}
      </div>
      {action && (
        <button
          id="notice-action"
          onClick={() => {
            dismiss(shown);
            action.run();
          }}
        >
          {action.label}
        </button>
      )}
      <button id="close-notice" aria-label="Close" onClick={() => dismiss(shown)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function App(): VNode {
  const { parts, visit } = address.value;
  const [view, tab] = useMemo(() => route(parts.map(decoded)), [visit]);
  const current = (name: string): 'page' | undefined => (name === tab ? 'page' : undefined);
  return (
    <>
      <header>
        <b class="brand">
          <PieceIcon letter="N" />
          Basil
        </b>
        <nav>
          {TABS.map((name) => (
            <a href={`#${name.toLowerCase()}`} aria-current={current(name)}>
              {name}
            </a>
          ))}
          <span class="spacer" />
          <a href="#settings" aria-label="Settings" title="Settings" aria-current={current('Settings')}>
            <Icon name="settings" />
          </a>
        </nav>
      </header>
      <Fragment key={visit}>{view}</Fragment>
      <NoticeBar />
    </>
  );
}

function takeGamesAnywhere(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const { files = [] } = event.dataTransfer ?? {};
    if (files.length === 0 && isTyping(event)) return;
    event.preventDefault();
    void (files.length > 0 ? importFiles([...files]) : importText(event.dataTransfer?.getData('text') ?? ''));
  });
  addEventListener('paste', (event) => {
    const { clipboardData } = event as ClipboardEvent;
    if (!clipboardData || isTyping(event)) return;
    void (clipboardData.files.length > 0
      ? importFiles([...clipboardData.files])
      : importText(clipboardData.getData('text')));
  });
}

/** A plain Error is meant for the player. Any other kind is a fault, which the console gets too. */
function showError(event: Event, error: Error): void {
  if (error.constructor === Error) event.preventDefault();
  say({ text: inPlayersWords(error.message) });
}

async function start(page: HTMLElement): Promise<void> {
  const [engineRuns] = await Promise.all([
    loadCore().then(
      () => true,
      () => false,
    ),
    openDatabase(),
  ]);
  if (!engineRuns) {
    return render(
      <main class="sheet">
        <Placeholder title="Basil cannot run in this browser">
          <p>
            It needs WebAssembly with SIMD, which Chrome, Edge, Firefox and Safari have all had since 2023. Please
            update yours, or try another.
          </p>
        </Placeholder>
      </main>,
      page,
    );
  }
  addEventListener('error', (event) => showError(event, event.error));
  addEventListener('unhandledrejection', (event) => showError(event, event.reason));
  await migrate();
  render(<App />, page);
  takeGamesAnywhere();
  startReviewing();
}

void start(document.getElementById('page') as HTMLElement);
