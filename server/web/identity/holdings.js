// What the server holds for someone who is kept on this device.
import { get } from '../net/api.js';
import { Connection } from '../net/connection.js';
/** @import { Welcome } from '../net/protocol.js' */
/** @import { Who } from './people.js' */

/** A fresh `welcome` for that person, or nothing if the server doesn't answer at the first try.
 * @param {Who} who @returns {Promise<Welcome | undefined>} */
export async function greetingOf(who) {
  const visit = new AbortController();
  const welcome = await new Promise((resolve) => {
    new Connection(who, visit.signal, { greeted: resolve, lost: () => resolve(undefined) });
  });
  visit.abort();
  return welcome;
}

/**
 * Whether someone else would gain anything by taking this person's place: finished games, a seat, an event or another
 * device. When the server can't say, the answer is yes.
 * @param {Who} who @param {string} [here] The code of a room or an event to leave out.
 */
export async function hasRecord(who, here) {
  const welcome = await greetingOf(who);
  if (!welcome || welcome.other_devices) return true;
  const { player, rooms, events = [] } = welcome;
  if ([...rooms, ...events].some(({ code }) => code !== here)) return true;
  // Totals outlast games that the operator has deleted, and uncounted games are in no total.
  const [totals, list] = await Promise.all([get(`players/${player.id}`), get(`players/${player.id}/games?limit=1`)]);
  const hasNoGames = list.error === 'not_found' || list.games?.length === 0;
  return totals.error !== 'not_found' || !hasNoGames;
}
