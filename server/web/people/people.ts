// The people who play on this device. Each has a token, and so a record, of their own.
import { type PersonalSettings, load, save } from '../app/storage';
import { defaultName } from './default-names';

/** Where a person is kept in storage. */
export type Who = 'first' | 'second' | `person${number}`;

export interface Identity {
  token?: string;
  id?: string;
  /** A copy of the name that the server keeps, to show before it has answered. */
  name?: string;
  /** The name that the page chose for them as a newcomer. */
  givenName?: string;
  /** The push endpoint that the server was last given, if this person is notified on this device. */
  pushedTo?: string;
}

/** The last two are in what release 2 stored. They name the person, so they must go when the person does. */
const PERSONAL_SETTINGS = ['runs', 'dayPuzzles', 'ladder', 'linkSuggestion', 'lastEvent', 'playsInOwnEvent'];

const isWho = (key: unknown): key is Who => /^(first|second|person\d+)$/.test(String(key));

/** Those whom the server has greeted. */
export const everyone = (): Who[] =>
  Object.keys(load())
    .filter(isWho)
    .filter((who) => identity(who).id);

/** Who plays online from this device. */
export function owner(): Who {
  const { owner } = load();
  return isWho(owner) ? owner : 'first';
}

/** Who plays X and O when two share the device. */
export function usualPair(): Who[] {
  const { pair } = load();
  const isUsable = Array.isArray(pair) && pair.length === 2 && pair[0] !== pair[1] && pair.every(isWho);
  return isUsable ? pair : [owner(), owner() === 'second' ? 'first' : 'second'];
}

export function identity(who: Who): Identity {
  return Object.fromEntries(Object.entries(load()[who] ?? {}).filter(([, value]) => typeof value === 'string'));
}

/** Someone who has no name yet is given one. */
export function nameOf(who: Who): string {
  const { name, id } = identity(who);
  // "Guest" is what the server calls a player with no name.
  if (name && (id || name !== 'Guest')) return name;
  let given = defaultName();
  while (personNamed(given)) given = defaultName();
  remember(who, { name: given, givenName: given });
  return given;
}

export function personNamed(name: string): Who | undefined {
  return everyone().find((who) => identity(who).name?.toLowerCase() === name.trim().toLowerCase());
}

export const personWithId = (id: string | undefined): Who | undefined =>
  everyone().find((who) => identity(who).id === id);

/** A place in storage that nobody has. */
export const newPerson = (): Who => `person${Date.now()}`;

export const remember = (who: Who, changes: Identity): void => save({ [who]: { ...identity(who), ...changes } });

/** Every personal setting is present in the result, so that saving it clears those that are unset. */
function personalPart(settings: PersonalSettings): PersonalSettings {
  return Object.fromEntries(PERSONAL_SETTINGS.map((key) => [key, settings[key as keyof PersonalSettings]]));
}

/** Is told when someone has been forgotten, to remove what is kept of them outside this storage. */
export const departures: { listener?: () => void } = {};

/** Removes all that this browser keeps of a person. */
export function forget(who: Who): void {
  const { setAside, pair } = load();
  save({
    [who]: undefined,
    setAside: setAside && { ...setAside, [who]: undefined },
    pair: Array.isArray(pair) && pair.includes(who) ? undefined : pair,
    ...(who === owner() && personalPart({})),
  });
  departures.listener?.();
}

/** The former owner's personal settings are set aside for their return. */
export function makeOwner(who: Who): void {
  const saved = load();
  const setAside: typeof saved.setAside = { ...saved.setAside, [owner()]: personalPart(saved) };
  save({
    ...personalPart(setAside[who] ?? {}),
    setAside: { ...setAside, [who]: undefined },
    owner: who,
    pair: undefined,
  });
}
