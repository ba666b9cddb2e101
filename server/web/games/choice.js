// The game, clock and computer level that Home offers. They are remembered.
import { load, save } from '../storage.js';
/** @import { TimeControl } from '../net/protocol.js' */

/** @typedef {{variant: string, clock?: TimeControl, level: string}} Choice */

/** @type {() => Choice} */
export const chosen = () => ({ variant: 'infinite', level: 'normal', ...load().choice });

/** @type {(changes: Partial<Choice>) => void} */
export const choose = (changes) => save({ choice: { ...chosen(), ...changes } });
