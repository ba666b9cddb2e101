// The room that this tab was last in, so that a replay reached by Back can still say when it is the player's turn.
/** @import { Entry } from '../address.js' */

/** @type {{entry?: Entry}} */
export const lastRoom = {};
