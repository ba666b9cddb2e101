// The server's HTTP routes.
import { ROOT } from '../address.js';
import { OFFLINE, isTemporary } from './wire.js';
/** @import { Refusal, Variant } from './wire.js' */

/** @template T @typedef {(T & {error?: undefined}) | Refusal} Answer */

const RETRY_MS = 3000;

/** @param {string} path @returns {Promise<any>} An `Answer` of the route's type. */
export async function get(path) {
  try {
    const response = await fetch(new URL(`api/${path}`, ROOT));
    const body = await response.json();
    return response.ok || body.error ? body : OFFLINE;
  } catch {
    return OFFLINE;
  }
}

/**
 * Asks until the answer is final, or the screen has gone.
 * @param {string} path @param {AbortSignal} [signal] @param {(delay: Refusal) => void} [onDelay]
 */
export async function getPatiently(path, signal, onDelay) {
  for (;;) {
    const answer = await get(path);
    if (!isTemporary(answer) || signal?.aborted) return answer;
    onDelay?.(answer);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

/** @type {Promise<Variant[]>} */
export const variants = getPatiently('variants').then((answer) => (Array.isArray(answer) ? answer : []));
