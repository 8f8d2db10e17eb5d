// The C++ code writes its messages for a terminal. These are the same in a player's words.

const REWORDINGS: [RegExp, string][] = [
  [/; for another language's letters.*/, '; moves must use the English letters K, Q, R, B and N'],
  [/:\d+: not text, or UTF-16.*/, ' is not a file of chess games'],
  [/: holds no PGN game/, ' holds no chess games'],
  [/:(\d+): (?:game \d+: )?/, ', line $1: '],
  [/ in \S+\/\S+ [wb] \S+ \S+ \d+ \d+/, ''],
  [/only the \d+ plies before it are used/, 'the game is kept up to there'],
  [/^bad FEN: /i, 'That is not a FEN: '],
];

export const inPlayersWords = (message: string): string =>
  REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message)
    .replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1))
    .replace(/[^.!?]$/, '$&.');
