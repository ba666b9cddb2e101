// Games that are played over days, and the rooms that wait for a player.
import type { HeldSeat, TimeControl, Welcome } from '../session/protocol';

const HOUR_MS = 3_600_000;

/** Whether a move may take so long that nobody is expected to stay at the board. */
export const isSlow = (clock: TimeControl | null | undefined): boolean => (clock?.per_move_ms ?? 0) >= HOUR_MS;

export const isCalling = (room: HeldSeat): boolean => room.rematch_asked || (room.your_turn && !room.against_computer);

/** The time left to whoever is on the clock, if anyone is. */
export const runningMs = ({ clock }: HeldSeat): number | undefined =>
  clock?.running ? clock[`${clock.running}_ms`] : undefined;

/** The rooms that wait for the player, from the one with least time left. */
export function callingRooms(welcome: Welcome | undefined): HeldSeat[] {
  const urgency = (room: HeldSeat) => runningMs(room) ?? Number.MAX_VALUE;
  return (welcome?.rooms ?? []).filter(isCalling).sort((one, another) => urgency(one) - urgency(another));
}

/** The codes that the tab's title and the app's icon count. */
export const callingCodes = (welcome: Welcome | undefined): string[] =>
  [...callingRooms(welcome), ...(welcome?.challenges ?? [])].map(({ code }) => code);
