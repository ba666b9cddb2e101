// What is said of a puzzle and of each try, as a headline and a detail.
import { other } from '../games/seats.js';
import { count, sentences } from '../ui/words.js';
/** @import { PuzzleTry } from '../net/protocol.js' */
/** @import { Attempt } from './attempt.js' */

/** @param {Attempt} attempt */
export function task({ puzzle, position, solver, movesLeft }) {
  const leaving = position.leaving[solver];
  const reminder = leaving && `Your ${leaving} leaves next.`;
  const defender = other(solver).toUpperCase();
  if (movesLeft < puzzle.wins_in) {
    return [`Right. Now win in ${movesLeft}`, sentences(`${defender} answered ${position.last}.`, reminder)];
  }
  return [
    `${solver.toUpperCase()} to play and win in ${movesLeft}`,
    reminder || `${defender} played ${position.last}.`,
  ];
}

/** @param {Attempt} attempt @param {PuzzleTry} tried */
export function refutation({ solver, movesLeft }, { position, after_defence: defended }) {
  const headline = `Not ${position.last}`;
  if (!defended) return [headline, 'That ends the game without a win.'];
  const answer = `${other(solver).toUpperCase()} answers ${defended.last}`;
  if (defended.result) return [headline, `${answer}, and ${defended.result.winner ? 'wins' : 'draws'}.`];
  if (movesLeft === 1) return [headline, `That doesn't win at once. ${answer}.`];
  return [headline, `${answer}, and you can't win in ${count(movesLeft - 1, 'more move')}.`];
}

/** @param {number} misses */
export const praise = (misses) => ['Solved', misses ? `After ${count(misses, 'wrong move')}.` : 'Without a miss.'];
