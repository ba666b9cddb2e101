// Changing who plays on this device.
import { Connection } from '../net/connection.js';
import { lastRoom } from '../room/last-room.js';
import { load } from '../storage.js';
import { isDefaultName } from './default-names.js';
import { hasRecord } from './holdings.js';
import { forget, identity, makeOwner, nameOf, newPerson, owner, remember } from './people.js';
/** @import { Refusal } from '../net/refusals.js' */
/** @import { Who } from './people.js' */

/** Adds a person to this device, if the server accepts their name.
 * @param {string} name @param {AbortSignal} [signal] Gives the attempt up. @returns {Promise<{who: Who} | Refusal>} */
export async function introduce(name, signal) {
  const who = newPerson();
  const visit = new AbortController();
  signal?.addEventListener('abort', () => visit.abort());
  const reply = await Connection.readyOnWelcome(who, visit.signal).outbox.request({ type: 'rename', name });
  visit.abort();
  if (reply.type !== 'welcome') {
    forget(who);
    return /** @type {Refusal} */ (reply);
  }
  remember(who, reply.player);
  return { who };
}

/**
 * Makes that person the one who plays online from here. The caller then shows its screen afresh.
 * The former player stays on the device, unless the page made them up and nobody has played as them.
 * @param {Who} who
 */
export function playAs(who) {
  const former = owner();
  if (who === former) return;
  const isAnonymous = isDefaultName(nameOf(former)) && !load().runs;
  makeOwner(who);
  lastRoom.entry = undefined;
  if (isAnonymous) forgetIfUnused(former);
}

/** @param {Who} who */
async function forgetIfUnused(who) {
  const isUsed = identity(who).token && (await hasRecord(who));
  if (!isUsed && who !== owner() && !load().pair?.includes(who)) forget(who);
}
