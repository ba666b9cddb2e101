// Where the server is, and moving between screens.
import type { Who } from '../people/people';
import type { RoomOptions, Seat } from '../session/protocol';

/** The server's root, which may be a proxy's sub-path. */
export const ROOT = new URL(document.baseURI);

// A relative base would drift as the address changes.
document.querySelector('base')?.setAttribute('href', ROOT.href);

/** How this tab enters a room. It lives in the tab's history, so it outlasts a reload and no other tab shares it. */
export interface Entry {
  code?: string;
  seat?: Seat;
  watch?: boolean;
  /** The device's owner, if absent. */
  who?: Who;
  /** Someone on this device who is to take the other seat. */
  partner?: Who;
  /** Whether this tab has played the other seat too. */
  isShared?: boolean;
  /** Names this entry to the server, so that asking twice has the effect of asking once. */
  key?: number;
  /** Once this is set, entering again is automatic, and gives way to a newer tab. */
  hasEntered?: boolean;
  /** What to play with anyone, until someone has come. */
  seek?: RoomOptions;
  /** What was sought, once someone has come. It lets the player ask for another opponent. */
  sought?: RoomOptions;
  /** Tells Home to open a room at once. */
  create?: 'friend' | 'computer';
  /** The name of the member who was challenged to this room. */
  challenged?: string;
  /** The group from whose page an event's results were opened. */
  group?: string;
  /** Tells a group's page that the group has just been made. */
  isNewGroup?: boolean;
}

export const currentEntry = (): Entry => history.state?.entry ?? {};

/** The room that this tab was last in, so that a replay reached by Back can still say when it is the player's turn. */
export const lastRoom: { entry?: Entry; isWaitingForFriend?: boolean } = {};

export function navigate(path: string, entry: Entry = {}): void {
  const url = new URL(path, ROOT);
  if (url.href === location.href) return redirect(path, entry);
  history.pushState({ entry }, '', url);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Navigates without leaving a step for Back to return to. */
export function redirect(path: string, entry: Entry = {}): void {
  history.replaceState({ entry }, '', new URL(path, ROOT));
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Amends this step of the history, and stays on the screen. */
export function amendHistory(fields: object, path = location.href): void {
  try {
    history.replaceState({ ...history.state, ...fields }, '', new URL(path, ROOT));
  } catch {
    // Safari refuses rapid changes, as when an arrow key is held in a replay.
  }
}
