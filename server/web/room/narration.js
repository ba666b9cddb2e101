// What a room's state says: the status above the board, and each event once for the live region.
import { SEATS, other } from '../net/wire.js';
import { lastMove, lastMover, minutes, outcome, sentences } from '../ui/words.js';
/** @import { Seat, State } from '../net/wire.js' */

/** @typedef {{names: import('../ui/words.js').Names, seats: Seat[], me?: Seat}} Viewer `me` is set with one seat. */

/** @type {(state: State, viewer: Viewer) => Seat | undefined} */
const awaySeat = ({ players }, { seats }) =>
  SEATS.find((seat) => !seats.includes(seat) && players[seat]?.connected === false);

/** @type {(turn: Seat, viewer: Viewer) => string} */
const whoseTurn = (turn, { names, me }) => (turn === me ? 'Your turn' : `${names[turn]}'s turn`);

/** @type {(state: State, viewer: Viewer) => string} */
const played = (state, { names, me }) => lastMove(state, lastMover(state) === me ? 'You' : names[lastMover(state)]);

/** @param {State} state @param {Viewer} viewer @param {number | undefined} claimInMs */
export function status(state, viewer, claimInMs) {
  const { names, me } = viewer;
  const { turn } = state;
  const myMark = me ? `You are ${me.toUpperCase()}.` : '';
  if (state.result) return outcome(state, names);
  if (!turn || state.status === 'waiting') return [me ? 'Waiting for a friend' : 'Waiting for a player', myMark];

  const away = awaySeat(state, viewer);
  if (away && claimInMs !== undefined) {
    const when = claimInMs > 0 ? ` in ${minutes(claimInMs)}` : ', or wait';
    return [`${names[away]} lost connection`, `You can claim the win${when}.`];
  }
  const mark = turn.toUpperCase();
  const headline = whoseTurn(turn, viewer) + (turn !== me && names[turn] === `Player ${mark}` ? '' : ` (${mark})`);
  const leaving = state.leaving[turn];
  const news = away ? `${names[away]} lost connection.` : played({ ...state, vacated: null }, viewer);
  if (turn === me) return [headline, sentences(news, leaving && `Your ${leaving} leaves next.`)];
  return [headline, sentences(news, myMark)];
}

/** @param {State} state @param {Viewer} viewer */
export function reconnecting({ clock }, { seats }) {
  const isRunning = clock?.running && seats.includes(clock.running);
  return ['Reconnecting…', seats.length ? `Your seat is kept${isRunning ? '; your clock is running' : ''}.` : ''];
}

/** Where a finished game stands on a rematch. @param {State} state @param {Viewer} viewer */
export function rematchOffer({ players, rematch, first, status }, { names, me }) {
  if (status !== 'over') return '';
  const gone = SEATS.find((seat) => !players[seat]);
  if (gone) return `${names[gone]} left. Whoever opens the link takes the seat.`;
  const [asker] = rematch;
  if (!asker) return '';
  const starts = other(first) === me ? 'You would start.' : `${names[other(first)]} would start.`;
  return `${asker === me ? 'You asked for' : `${names[asker]} wants`} a rematch. ${starts}`;
}

/** What happened between two states; empty if nothing did.
 * @param {State | undefined} before @param {State} state @param {Viewer} viewer */
export function events(before, state, viewer) {
  const { names, me } = viewer;
  const isNewGame = state.game !== before?.game;
  const hasMoved = isNewGame || state.ply !== before?.ply;
  const [away, wasAway] = [state, before].map((each) => each?.status === 'playing' && awaySeat(each, viewer));
  const offer = rematchOffer(state, viewer);
  const oldOffer = before ? rematchOffer(before, viewer) : '';
  const newcomer = before && SEATS.find((seat) => state.players[seat] && !before.players[seat]);
  return sentences(
    newcomer && `${names[newcomer]} joined.`,
    isNewGame && state.game && sentences(`Round ${state.round}.`, me && `You are ${me.toUpperCase()}.`),
    isNewGame && !state.game && 'Waiting for a player.',
    away && away !== wasAway && `${names[away]} lost connection.`,
    wasAway && state.players[wasAway]?.connected && `${names[wasAway]} is back.`,
    hasMoved && played(state, viewer),
    hasMoved && state.status === 'playing' && state.turn && `${whoseTurn(state.turn, viewer)}.`,
    state.result && (isNewGame || !before?.result) && `${outcome(state, names).join(': ')}.`,
    offer !== oldOffer && (offer || (!isNewGame && 'No rematch for now.')),
  );
}
