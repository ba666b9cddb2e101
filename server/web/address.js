// Where the server is, and moving between screens.

/** The server's root, which may be a proxy's sub-path. */
export const ROOT = new URL(document.baseURI);

// A relative base would drift as the address changes.
document.querySelector('base')?.setAttribute('href', ROOT.href);

/**
 * How this tab enters a room. It lives in the tab's history, so it outlasts a reload and no other tab shares it.
 * @typedef {{code?: string, seat?: import('./net/wire.js').Seat, watch?: boolean, pair?: boolean,
 *   create?: boolean}} Entry
 */

/** @type {() => Entry} */
export const currentEntry = () => history.state?.entry ?? {};

/** @type {(path: string, entry?: Entry) => void} */
export function navigate(path, entry = {}) {
  const url = new URL(path, ROOT);
  history[url.href === location.href ? 'replaceState' : 'pushState']({ entry }, '', url);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** @type {(fields: object, path?: string) => void} Amends this step of the history, and stays on the screen. */
export function amendHistory(fields, path = location.href) {
  try {
    history.replaceState({ ...history.state, ...fields }, '', new URL(path, ROOT));
  } catch {
    // Safari refuses rapid changes, as when an arrow key is held in a replay.
  }
}
