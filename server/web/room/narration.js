// What a room's state says: the status above the board, the note beneath it, and each event once.
import { presentationOf } from '../games/catalogue.js';
import { SEATS, lastMover, other } from '../games/seats.js';
import { ending, lastMove, minutes, offerSentence, outcome, roughly, sentences } from '../ui/words.js';
/** @import { Seat, State, VariantInfo } from '../net/protocol.js' */
/** @import { Reader } from '../ui/words.js' */

/** @typedef {Reader & {seats: Seat[], ownsMarks: boolean}} Viewer `ownsMarks` is false where either places either. */

/** A claim that is further off than this is not counted down, since nobody is being hurried. */
const COUNTDOWN_MS = 5 * 60_000;

const NOT_COUNTED = "This game won't count in your record.";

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
    return [`${names[away]} is away`, claimAdvice(claimInMs)];
  }
  const headline = sentences(whoseTurn(turn, viewer), ownsMarks && `(${turn.toUpperCase()})`);
  const leaving = state.leaving[turn];
  const news = away ? `${names[away]} is away.` : played({ ...state, vacated: null }, viewer);
  const role = me && presentationOf(state.variant).hasRoles && `You want ${me === state.first ? 'a' : 'no'} line.`;
  if (turn !== me) return [headline, sentences(news, role || myMark(viewer))];
  const reminder = role || (leaving && `Your ${leaving} leaves next.`) || (!ownsMarks && 'Place either mark.');
  return [headline, sentences(news, reminder)];
}

/** @param {number} claimInMs */
function claimAdvice(claimInMs) {
  if (claimInMs > COUNTDOWN_MS) return `No hurry: they have ${roughly(claimInMs)} to come back.`;
  return claimInMs > 0 ? `You can claim the win in ${minutes(claimInMs)}.` : 'You can claim the win, or wait.';
}

/** @type {(state: State, viewer: Viewer) => boolean} */
const isPractice = ({ counted, status, event }, { seats }) =>
  !event && counted === false && status === 'playing' && seats.length > 0;

/** Whether a clock is running can't be known from here: it stops while the server is down.
 * @param {State} state @param {Viewer} viewer */
export function reconnecting({ clock }, { seats }) {
  const warning = clock?.running ? '; your clock may be running' : '';
  return ['Reconnecting…', seats.length ? `Your seat is kept${warning}.` : ''];
}

/** What the players are trying to do, or that it is only practice.
 * @param {State} state @param {VariantInfo} variant @param {Viewer} viewer */
export function goal(state, variant, viewer) {
  const { first } = state;
  if (isPractice(state, viewer)) return NOT_COUNTED;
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
  const isUncounted = isPractice(state, viewer) && (isNewGame || before.counted);
  const traceless = sentences(
    before && presence(before, state, viewer),
    before && !hasMoved && !isOwnDoing && refusedOffer(before, state, viewer),
    isTakenBack && 'The move was taken back.',
    !isNewGame && hasMoved && lapsedDraw(before, state, viewer),
    isUncounted && NOT_COUNTED,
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
  if (away && away !== wasAway) return `${viewer.names[away]} is away.`;
  return wasAway && state.players[wasAway]?.connected ? `${viewer.names[wasAway]} is back.` : '';
}

/** A draw offer lapses when the other side moves. @param {State} before @param {State} state @param {Viewer} viewer */
function lapsedDraw({ offer }, state, { me, names }) {
  const hasLapsed = offer?.what === 'draw' && !state.offer && state.status === 'playing';
  return me && hasLapsed && offer.by === me ? `${names[other(me)]} played on, so your draw offer has lapsed.` : '';
}

/** An offer has gone, and not by this tab's doing. @param {State} before @param {State} state @param {Viewer} viewer */
function refusedOffer(before, state, { me, names }) {
  const asker = before.offer?.by ?? before.rematch[0];
  const hasGone = !state.offer && !state.rematch.length && state.status === before.status;
  if (!me || !asker || !hasGone || !state.players[other(me)]) return '';
  const what = before.offer ? before.offer.what.replace('takeback', 'take-back') : 'rematch';
  return `${names[other(me)]} ${asker === me ? `declined the ${what}` : `no longer asks for a ${what}`}.`;
}
