// The people who play on this device. Each has a token, and so a record, of their own.
import { load, save } from '../storage.js';
import { defaultName } from './default-names.js';
/** @import { Settings } from '../storage.js' */

/** @typedef {'first' | 'second' | `person${number}`} Who Where a person is kept in storage. */
/** @typedef {{token?: string, id?: string, name?: string}} Identity */

/** @type {(key: unknown) => key is Who} */
const isWho = (key) => /^(first|second|person\d+)$/.test(String(key));

/** Those whom the server has greeted. */
export const everyone = () =>
  Object.keys(load())
    .filter(isWho)
    .filter((who) => identity(who).id);

/** Who plays online from this device. @returns {Who} */
export function owner() {
  const { owner } = load();
  return isWho(owner) ? owner : 'first';
}

/** Who plays X and O when two share the device. @returns {Who[]} */
export function usualPair() {
  const { pair } = load();
  const isUsable = Array.isArray(pair) && pair.length === 2 && pair[0] !== pair[1] && pair.every(isWho);
  return isUsable ? pair : [owner(), owner() === 'second' ? 'first' : 'second'];
}

/** @param {Who} who @returns {Identity} */
export function identity(who) {
  return Object.fromEntries(Object.entries(load()[who] ?? {}).filter(([, value]) => typeof value === 'string'));
}

/** Gives a name to someone who has none yet. @param {Who} who */
export function nameOf(who) {
  const { name } = identity(who);
  // "Guest" is what the server calls a player with no name.
  if (name && name !== 'Guest') return name;
  let given = defaultName();
  while (personNamed(given)) given = defaultName();
  remember(who, { name: given });
  return given;
}

/** @param {string} name */
export function personNamed(name) {
  return everyone().find((who) => identity(who).name?.toLowerCase() === name.trim().toLowerCase());
}

/** @type {(id: string | undefined) => Who | undefined} */
export const personWithId = (id) => everyone().find((who) => identity(who).id === id);

/** A place in storage that nobody has. @type {() => Who} */
export const newPerson = () => `person${Date.now()}`;

/** @type {(who: Who, changes: Identity) => void} */
export const remember = (who, changes) => save({ [who]: { ...identity(who), ...changes } });

/** The settings that belong to the owner and not to the device. @param {Partial<Settings>} settings */
function personalPart({ runs, ladder, linkSuggestion, lastEvent, playsInOwnEvent }) {
  return { runs, ladder, linkSuggestion, lastEvent, playsInOwnEvent };
}

/** Removes all that this browser keeps of a person. @param {Who} who */
export function forget(who) {
  const { setAside, pair } = load();
  save({
    [who]: undefined,
    setAside: setAside && { ...setAside, [who]: undefined },
    pair: Array.isArray(pair) && pair.includes(who) ? undefined : pair,
    ...(who === owner() && personalPart({})),
  });
}

/** The former owner's personal settings are set aside for their return. @param {Who} who */
export function makeOwner(who) {
  const saved = load();
  /** @type {NonNullable<Settings['setAside']>} */
  const setAside = { ...saved.setAside, [owner()]: personalPart(saved) };
  save({
    ...personalPart(setAside[who] ?? {}),
    setAside: { ...setAside, [who]: undefined },
    owner: who,
    pair: undefined,
  });
}
