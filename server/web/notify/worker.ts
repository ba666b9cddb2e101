// The service worker, which shows notifications. It handles no fetch and keeps no cache, so it can't serve an old page.
import type { Alert } from '../session/protocol';
import { type Catalogue, addSentences, language, t } from '../text/catalogue';
import { facts, spaced } from '../text/format';
import { type Subscribers, type Summons, amendSubscribers, showBadge, subscribe, tellServer } from './subscribers';

/** TypeScript can't load a worker's types beside a page's, so the few that are needed are here. */
interface OpenPage {
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: Summons, transfer: Transferable[]): void;
}
interface WorkerEvents {
  install: object;
  push: { data?: { json(): Alert } };
  notificationclick: { notification: Notification };
  pushsubscriptionchange: object;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: object): Promise<OpenPage[]>; openWindow(url: string): Promise<unknown> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};
/** The build supplies the worker's sentences, in each language. */
declare const CATALOGUES: Record<string, Catalogue>;

const PAGE_PATIENCE_MS = 700;
const ROOT = self.registration.scope;
/** The server fills this in, as it does in the page. */
const ICON = '{{assets}}/icon-192.png';

const wanted = new URLSearchParams(location.search).get('language') ?? '';
const tag = wanted in CATALOGUES ? wanted : 'en';
addSentences(tag, CATALOGUES[tag]);

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('push', (event) => event.waitUntil(show(read(event))));
self.addEventListener('notificationclick', (event) => event.waitUntil(open(event.notification)));
self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(resubscribe()));

function read({ data }: WorkerEvents['push']): Alert | undefined {
  try {
    return data?.json();
  } catch {
    return undefined;
  }
}

function withWaiting(all: Subscribers, { player, code, about }: Alert): Subscribers {
  const subscriber = all[player];
  if (!subscriber) return all;
  const others = subscriber.waiting.filter((each) => each !== code);
  return { ...all, [player]: { ...subscriber, waiting: about === 'game_over' ? others : [...others, code] } };
}

async function show(alert: Alert | undefined): Promise<void> {
  const all = await amendSubscribers(ROOT, alert && ((stored) => withWaiting(stored, alert))).catch(
    (): Subscribers => ({}),
  );
  const subscriber = alert && all[alert.player];
  const look = { icon: ICON, lang: language, renotify: true };
  // A browser ends the subscription of a worker that shows nothing. This names nobody, since its player has signed out.
  if (!subscriber) return self.registration.showNotification(t('alert-unknown'), { ...look, tag: 'unknown' });

  const { code, about, opponent: name, variant: game } = alert;
  const isShared = subscriber.hasHousemates || Object.keys(all).length > 1;
  const body = facts(isShared && t('alert-for', { name: subscriber.name }), t('game-name', { game }), spaced(code));
  // Safari doesn't replace a notification by its tag.
  for (const older of await self.registration.getNotifications({ tag: code })) older.close();
  await self.registration.showNotification(t('alert', { about, name }), { ...look, body, tag: code, data: alert });
  await showBadge(all);
}

/** A page that shows the room or Home is used again. Any other may be in the middle of something. */
async function open(notification: Notification): Promise<unknown> {
  notification.close();
  const alert: Alert | null = notification.data;
  if (!alert) return self.clients.openWindow(ROOT);
  const room = `${ROOT}r/${alert.code}`;
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const page = pages.find(({ url }) => url.startsWith(room)) ?? pages.find(({ url }) => url === ROOT);
  return page && (await obeys(page, alert)) ? page.focus() : self.clients.openWindow(`${room}#as=${alert.player}`);
}

function obeys(page: OpenPage, alert: Alert): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    page.postMessage({ alert, expiresAt: Date.now() + PAGE_PATIENCE_MS }, [port2]);
    setTimeout(() => resolve(false), PAGE_PATIENCE_MS);
  });
}

/** If this fails, the page puts it right when it is next opened. */
async function resubscribe(): Promise<void> {
  const subscribers = Object.values(await amendSubscribers(ROOT));
  if (!subscribers.length) return;
  const subscription = await subscribe(ROOT, self.registration.pushManager);
  await Promise.all(subscribers.map((each) => tellServer(ROOT, each?.token, subscription)));
}
