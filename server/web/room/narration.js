// What a room's state says: the status above the board, the note beneath it, and each event once.
import { presentationOf } from '../games/catalogue.js';
import { SEATS, lastMover, other } from '../games/seats.js';
import { ending, lastMove, minutes, offerSentence, outcome, sentences } from '../ui/words.js';
/** @import { Seat, State, VariantInfo } from '../net/protocol.js' */
/** @import { Reader } from '../ui/words.js' */

/** @typedef {Reader & {seats: Seat[], ownsMarks: boolean}} Viewer `ownsMarks` is false where either places either. */

/** @type {(state: State, viewer: Viewer) => Seat | undefined} */
const awaySeat = ({ players }, { seats }) =>
  SEATS.find((seat) => !seats.includes(seat) && players[seat]?.connected === false);

/** @type {(turn: Seat, viewer: Viewer) => string} */
const whoseTurn = (turn, { names, me }) => (turn === me ? 'Your turn' : `${names[turn]}'s turn`);

/** @type {(seat: Seat, viewer: Viewer) => string} */
const subject = (seat, { names, me }) => (seat === me ? 'You' : names[seat]);

/** @type {(state: State, viewer: Viewer) => string} */
const played = (state, viewer) => lastMove(state, subject(lastMover(state), viewer));

/** @type {(viewer: Viewer) => string} */
const myMark = ({ me, ownsMarks }) => (me && ownsMarks ? `You are ${me.toUpperCase()}.` : '');

/** A headline and a detail. @param {State} state @param {Viewer} viewer @param {number | undefined} claimInMs */
export function status(state, viewer, claimInMs) {
  const { names, me, ownsMarks } = viewer;
  const { turn } = state;
  if (state.result) return outcome(state.result, viewer);
  if (state.seeking && me) return ['Looking for an opponent', 'The game starts as soon as someone comes.'];
  if (!turn || state.status === 'waiting')
    return [me ? 'Waiting for a friend' : 'Waiting for a player', myMark(viewer)];

  const away = awaySeat(state, viewer);
  if (away && claimInMs !== undefined) {
    const when = claimInMs > 0 ? ` in ${minutes(claimInMs)}` : ', or wait';
    return [`${names[away]} lost connection`, `You can claim the win${when}.`];
  }
  const headline = sentences(whoseTurn(turn, viewer), ownsMarks && `(${turn.toUpperCase()})`);
  const leaving = state.leaving[turn];
  const news = away ? `${names[away]} lost connection.` : played({ ...state, vacated: null }, viewer);
  const role = me && presentationOf(state.variant).hasRoles && `You want ${me === state.first ? 'a' : 'no'} line.`;
  if (turn !== me) return [headline, sentences(news, role || myMark(viewer))];
  const reminder = role || (leaving && `Your ${leaving} leaves next.`) || (!ownsMarks && 'Place either mark.');
  return [headline, sentences(news, reminder)];
}

/** Whether a clock is running can't be known from here: it stops while the server is down.
 * @param {State} state @param {Viewer} viewer */
export function reconnecting({ clock }, { seats }) {
  const warning = clock?.running ? '; your clock may be running' : '';
  return ['Reconnecting…', seats.length ? `Your seat is kept${warning}.` : ''];
}

/** What the players are trying to do. @param {State} state @param {VariantInfo} variant @param {Viewer} viewer */
export function goal({ first }, variant, viewer) {
  if (!presentationOf(variant.id).hasRoles) return variant.goal;
  const wants = (/** @type {Seat} */ seat) => `${subject(seat, viewer)} ${seat === viewer.me ? 'want' : 'wants'}`;
  return `${wants(first)} four equal marks in a line, anyone's. ${wants(other(first))} none.`;
}

/** An offer that awaits an answer, or a seat that awaits a player. @param {State} state @param {Viewer} viewer */
export function pendingNote({ players, rematch, first, status, offer, event, start_ply: startPly }, viewer) {
  // Two on one device ask and agree in one tap.
  if (viewer.seats.length === 2) return '';
  if (offer) return offerSentence(offer, viewer);
  if (status !== 'over' || event) return '';
  const gone = SEATS.find((seat) => !players[seat]);
  if (gone) return `${viewer.names[gone]} left. Whoever opens the link takes the seat.`;
  const [asker] = rematch;
  if (!asker) return '';
  const wish = asker === viewer.me ? 'You asked for' : `${viewer.names[asker]} wants`;
  // From given moves, every round has the same starter.
  return sentences(`${wish} a rematch.`, !startPly && `${subject(other(first), viewer)} would start.`);
}

/**
 * What happened between two states, to be spoken; and the part of it that leaves no other trace on the screen.
 * @param {State | undefined} before @param {State} state @param {Viewer} viewer @param {boolean} isOwnDoing
 */
export function events(before, state, viewer, isOwnDoing) {
  const isNewGame = !before || state.game !== before.game;
  const isTakenBack = !isNewGame && state.takebacks !== before.takebacks;
  const hasMoved = isNewGame || isTakenBack || state.ply !== before.ply;
  const newcomer = before && SEATS.find((seat) => state.players[seat] && !before.players[seat]);
  const isUncounted = !isNewGame && before.counted && !state.counted && !state.result;
  const traceless = sentences(
    before && presence(before, state, viewer),
    before && !hasMoved && !isOwnDoing && refusedOffer(before, state, viewer),
    isTakenBack && 'The move was taken back.',
    isUncounted && "This game won't count in your record.",
  );
  const offer = pendingNote(state, viewer);
  const spoken = sentences(
    newcomer && !viewer.seats.includes(newcomer) && `${viewer.names[newcomer]} joined.`,
    traceless,
    isNewGame &&
      (state.game
        ? sentences(`${state.event ? 'Game' : 'Round'} ${state.round}.`, myMark(viewer))
        : 'Waiting for a player.'),
    hasMoved && !isTakenBack && played(state, viewer),
    hasMoved && state.status === 'playing' && state.turn && `${whoseTurn(state.turn, viewer)}.`,
    state.result && (isNewGame || !before.result) && ending(state.result, viewer),
    (!before || offer !== pendingNote(before, viewer)) && offer,
  );
  return { spoken, traceless, hasMoved };
}

/** @param {State} before @param {State} state @param {Viewer} viewer */
function presence(before, state, viewer) {
  const [wasAway, away] = [before, state].map((each) => each.status === 'playing' && awaySeat(each, viewer));
  if (away && away !== wasAway) return `${viewer.names[away]} lost connection.`;
  return wasAway && state.players[wasAway]?.connected ? `${viewer.names[wasAway]} is back.` : '';
}

/** An offer has gone, and not by this tab's doing. @param {State} before @param {State} state @param {Viewer} viewer */
function refusedOffer(before, state, { me, names }) {
  const asker = before.offer?.by ?? before.rematch[0];
  const hasGone = !state.offer && !state.rematch.length && state.status === before.status;
  if (!me || !asker || !hasGone || !state.players[other(me)]) return '';
  const what = before.offer ? before.offer.what.replace('takeback', 'take-back') : 'rematch';
  return `${names[other(me)]} ${asker === me ? `declined the ${what}` : `no longer asks for a ${what}`}.`;
}
