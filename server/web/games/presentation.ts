// How each game is shown, beyond what the server says of it. Its words are in the catalogue of sentences.

interface Presentation {
  /** The rows of its small picture, split by `/`. */
  sketch: string;
  /** These are drawn on the board, where it isn't obvious which count. */
  diagonals?: ('rising' | 'falling')[];
  /** Whether the first player wants a line, and the second wants none. */
  hasRoles?: boolean;
  /** The greatest `wins_in` that the server has for it. A test keeps the two in step. */
  longestPuzzle?: number;
}

const PRESENTATIONS: Record<string, Presentation> = {
  infinite: { sketch: 'X.o/.xO/o.x', longestPuzzle: 7 },
  classic: { sketch: 'xox/.xo/o.x', longestPuzzle: 3 },
  cube: { sketch: 'x../.x./..x' },
  silverman: { sketch: '..o./.x../o.x./....', diagonals: ['rising', 'falling'], hasRoles: true },
  'silverman-one-diagonal': { sketch: 'x.../..o./.x../...o', diagonals: ['rising'], hasRoles: true },
  'silverman-no-diagonals': { sketch: '.o../xxx./..../.o..', hasRoles: true },
  crazy: { sketch: 'x..o/.oo./x..x/.o..' },
  gomoku: { sketch: '......./.....x./..o.x../..ox.../..xoo../.x...../.......', longestPuzzle: 3 },
  gomoku10: { sketch: '....../.o.o../xxxxx./..oo../....../......', longestPuzzle: 3 },
  'gomoku-exact': { sketch: '......./..o..../...oo../.xxxxx./...o.../......./.......', longestPuzzle: 3 },
  renju: { sketch: '......./...x.../..oxo../.xx.o../...o.../......./.......', longestPuzzle: 2 },
  five: { sketch: '....x/.o.x./..x../.oo../.....' },
};

export const presentationOf = (game: string): Presentation => PRESENTATIONS[game] ?? { sketch: '.../.../...' };
