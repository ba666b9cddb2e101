// This browser's one push subscription, which everyone who is notified here shares, and the server's copies of it.
import { ROOT } from '../app/address';
import { outlastsTab } from '../app/storage';
import { type Who, everyone, identity, remember } from '../people/people';
import type { Connection } from '../session/connection';
import type { Alert, Welcome } from '../session/protocol';
import { GAVE_UP, type Outcome, failureIn } from '../session/refusals';
import { languageTag } from '../text/languages';
import { isNotified } from './offer';
import { type Subscribers, amendSubscribers, subscribe, tellServer } from './subscribers';

/** The worker can't read this browser's settings, so its address names the language. */
const WORKER = new URL(`service-worker.js?language=${languageTag}`, ROOT).href;

let latestWork: Promise<unknown> = Promise.resolve();
/** The browser's subscription is checked against the server's key once for each loading of the page. */
let hasChecked = false;

export const canPush = (): boolean =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** Runs one change at a time. A visit's tab knows nothing of the device's own people, and must leave their things alone. */
export function inTurn<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  const result = latestWork.then(() => (outlastsTab() ? work() : undefined));
  latestWork = result.catch(() => {});
  return result;
}

/** Another server's worker, higher up the same host, would be found too. */
async function ownWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const found = canPush() ? await navigator.serviceWorker.getRegistration(ROOT) : undefined;
  return found?.scope === ROOT.href ? found : undefined;
}

async function startWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(WORKER, { updateViaCache: 'none' });
  const starting = registration.installing ?? registration.waiting;
  if (!registration.active && starting) {
    await new Promise((resolve) => {
      starting.onstatechange = () => ['activated', 'redundant'].includes(starting.state) && resolve(undefined);
    });
  }
  return registration;
}

/** Replaces a worker that speaks another language. The subscription stays, since it is the registration's. */
export async function followLanguage(): Promise<void> {
  const worker = (await ownWorker())?.active;
  if (worker && worker.scriptURL !== WORKER) await startWorker();
}

export async function closeNotifications(isDone: (alert: Alert) => boolean): Promise<void> {
  for (const each of (await (await ownWorker())?.getNotifications()) ?? [])
    if (!each.data || isDone(each.data)) each.close();
}

/** Makes the worker's list agree with the page's. Once nobody is left, the subscription and the worker go too. */
export async function tidy(): Promise<Subscribers> {
  const worker = await ownWorker();
  if (!worker) return {};
  const people = everyone().filter(isNotified).map(identity);
  const hasHousemates = everyone().length > 1;
  const subscribers = await amendSubscribers(ROOT.href, (stored) =>
    Object.fromEntries(
      people.map(({ id = '', name = '', token = '' }) => [
        id,
        { name, token, hasHousemates, waiting: stored[id]?.waiting ?? [] },
      ]),
    ),
  );
  await closeNotifications(({ player }) => !subscribers[player]);
  if (!people.length) {
    await (await worker.pushManager.getSubscription())?.unsubscribe();
    await worker.unregister();
  }
  return subscribers;
}

async function enrol(who: Who, subscription: PushSubscription): Outcome {
  const { token, pushedTo: former } = identity(who);
  if (!token) return GAVE_UP;
  // It is noted first, or another tab would take the server's new subscription for one that was left behind.
  remember(who, { pushedTo: subscription.endpoint });
  const failure = failureIn((await tellServer(ROOT.href, token, subscription)) ?? GAVE_UP);
  if (failure && identity(who).token === token)
    remember(who, { pushedTo: failure.error === 'not_allowed' ? undefined : former });
  return failure;
}

/** The browser's permission must have been given. It rejects if the browser can't subscribe. */
export function turnOn(who: Who): Outcome {
  return inTurn(async () => {
    try {
      return await enrol(who, await subscribe(ROOT.href, (await startWorker()).pushManager));
    } finally {
      await tidy();
    }
  });
}

/** If the server doesn't hear of it now, it does after its next `welcome`. */
export function turnOff(who: Who): Promise<unknown> {
  return inTurn(async () => {
    remember(who, { pushedTo: undefined });
    await tidy();
    await tellServer(ROOT.href, identity(who).token, null);
  });
}

/** Mends whatever has come apart since the player asked: the permission, the server's key, or either side's copy. */
export async function keepInStep(connection: Connection, welcome: Welcome): Promise<void> {
  const { who } = connection;
  if (!canPush() || Notification.permission !== 'granted')
    for (const each of everyone().filter(isNotified)) remember(each, { pushedTo: undefined });
  if (!isNotified(who)) {
    if (welcome.is_notified) await tellServer(ROOT.href, welcome.token, null);
    return;
  }
  if (hasChecked && welcome.is_notified) return;

  const { pushManager } = await startWorker();
  const existing = await pushManager.getSubscription();
  // The server drops a subscription that the push service has ended, though the browser may still hold it.
  if (!hasChecked && !welcome.is_notified && existing?.endpoint === identity(who).pushedTo)
    await existing?.unsubscribe();
  const subscription = await subscribe(ROOT.href, pushManager);
  const isBehind = (each: Who) =>
    identity(each).pushedTo !== subscription.endpoint || (each === who && !welcome.is_notified);
  const behind = everyone().filter(isNotified).filter(isBehind);
  const failures = await Promise.all(behind.map((each) => enrol(each, subscription)));
  hasChecked = true;
  if (behind.length && !failures.some(Boolean)) connection.refresh();
}
