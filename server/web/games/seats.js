/** @import { Position, Seat } from '../net/protocol.js' */

/** @type {Seat[]} */
export const SEATS = ['x', 'o'];

/** @type {(seat: Seat) => Seat} */
export const other = (seat) => (seat === 'x' ? 'o' : 'x');

/** @type {(position: Position) => Seat} */
export const lastMover = ({ first, ply }) => (ply % 2 ? first : other(first));

/** @type {(player: {id: string} | null | undefined) => boolean} */
export const isComputer = (player) => player?.id.startsWith('computer-') ?? false;

/** Unset for a person. @type {(player: {id: string} | null | undefined) => string | undefined} */
export const levelOf = (player) => /^computer-(.+)/.exec(player?.id ?? '')?.[1];
