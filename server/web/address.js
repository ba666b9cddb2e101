// Where the server is, and moving between screens.
/** @import { Who } from './identity/people.js' */
/** @import { Seat, TimeControl } from './net/protocol.js' */

/** The server's root, which may be a proxy's sub-path. */
export const ROOT = new URL(document.baseURI);

// A relative base would drift as the address changes.
document.querySelector('base')?.setAttribute('href', ROOT.href);

/**
 * How this tab enters a room. It lives in the tab's history, so it outlasts a reload and no other tab shares it.
 * @typedef {object} Entry
 * @property {string} [code]
 * @property {Seat} [seat]
 * @property {boolean} [watch]
 * @property {Who} [who] The device's owner, if absent.
 * @property {Who} [partner] Someone on this device who is to take the other seat.
 * @property {boolean} [isShared] This tab has played the other seat too.
 * @property {number} [key] Names this entry to the server, so that asking twice has the effect of asking once.
 * @property {boolean} [hasEntered] From then on, entering again is automatic, and gives way to a newer tab.
 * @property {{variant: string, clock?: TimeControl}} [seek] What to play with anyone, until someone has come.
 * @property {boolean} [create] On Home: open a room at once.
 * @property {boolean} [againstComputer] With `create`.
 */

/** @type {() => Entry} */
export const currentEntry = () => history.state?.entry ?? {};

/** @param {string} path @param {Entry} [entry] */
export function navigate(path, entry = {}) {
  const url = new URL(path, ROOT);
  if (url.href === location.href) return redirect(path, entry);
  history.pushState({ entry }, '', url);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Navigates without leaving a step for Back to return to. @param {string} path @param {Entry} [entry] */
export function redirect(path, entry = {}) {
  history.replaceState({ entry }, '', new URL(path, ROOT));
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Amends this step of the history, and stays on the screen. @param {object} fields */
export function amendHistory(fields, path = location.href) {
  try {
    history.replaceState({ ...history.state, ...fields }, '', new URL(path, ROOT));
  } catch {
    // Safari refuses rapid changes, as when an arrow key is held in a replay.
  }
}
