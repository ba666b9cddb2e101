// Tells the player what each new state brings: under the board, through the live region, and with a chime.
import { announce, chime } from '../ui/attention.js';
import { sentences } from '../ui/words.js';
import { events } from './narration.js';
/** @import { Seat, State } from '../net/protocol.js' */
/** @import { Viewer } from './narration.js' */
/** @import { Notes } from './notes.js' */

/**
 * @typedef {object} Change
 * @property {State | undefined} before
 * @property {State} state
 * @property {boolean} isOwnDoing It settled one of this tab's requests.
 * @property {boolean} isBack It is the first state after a lost connection.
 */

/** Returns whether it swept the notes about the player's last tap away.
 * @param {Change} change @param {Viewer} viewer @param {Notes} notes */
export function tellNews({ before, state, isOwnDoing, isBack }, viewer, notes) {
  const { me } = viewer;
  const { spoken, traceless, hasMoved } = events(before, state, viewer, isOwnDoing);
  const isNewlyAsked = before !== undefined && isAskedOf(me, state) && !isAskedOf(me, before);
  const sweeps = hasMoved || state.status !== before?.status || isNewlyAsked;

  if (sweeps) notes.set({ problem: '', reply: '', advice: '', news: '' });
  if (isBack) notes.set({ blocked: '', news: sentences('Back.', spoken) });
  else if (traceless) notes.set({ reply: '', news: traceless });
  else if (isOwnDoing) notes.set({ news: '' });
  announce(sentences(isBack && 'Back.', spoken));

  const hasFriendArrived = before?.status === 'waiting' && state.game;
  const isUnseenTurn = hasMoved && state.turn === me && document.hidden;
  const hasNextGameBegun = state.event && before && state.game !== before.game;
  if (me && (hasFriendArrived || hasNextGameBegun || isNewlyAsked || isUnseenTurn)) chime();
  return sweeps;
}

/** Whether the other side is waiting for this seat's answer. @param {Seat | undefined} me @param {State} state */
function isAskedOf(me, { offer, rematch }) {
  const asker = offer?.by ?? rematch[0];
  return Boolean(me && asker && asker !== me);
}
