// The game, clock, computer level and starter that Home offers. They are remembered.
import { load, save } from '../storage.js';
/** @import { Seat, TimeControl } from '../net/protocol.js' */

/** @typedef {{variant: string, clock?: TimeControl, level: string, first?: Seat}} Choice */

/** @type {() => Choice} */
export const chosen = () => ({ variant: 'infinite', level: 'normal', ...load().choice });

/** @type {(changes: Partial<Choice>) => void} */
export const choose = (changes) => save({ choice: { ...chosen(), ...changes } });
