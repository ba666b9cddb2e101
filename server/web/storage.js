// What this browser remembers. Where localStorage is blocked, or holds a newer format, the tab's history stands in.
import { ROOT, amendHistory } from './address.js';
/** @import { Choice } from './games/choice.js' */
/** @import { Identity, Who } from './identity/people.js' */
/** @import { Run } from './puzzle/run.js' */
/** @import { Rung } from './room/next-level.js' */

/**
 * Every field is optional, and unknown ones are kept, so adding one needs no new version.
 * @typedef {object} Settings
 * @property {number} version
 * @property {Who} [owner] Who plays online from this device.
 * @property {Who[]} [pair] Who last played X and O in "Two on this device".
 * @property {string[]} [sharedRooms] The codes of the latest rooms in which two people shared this device.
 * @property {Partial<Record<Who, Partial<Settings>>>} [setAside] The personal settings of everyone but the owner.
 * @property {Choice} [choice]
 * @property {Record<string, Run>} [runs] Puzzle runs, by game.
 * @property {string} [playsInOwnEvent] The id of the event that its organiser entered from this device.
 * @property {{id: string, code: string, name: string, organiser: string}} [lastEvent] The latest one run from here.
 * @property {Record<string, Rung>} [ladder] Wins against the computer, by game.
 * @property {boolean} [muted]
 * @property {boolean} [phrasesMuted]
 * @property {'due' | 'made'} [linkSuggestion]
 */
/** @typedef {Settings & Partial<Record<Who, Identity>>} Saved */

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
