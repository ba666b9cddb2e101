// What this browser remembers. Where localStorage is blocked, or holds a newer format, the tab's history stands in.
// During a visit, all of it is in sessionStorage instead, and what the device itself keeps is neither read nor changed.
import type { Choice } from '../games/choice';
import type { Identity, Who } from '../people/people';
import type { DayResult, Run } from '../screens/puzzle/progress';
import type { Rung } from '../table/next-level';
import { ROOT, amendHistory } from './address';
import { noteChange } from './model';

/** What belongs to the device's owner, and is set aside when someone else takes over. */
export interface PersonalSettings {
  /** Puzzle runs, by game. */
  runs?: Record<string, Run>;
  /** How the latest day's puzzle went, by game. */
  dayPuzzles?: Record<string, DayResult>;
  /** Wins against the computer, by game. */
  ladder?: Record<string, Rung>;
  linkSuggestion?: 'due' | 'made';
}

/** Every field is optional, and unknown ones are kept, so adding one needs no new version. */
interface Settings extends PersonalSettings {
  version: number;
  /** Who plays online from this device. */
  owner?: Who;
  /** Who last played X and O in "Two on this device". */
  pair?: Who[];
  /** The codes of the latest rooms in which two people shared this device. */
  sharedRooms?: string[];
  setAside?: Partial<Record<Who, PersonalSettings>>;
  /** A random number by which an event tells this device from the player's others. */
  device?: number;
  choice?: Choice;
  /** The tag of the language that was chosen on Home. Without it, the page follows the browser. */
  language?: string;
  muted?: boolean;
  phrasesMuted?: boolean;
}

type Saved = Settings & Partial<Record<Who, Identity>>;

const VERSION = 1;
// Servers under different paths of one host don't share tokens.
const KEY = `noughts:${ROOT.pathname}`;

let tabOnly: Saved | undefined = history.state?.tabOnly;

addEventListener('storage', noteChange);

/** Whether someone is signed in for the life of this tab only. */
export function isVisit(): boolean {
  try {
    return KEY in sessionStorage;
  } catch {
    return false;
  }
}

const shelf = () => (isVisit() ? sessionStorage : localStorage);

export function load(): Saved {
  if (tabOnly) return tabOnly;
  try {
    const stored = JSON.parse(shelf().getItem(KEY) ?? 'null');
    if (stored?.version === VERSION) return stored;
    if (stored?.version > VERSION) tabOnly = { version: VERSION };
  } catch {
    // Storage is blocked or damaged, so the page starts afresh.
  }
  return { version: VERSION };
}

export function save(changes: Partial<Saved>): void {
  const saved = { ...load(), ...changes };
  noteChange();
  try {
    if (!tabOnly) return shelf().setItem(KEY, JSON.stringify(saved));
  } catch {
    // Storage is blocked or full.
  }
  tabOnly = saved;
  carryInHistory();
}

export function carryInHistory(): void {
  if (tabOnly) amendHistory({ tabOnly });
}

export const outlastsTab = (): boolean => !tabOnly && !isVisit();

/** Starts from nothing but the language, even if another visit was under way. */
export function beginVisit(): void {
  const fresh = { version: VERSION, language: load().language };
  try {
    if (!tabOnly) return sessionStorage.setItem(KEY, JSON.stringify(fresh));
  } catch {
    // Storage is blocked or full.
  }
  tabOnly = fresh;
}

export function endVisit(): void {
  if (isVisit()) sessionStorage.removeItem(KEY);
}
