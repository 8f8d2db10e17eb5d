// Shows what the address names: a place in a game, the examples of a kind of mistake, or else the overview.

import { type VNode, render } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { address, useAddress, useBookmark } from '../../lib/page/address';
import '../../lib/page/base.css';
import { Examples, selectionAt } from '../../lib/page/examples';
import { GameView } from '../../lib/page/game_view';
import { Icon, PieceIcon } from '../../lib/page/icon';
import { GameRow, eventText, matcher } from '../../lib/page/labels';
import { LongList } from '../../lib/page/long_list';
import { Overview } from '../../lib/page/overview';
import { AnnotatedGame } from '../../lib/page/place';
import { treeOfLine } from '../../lib/page/tree';
import { reviews, skippedGames } from './data';

const { summary, headings } = reviews;

function gameAt(index: number): AnnotatedGame {
  const body = reviews.bodyOf(index);
  const nodes = body.plies.map(({ move = '', comment }, i) => ({
    move,
    parent: i - 1,
    comments: comment ? [comment] : [],
  }));
  return new AnnotatedGame({ ...treeOfLine(body.fen), result: headings[index].result, nodes }, { body, summary });
}

function Game({ index, parts }: { index: number; parts: string[] }): VNode {
  const heading = headings[index];
  const game = useMemo(() => gameAt(index), [index]);
  const [place, setPlace] = useState(() => game.placeAt(parts, !heading.sides[0].counts));
  useAddress(`${heading.number}/${game.addressOf(place)}`);
  return (
    <GameView
      game={game}
      place={place}
      onPlace={setPlace}
      sides={heading.sides}
      footer={<footer>{eventText(heading)}</footer>}
    />
  );
}

let lastQuery = '';

function GameList(): VNode {
  const [query, setQuery] = useState(lastQuery);
  const matches = matcher(query);
  return (
    <>
      <section class="card">
        <h2>
          Games
          <input
            class="filter"
            type="search"
            placeholder="Player, event or opening"
            aria-label="Filter the games"
            value={query}
            onInput={({ currentTarget }) => setQuery((lastQuery = currentTarget.value))}
          />
        </h2>
        <LongList
          id="games"
          items={headings.filter(({ event, opening, sides }) =>
            matches([event, opening, sides[0].name, sides[1].name]),
          )}
          row={(heading) => (
            <GameRow heading={heading} href={`#${heading.number}`}>
              {heading.number}.{' '}
            </GameRow>
          )}
        />
      </section>
      {skippedGames.length > 0 && (
        <details class="card">
          <summary>Games skipped: {skippedGames.length}</summary>
          <LongList id="skipped" items={skippedGames} row={(message) => <p>{message}</p>} />
        </details>
      )}
    </>
  );
}

function Lists({ parts }: { parts: string[] }): VNode {
  const selection = selectionAt(summary, parts);
  useBookmark(selection?.title ?? '');
  return (
    <main class="sheet" tabIndex={-1}>
      {selection ? (
        <Examples reviews={reviews} selection={selection} />
      ) : (
        <>
          <h1>{summary.title}</h1>
          <Overview reviews={reviews} />
          <GameList />
        </>
      )}
      <footer>{summary.method}</footer>
    </main>
  );
}

function Report(): VNode {
  const { parts, visit } = address.value;
  const index = headings.findIndex(({ number }) => number === parseInt(parts[0]));
  const neighbour = (change: number, label: string): VNode | undefined =>
    headings[index + change] && (
      <a href={`#${headings[index + change].number}`} aria-label={label}>
        <Icon name={change < 0 ? 'back' : 'forward'} />
      </a>
    );
  return (
    <>
      <header>
        <a class="brand" href="#">
          <PieceIcon letter="N" />
          Basil review
        </a>
        <span class="spacer" />
        {parts[0] && (
          <nav>
            {index >= 0 && neighbour(-1, 'Previous game')}
            <a href="#">All games</a>
            {index >= 0 && neighbour(1, 'Next game')}
          </nav>
        )}
      </header>
      {index >= 0 ? <Game key={visit} index={index} parts={parts.slice(1)} /> : <Lists key={visit} parts={parts} />}
    </>
  );
}

document.title = `Review of ${summary.title}`;
render(<Report />, document.getElementById('page') as HTMLElement);
