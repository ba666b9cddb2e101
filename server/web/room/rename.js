// Typing over a name at the table. A seat belongs to its player, so when the name is somebody else's, this decides
// where that person plays. A game under way always stays with the player who began it.
import { navigate, redirect } from '../address.js';
import { levelOf, other } from '../games/seats.js';
import { isDefaultName } from '../identity/default-names.js';
import { openNameDialog } from '../identity/name-dialog.js';
import { everyone, nameOf } from '../identity/people.js';
import { playAs } from '../identity/switching.js';
import { Connection } from '../net/connection.js';
import { createRoom } from '../net/create.js';
import { save } from '../storage.js';
import { sentences } from '../ui/words.js';
/** @import { Who } from '../identity/people.js' */
/** @import { Seat, State } from '../net/protocol.js' */
/** @import { Refusal } from '../net/refusals.js' */
/** @import { Table } from '../net/table.js' */

/**
 * @typedef {object} HandOver
 * @property {string} consequence What it does, in words for the person who is about to agree.
 * @property {boolean} freesSeat Whether the former player leaves the room first.
 * @property {(person: Who) => Promise<Refusal | undefined> | void} start Takes the newcomer to their game.
 */

/** @param {Table} table @param {Seat} seat @param {AbortSignal} signal */
export function openRename(table, seat, signal) {
  const who = table.personIn(seat);
  const isShared = table.seats.length === 2;
  const plan = () => (isShared ? forSharedDevice(table, seat, signal) : forOneSeat(table, seat, signal));
  openNameDialog({
    who,
    outbox: table,
    here: table.entry.code,
    title: isShared ? 'Who plays this side?' : 'Your name',
    intro: isShared ? 'Each person keeps their own record. Changing players starts a new game.' : undefined,
    shortcuts: isShared ? everyone().filter((person) => person !== who) : [],
    alwaysAsks: !isDefaultName(nameOf(who)) && (isShared || hasMoved(stateOf(table), seat)),
    consequence: () => plan().consequence,
    rename: (name) => table.rename(seat, name),
    async handOver(person) {
      const { freesSeat, start } = plan();
      const cannotLeave = freesSeat ? await table.leave() : undefined;
      if (cannotLeave) return cannotLeave;
      if (!isShared) playAs(person);
      return (await start(person)) ?? undefined;
    },
  });
}

const stateOf = (/** @type {Table} */ table) => /** @type {State} */ (table.state);

/** Whether that seat has made a move in the game on the board. @param {State} state @param {Seat} seat */
function hasMoved({ ply, start_ply: start = 0, turn }, seat) {
  return ply - start >= (turn === seat ? 2 : 1);
}

/** The game and the clock of this room, for another like it. @param {State} state */
function sameGame({ variant, clock }) {
  return { variant, clock: clock ? { initial_ms: clock.initial_ms, increment_ms: clock.increment_ms } : undefined };
}

/** @param {State} state */
const keptGame = ({ clock }) => `This game is kept for later${clock ? ', but its clock runs on' : ''}.`;

/** @param {Table} table @param {Seat} seat @param {AbortSignal} signal @returns {HandOver} */
function forSharedDevice(table, seat, signal) {
  const state = stateOf(table);
  const isUnderWay = state.status === 'playing' && !table.canAbort;
  const [here, across] = [table.personIn(seat), table.personIn(other(seat))];
  return {
    consequence: sentences('A new game starts.', isUnderWay && keptGame(state)),
    freesSeat: !isUnderWay,
    start(person) {
      // Picking the other side's name swaps the two.
      const opponent = person === across ? here : across;
      const pair = seat === 'x' ? [person, opponent] : [opponent, person];
      save({ pair });
      return createRoom(Connection.readyOnWelcome(pair[0], signal), sameGame(state), pair[1]);
    },
  };
}

/** @param {Table} table @param {Seat} seat @param {AbortSignal} signal @returns {HandOver} */
function forOneSeat(table, seat, signal) {
  const state = stateOf(table);
  const opponent = state.players[other(seat)];
  const computer = levelOf(opponent);
  const isUnderWay = state.status === 'playing' && (!table.canAbort || hasMoved(state, seat));
  /** @type {HandOver['start']} */
  const openRoom = (person) => createRoom(Connection.readyOnWelcome(person, signal), { ...sameGame(state), computer });

  if (state.event) {
    const start = () => redirect(`e/${state.event}`);
    return { consequence: 'This game stays theirs, and you enter the event by yourself.', freesSeat: false, start };
  }
  if (state.seeking) {
    const start = () => redirect('./#anyone', { seek: sameGame(state) });
    return { consequence: 'The search starts again.', freesSeat: true, start };
  }
  if (computer) {
    const consequence = sentences('A new game starts.', isUnderWay && keptGame(state));
    return { consequence, freesSeat: !isUnderWay, start: openRoom };
  }
  if (!opponent) return { consequence: 'You get a new room, with another link.', freesSeat: false, start: openRoom };
  if (isUnderWay) return { consequence: keptGame(state), freesSeat: false, start: () => navigate('./') };
  return { consequence: 'You take this seat, at 0–0.', freesSeat: true, start: () => redirect(`r/${state.code}`) };
}
