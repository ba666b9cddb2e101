// What the page and its service worker share: who is notified in this browser, and what waits for each.
import { converse } from '../session/converse';
import type { Reply } from '../session/outbox';
import type { Alert, PushSubscription as Subscription } from '../session/protocol';

export interface Subscriber {
  name: string;
  /** The worker needs it to tell the server of a new subscription while no page is open. */
  token: string;
  /** The codes of the rooms that wait for them. */
  waiting: string[];
  /** Whether others play in this browser too, notified or not. */
  hasHousemates?: boolean;
}

/** By each player's id. */
export type Subscribers = Partial<Record<string, Subscriber>>;

/** What the worker asks of an open page when a notification is tapped. The page answers only if it obeys. */
export interface Summons {
  alert: Alert;
  /** A page that was frozen reads it too late, when another window has been opened in its place. */
  expiresAt: number;
}

const STORE = 'subscribers';
const SERVER_PATIENCE_MS = 20_000;

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Changes them in one transaction, and gives the result. A worker can't read localStorage, so they are in IndexedDB. */
export async function amendSubscribers(root: string, amend?: (all: Subscribers) => Subscribers): Promise<Subscribers> {
  const opening = indexedDB.open('noughts');
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  try {
    const store = database.transaction(STORE, 'readwrite').objectStore(STORE);
    const stored: Subscribers = (await resultOf(store.get(root))) ?? {};
    const amended = amend?.(stored) ?? stored;
    if (amend) await resultOf(store.put(amended, root));
    return amended;
  } finally {
    database.close();
  }
}

/** Puts on the app's icon the count of all that waits for the subscribers, and of any other rooms. */
export async function showBadge(subscribers: Subscribers, otherRooms: string[] = []): Promise<void> {
  const codes = new Set([...Object.values(subscribers).flatMap((each) => each?.waiting ?? []), ...otherRooms]);
  // It is refused where the page isn't installed.
  await navigator.setAppBadge?.(codes.size).catch(() => {});
}

/** Gives the server a device's subscription, or null to stop. */
export function tellServer(
  root: string,
  token: string | undefined,
  to: PushSubscription | null,
): Promise<Reply | undefined> {
  const subscription = to && (to.toJSON() as Subscription);
  return converse(
    root,
    [
      { type: 'hello', protocol: 1, token },
      { type: 'notify', subscription, ref: 1 },
    ],
    SERVER_PATIENCE_MS,
  );
}

/** Subscribes with the server's present key. A subscription that has it already is kept. */
export async function subscribe(root: string, manager: PushManager): Promise<PushSubscription> {
  const response = await fetch(new URL('api/push', root), { cache: 'no-store' });
  const { public_key: text } = await response.json();
  const key = Uint8Array.from(atob(text.replace(/-/g, '+').replace(/_/g, '/')), (letter) => letter.charCodeAt(0));
  const existing = await manager.getSubscription();
  if (existing && new Uint8Array(existing.options.applicationServerKey ?? []).join() === key.join()) return existing;
  await existing?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
