// The server's HTTP routes.
import { ROOT } from '../address.js';
import { identity, personWithId } from '../identity/people.js';
import { GAVE_UP, GIVE_UP_MS, OFFLINE, isTemporary } from './refusals.js';
/** @import { VariantInfo } from './protocol.js' */
/** @import { Refusal } from './refusals.js' */

/** @template T @typedef {T | Refusal} Answer */

const RETRY_MS = 2000;

const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

/** `fetch`, which would otherwise wait for minutes on a dead link.
 * @param {string} path @param {RequestInit} options */
function fetchWithin(path, options, limitMs = GIVE_UP_MS) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), limitMs);
  return fetch(new URL(path, ROOT), { ...options, signal: timeout.signal });
}

/** @param {number} limitMs */
export function isServerUp(limitMs) {
  return fetchWithin('healthz', { cache: 'no-store' }, limitMs).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** A player's record answers only that player's token. @param {string} path @returns {Record<string, string>} */
function authorizationFor(path) {
  const id = /^players\/([^/?]+)/.exec(path)?.[1];
  const who = id && personWithId(id);
  return who ? { Authorization: `Bearer ${identity(who).token}` } : {};
}

/**
 * One try. With a body it is a POST, which keeps secrets out of addresses and so out of logs.
 * @param {string} path @param {string} [body] @returns {Promise<any>} An `Answer`; a picture comes as `{svg}`.
 */
export async function get(path, body) {
  try {
    const method = body === undefined ? 'GET' : 'POST';
    const response = await fetchWithin(`api/${path}`, { method, body, headers: authorizationFor(path) });
    if (response.headers.get('Content-Type')?.startsWith('image/svg')) return { svg: await response.text() };
    const answer = await response.json();
    return response.ok || answer.error ? answer : OFFLINE;
  } catch {
    return OFFLINE;
  }
}

/** For what a player has asked: tries until the server answers, or it is time to give up.
 * @param {string} path @param {string} [body] */
export async function request(path, body) {
  const deadline = Date.now() + GIVE_UP_MS;
  while (Date.now() < deadline) {
    const answer = await get(path, body);
    if (answer !== OFFLINE) return answer;
    await pause();
  }
  return GAVE_UP;
}

/**
 * For what a screen needs: tries until the answer is final, or the screen has gone.
 * @param {string} path @param {AbortSignal} [signal] @param {(cause: Refusal) => void} [onDelay]
 */
export async function getPatiently(path, signal, onDelay) {
  for (;;) {
    const answer = await get(path);
    if (!isTemporary(answer) || signal?.aborted) return answer;
    onDelay?.(answer);
    await pause();
  }
}

/** @type {Promise<VariantInfo[]>} */
export const variants = getPatiently('variants').then((answer) => (Array.isArray(answer) ? answer : []));
