// The two seats, and who is in them.
import type { Position, Seat } from '../session/protocol';

export const SEATS: Seat[] = ['x', 'o'];

/** From this size a square is too small for a finger, and the game is played with stones on the crossings of lines. */
const DENSE_SIZE = 10;

export const hasStones = ({ board }: Pick<Position, 'board'>): boolean => board[0].length >= DENSE_SIZE;

/** A stone, as the style sheet names it. */
export const stoneOf = (isBlack: boolean): string => (isBlack ? 'black' : 'white');

export const other = (seat: Seat): Seat => (seat === 'x' ? 'o' : 'x');

/** A computer's level. A person has none. */
export const levelOf = (player: { id: string } | null | undefined): string | undefined =>
  /^computer-(.+)/.exec(player?.id ?? '')?.[1];

/** Drops the mark from a move such as `b2=o`. */
export const squareOf = (move: string): string => move.split('=')[0];
