// Opening a room, and going to it.
import { navigate } from '../address.js';
import { newKey } from './outbox.js';
/** @import { Who } from '../identity/people.js' */
/** @import { Connection } from './connection.js' */
/** @import { RoomOptions } from './protocol.js' */
/** @import { Refusal } from './refusals.js' */

/**
 * Resolves to the way in, or the failure.
 * @param {Connection} connection Its player takes seat X.
 * @param {RoomOptions} options
 * @param {Who} [partner] Someone on this device, for seat O.
 * @returns {Promise<{enter: () => void} | Refusal>}
 */
export async function requestRoom({ outbox, who }, options, partner) {
  const key = newKey();
  const reply = await outbox.request({ type: 'create', ...options, key });
  if (reply.type !== 'joined') return /** @type {Refusal} */ (reply);
  return { enter: () => navigate(`r/${reply.code}`, { seat: 'x', who, partner, key }) };
}

/** Goes there at once. Resolves to the failure, if any.
 * @param {Connection} connection @param {RoomOptions} options @param {Who} [partner] */
export async function createRoom(connection, options, partner) {
  const opened = await requestRoom(connection, options, partner);
  if ('error' in opened) return opened;
  opened.enter();
  return undefined;
}
