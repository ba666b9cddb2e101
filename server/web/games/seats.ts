// The two seats, and who is in them.
import type { Seat } from '../session/protocol';

export const SEATS: Seat[] = ['x', 'o'];

export const other = (seat: Seat): Seat => (seat === 'x' ? 'o' : 'x');

/** A computer's level. A person has none. */
export const levelOf = (player: { id: string } | null | undefined): string | undefined =>
  /^computer-(.+)/.exec(player?.id ?? '')?.[1];

/** Drops the mark from a move such as `b2=o`. */
export const squareOf = (move: string): string => move.split('=')[0];
