// The server answers a request in a room with a state, which doesn't say what caused it.
import { other } from '../games/seats.js';
/** @import { ClientMessageEnvelope, Seat, State } from './protocol.js' */

/**
 * Whether a request has taken effect, or no longer can.
 * @param {ClientMessageEnvelope} request @param {Seat} seat Who made it.
 * @param {State} then The state that it was made in. @param {State} now
 */
export function isSettled(request, seat, then, now) {
  if (request.type === 'say') return now.said?.[seat]?.seq !== then.said?.[seat]?.seq;
  if (now.round !== then.round) return true;
  const hasMovedOn = now.ply !== then.ply || now.takebacks !== then.takebacks || now.status !== then.status;
  switch (request.type) {
    case 'move':
      return hasMovedOn;
    case 'offer':
      // An answer must not be sent again once its offer has gone: it would become an offer itself.
      return hasMovedOn || (then.offer ? !now.offer : now.offer?.by === seat);
    case 'rematch':
      return request.want ? now.rematch.includes(seat) : !now.rematch.length;
    case 'unseat':
      return now.players[other(seat)]?.id !== then.players[other(seat)]?.id;
    default:
      return now.status !== then.status;
  }
}
