// What the server holds for someone who is kept on this device.
import { get } from '../session/api';
import { Connection } from '../session/connection';
import type { GamePage, Welcome } from '../session/protocol';
import { failureIn, isRefusal } from '../session/refusals';
import type { Who } from './people';

/** Resolves to nothing if the server doesn't answer at the first try. */
export async function freshWelcome(who: Who): Promise<Welcome | undefined> {
  const visit = new AbortController();
  const welcome = await new Promise<Welcome | undefined>((resolve) => {
    new Connection(who, visit.signal, { enter: resolve, lost: () => resolve(undefined) });
  });
  visit.abort();
  return welcome;
}

/**
 * Whether someone else would gain anything by taking this person's place: finished games, a seat, an event, a group, a
 * key or another device. When the server can't say, the answer is yes. `here` is the code of a room or an event to leave out.
 */
export async function hasRecord(who: Who, here?: string): Promise<boolean> {
  const welcome = await freshWelcome(who);
  if (!welcome || welcome.other_devices || welcome.has_key || welcome.groups.length) return true;
  const { player, rooms, events } = welcome;
  if ([...rooms, ...events].some(({ code }) => code !== here)) return true;
  // Totals outlast games that the operator has deleted, and uncounted games are in no total.
  const [totals, page] = await Promise.all([
    get(`players/${player.id}`, { who }),
    get<GamePage>(`players/${player.id}/games?limit=1`, { who }),
  ]);
  const hasNoGames = isRefusal(page) ? page.error === 'not_found' : !page.games.length;
  return failureIn(totals)?.error !== 'not_found' || !hasNoGames;
}
