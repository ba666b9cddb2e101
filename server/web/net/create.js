// Opening a room, and going to it.
import { navigate } from '../address.js';
import { newKey } from './outbox.js';
/** @import { Who } from '../identity/people.js' */
/** @import { Connection } from './connection.js' */
/** @import { TimeControl } from './protocol.js' */

/**
 * Resolves to the failure, if any.
 * @param {Connection} connection Its player takes seat X.
 * @param {{variant?: string, clock?: TimeControl, computer?: string}} options
 * @param {Who} [partner] Someone on this device, for seat O.
 */
export async function createRoom({ outbox, who }, options, partner) {
  const key = newKey();
  const reply = await outbox.request({ type: 'create', ...options, key });
  if (reply.type === 'joined') navigate(`r/${reply.code}`, { seat: 'x', who, partner, key });
  return reply.type === 'error' ? reply : undefined;
}
