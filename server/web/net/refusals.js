// Failures that the page finds for itself, in the shape of the server's errors.
import { ROOT } from '../address.js';

/** @typedef {{type: 'error', error: string, message: string}} Refusal */

/** How long a request is tried for, before the player is told that it failed. */
export const GIVE_UP_MS = 30_000;

/** @type {(error: string, message: string) => Refusal} */
export const refusal = (error, message) => ({ type: 'error', error, message });

export const OFFLINE = refusal('offline', `No answer from ${ROOT.host}. Trying again…`);
export const GAVE_UP = refusal('gave_up', `No answer from ${ROOT.host}, so that wasn't confirmed. Try again.`);
/** The player called the request off before it was sent, so there is nothing to tell them. */
export const CANCELLED = refusal('cancelled', '');

/** Whether asking again later may work. @type {(refusal: Refusal) => boolean} */
export const isTemporary = ({ error }) => ['offline', 'unavailable', 'server_full', 'rate_limited'].includes(error);
