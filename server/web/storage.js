// What this browser remembers. Where localStorage is blocked, or holds a newer format, the tab's history stands in.
import { ROOT, amendHistory } from './address.js';

/** @typedef {'first' | 'second'} Who The second is the other person in "Two on this device". */
/** @typedef {{token?: string, id?: string, name?: string}} Identity */
/** @typedef {{version: number, first?: Identity, second?: Identity, muted?: boolean}} Saved */

const VERSION = 1;
// Servers under different paths of one host don't share tokens.
const KEY = `noughts:${ROOT.pathname}`;

/** @type {Saved | undefined} */
let tabOnly = history.state?.tabOnly;

/** @returns {Saved} */
export function load() {
  if (tabOnly) return tabOnly;
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? 'null');
    if (stored?.version === VERSION) return stored;
    if (stored?.version > VERSION) tabOnly = { version: VERSION };
  } catch {
    // Blocked or damaged: start afresh.
  }
  return { version: VERSION };
}

/** @param {Partial<Saved>} changes */
export function save(changes) {
  const saved = { ...load(), ...changes };
  try {
    if (!tabOnly) return localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // Blocked or full.
  }
  tabOnly = saved;
  carryInHistory();
}

export function carryInHistory() {
  if (tabOnly) amendHistory({ tabOnly });
}

export const outlastsTab = () => !tabOnly;

/** @param {Who} who @returns {Identity} */
export function identity(who) {
  return Object.fromEntries(Object.entries(load()[who] ?? {}).filter(([, value]) => typeof value === 'string'));
}

/** @type {(who: Who, changes: Identity) => void} */
export const remember = (who, changes) => save({ [who]: { ...identity(who), ...changes } });
