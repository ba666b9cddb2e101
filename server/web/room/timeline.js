// Every position of the round so far, for the move list.
import { get } from '../net/api.js';
/** @import { Answer } from '../net/api.js' */
/** @import { Position, Positions, State } from '../net/protocol.js' */

export class Timeline {
  /** @type {Position[]} By ply. It has holes where this tab joined late or missed a state. */
  #positions = [];
  /** @type {State | undefined} */
  #latest;
  /** @type {State | undefined} The state for which the holes were last asked about. */
  #askedAt;
  /** @type {number | undefined} The earlier ply on the board, if the player has stepped back. */
  browsed;

  get moves() {
    return Array.from(this.#positions, (position) => position?.last ?? '…').slice(1);
  }

  /** The earlier position on the board, if any. */
  get browsedPosition() {
    return this.browsed === undefined ? undefined : this.#positions[this.browsed];
  }

  /** @param {number} ply */
  browse(ply) {
    this.browsed = this.#positions[ply] && ply !== this.#latest?.ply ? ply : undefined;
  }

  /** @param {State} state */
  record(state) {
    const before = this.#latest;
    const isSameLine = state.game === before?.game && state.takebacks === before?.takebacks;
    if (!isSameLine) this.#positions = [];
    // Whatever happens in the game is shown at once, since a clock may be running.
    if (!isSameLine || state.ply !== before?.ply || state.status !== before.status) this.browsed = undefined;
    this.#positions[state.ply] = state;
    this.#latest = state;
  }

  /** Asks the server for what is missing, at most once for each state. Resolves to whether it got any. */
  async fillHoles() {
    const [state, positions] = [this.#latest, this.#positions];
    if (!state || state === this.#askedAt || Array.from(positions).every(Boolean)) return false;
    this.#askedAt = state;
    /** @type {Answer<Positions>} */
    const answer = await get(`rooms/${state.code}/positions`);
    // The room may have gone on to another round meanwhile.
    if ('error' in answer || answer.positions[state.ply]?.board.join() !== state.board.join()) return false;
    answer.positions.slice(0, state.ply).forEach((position, ply) => (positions[ply] = position));
    return true;
  }
}
