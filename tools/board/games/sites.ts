// Fetches a player's games from Lichess or Chess.com, the newest first.

const MILLISECONDS_AFTER_TOO_MANY_REQUESTS = 60_000;

export interface Fetching {
  name: string;
  count: number;
  signal: AbortSignal;
  /** Told when the site has asked for a pause. */
  onWait(): void;
}

export interface Site {
  title: string;
  /** Yields whole games as PGN, some at a time. */
  games(fetching: Fetching): AsyncGenerator<string>;
}

function pause(signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, MILLISECONDS_AFTER_TOO_MANY_REQUESTS);
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

async function get(site: string, url: string, fetching: Fetching, accept = 'application/json'): Promise<Response> {
  const { name, signal, onWait } = fetching;
  const response = await fetch(url, { signal, headers: { Accept: accept }, credentials: 'omit' }).catch(() => {
    throw new Error(`${site} could not be reached. Check your connection, and try again.`);
  });
  if (response.status === 429) {
    onWait();
    await pause(signal);
    return get(site, url, fetching, accept);
  }
  if (response.status === 404) throw new Error(`${site} has no player called ${name}.`);
  if (!response.ok)
    throw new Error(`${site} would not give out these games just now. Try again later, or download them there as PGN.`);
  return response;
}

async function* lichessGames(fetching: Fetching): AsyncGenerator<string> {
  const url = `https://lichess.org/api/games/user/${encodeURIComponent(fetching.name)}?max=${fetching.count}&clocks=true&opening=true`;
  const { body } = await get('Lichess', url, fetching, 'application/x-chess-pgn');
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  for (let chunk; (chunk = (await reader?.read())?.value) !== undefined;) {
    text += chunk;
    // The last game may not have arrived whole.
    const end = text.lastIndexOf('\n\n[Event ');
    if (end < 0) continue;
    yield text.slice(0, end);
    text = text.slice(end + 2);
  }
  if (text.trim()) yield text;
}

async function* chessComGames(fetching: Fetching): AsyncGenerator<string> {
  const json = async <T>(url: string): Promise<Partial<T>> => (await get('Chess.com', url, fetching)).json();
  const player = `https://api.chess.com/pub/player/${encodeURIComponent(fetching.name.toLowerCase())}`;
  const { archives = [] } = await json<{ archives: string[] }>(`${player}/games/archives`);
  let left = fetching.count;
  for (const month of archives.toReversed()) {
    const { games = [] } = await json<{ games: { rules: string; pgn?: string }[] }>(month);
    const pgns = games
      .flatMap(({ rules, pgn }) => (pgn && ['chess', 'chess960'].includes(rules) ? pgn : []))
      .reverse()
      .slice(0, left);
    if (pgns.length > 0) yield pgns.join('\n\n');
    if ((left -= pgns.length) === 0) return;
  }
}

export const SITES: Site[] = [
  { title: 'Lichess', games: lichessGames },
  { title: 'Chess.com', games: chessComGames },
];
