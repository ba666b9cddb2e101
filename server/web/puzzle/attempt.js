// One person's way through one puzzle. The server judges each move, and gives the positions.
import { request } from '../net/api.js';
/** @import { Answer } from '../net/api.js' */
/** @import { Puzzle, PuzzleTry } from '../net/protocol.js' */

export class Attempt {
  #moves;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.#moves = [...puzzle.moves];
    /** Where the right moves so far have led. */
    this.position = puzzle.position;
    this.movesLeft = puzzle.wins_in;
    this.solver = puzzle.position.turn ?? 'x';
  }

  /** A wrong move changes nothing, so that another can be tried in its place. @param {string} move */
  async play(move) {
    const { variant, first } = this.puzzle;
    const query = { variant, first, moves: this.#moves.join(' '), wins_in: String(this.movesLeft), move };
    /** @type {Answer<PuzzleTry>} */
    const answer = await request(`puzzle/try?${new URLSearchParams(query)}`);
    if ('error' in answer || !answer.is_right) return answer;
    this.position = answer.after_defence ?? answer.position;
    this.movesLeft -= 1;
    this.#moves.push(move);
    if (answer.after_defence?.last) this.#moves.push(answer.after_defence.last);
    return answer;
  }
}
