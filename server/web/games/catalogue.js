// How each game is presented, beyond what the server says of it. A game that isn't listed still plays.

/**
 * @typedef {object} Presentation
 * @property {string} sketch Rows of its small picture, split by `/`. `X` and `O` are faded.
 * @property {string} tagline
 * @property {('rising' | 'falling')[]} [diagonals] Drawn on the board, where it isn't obvious which count.
 * @property {boolean} [hasRoles] The first player wants a line, and the second wants none.
 * @property {number} [longestPuzzle] The greatest `wins_in` that the server has for it. A test keeps the two in step.
 */

/** @type {Record<string, Presentation>} */
const CATALOGUE = {
  infinite: { sketch: 'X.o/.xO/o.x', tagline: 'Three pieces each, and no draws', longestPuzzle: 7 },
  classic: { sketch: 'xox/.xo/o.x', tagline: 'The tic-tac-toe you know', longestPuzzle: 3 },
  cube: { sketch: 'x../.x./..x', tagline: 'Three in a row, in three layers' },
  silverman: {
    sketch: '..o./.x../o.x./....',
    tagline: 'One wants a line, one wants none',
    diagonals: ['rising', 'falling'],
    hasRoles: true,
  },
  'silverman-one-diagonal': {
    sketch: 'x.../..o./.x../...o',
    tagline: 'Only the marked diagonal counts',
    diagonals: ['rising'],
    hasRoles: true,
  },
  'silverman-no-diagonals': { sketch: '.o../xxx./..../.o..', tagline: 'Only rows and columns count', hasRoles: true },
  crazy: { sketch: 'x..o/.oo./x..x/.o..', tagline: 'Place either mark, and finish a line' },
  gomoku: {
    sketch: '......./.....x./..o.x../..ox.../..xoo../.x...../.......',
    tagline: 'Five in a row, on 15×15',
    longestPuzzle: 3,
  },
  gomoku10: {
    sketch: '....../.o.o../xxxxx./..oo../....../......',
    tagline: 'Five in a row, on a smaller board',
    longestPuzzle: 3,
  },
  'gomoku-exact': {
    sketch: '......./..o..../...oo../.xxxxx./...o.../......./.......',
    tagline: 'Exactly five; six wins nothing',
    longestPuzzle: 3,
  },
  renju: {
    sketch: '......./...x.../..oxo../.xx.o../...o.../......./.......',
    tagline: 'Gomoku, made fair for both sides',
    longestPuzzle: 2,
  },
  five: { sketch: '....x/.o.x./..x../.oo../.....', tagline: "Renju's rules, on 5×5" },
};

/** @type {(id: string) => Presentation} */
export const presentationOf = (id) => CATALOGUE[id] ?? { sketch: '.../.../...', tagline: '' };
