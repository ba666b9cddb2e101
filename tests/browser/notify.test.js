// Notifications. Chromium has no push service here, so it is given a subscription on a stand-in, which decrypts what
// the server sends and hands it to the service worker. No notification can be tapped, so the worker is sent that event.
import assert from 'node:assert/strict';
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { Bot } from './support/bot.js';
import { FULL_CHROMIUM, LAN_HOST, savedAs, setUp } from './support/browser.js';
import { onPath, until } from './support/server.js';

const OFFER = "Tell me when it's my turn";
const A_DAY = { clock: { per_move_ms: 86_400_000 } };
const [device, secret] = [createECDH('prime256v1'), randomBytes(16)];
const keys = { p256dh: device.generateKeys('base64url'), auth: secret.toString('base64url') };

/** As RFC 8291 has it, for a message of one record. */
function decrypt(body) {
  const derive = (...inputs) => Buffer.from(hkdfSync('sha256', ...inputs));
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), device.getPublicKey(), sender]);
  const material = derive(device.computeSecret(sender), secret, info, 32);
  const part = (name, length) => derive(material, salt, `Content-Encoding: ${name}\0`, length);
  const cipher = createDecipheriv('aes-128-gcm', part('aes128gcm', 16), part('nonce', 12));
  const padded = Buffer.concat([
    cipher.setAuthTag(sealed.subarray(-16)).update(sealed.subarray(0, -16)),
    cipher.final(),
  ]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

const pushed = [];
const service = createServer(async (request, response) => {
  pushed.push(decrypt(await buffer(request)));
  response.writeHead(201).end();
});
await once(service.listen(0, '127.0.0.1'), 'listening');
after(() => service.close().closeAllConnections());
const SERVICE = `http://127.0.0.1:${service.address().port}`;

// The headless shell shows no notifications.
process.env.CHROMIUM ??= onPath(...FULL_CHROMIUM);
const world = setUp('--push-service', SERVICE);

/** Runs in the browser, before the page. */
function standInForPush(json) {
  const held = () =>
    sessionStorage.pushKey && {
      endpoint: json.endpoint,
      options: { applicationServerKey: new Uint8Array(sessionStorage.pushKey.split(',')).buffer },
      toJSON: () => json,
      unsubscribe: async () => delete sessionStorage.pushKey,
    };
  PushManager.prototype.getSubscription = async () => held() ?? null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    sessionStorage.pushKey = applicationServerKey.join();
    return held();
  };
  const ask = Notification.requestPermission.bind(Notification);
  Notification.requestPermission = () => {
    window.wasAsked = true;
    return ask();
  };
}

const setHidden = ({ page }, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, isHidden);

/** Gives a function that passes the stand-in's next message to the visitor's worker. */
async function courierFor({ page }) {
  const browser = await page.context().newCDPSession(page);
  const updated = once(browser, 'ServiceWorker.workerRegistrationUpdated');
  await browser.send('ServiceWorker.enable');
  const [{ registrationId, scopeURL }] = (await updated)[0].registrations;
  return async () => {
    const data = await until('a push', () => pushed.shift());
    await browser.send('ServiceWorker.deliverPushMessage', { origin: new URL(scopeURL).origin, registrationId, data });
  };
}

test('a player who asks is told of a friend and of each turn, until they sign out', async (context) => {
  const prepare = (profile) => profile.addInitScript(standInForPush, { endpoint: `${SERVICE}/ada`, keys });
  const stored = { ...savedAs('Ada', { ...A_DAY, first: 'o' }), second: { name: 'Cy', id: 'housemate' } };
  const ada = await world.visitor(undefined, { stored, prepare, permissions: ['notifications'] });
  const code = await ada.create();
  await ada.goHome();
  await ada.press(OFFER);
  await ada.reads('even with the page closed');
  assert.equal(await ada.page.evaluate(() => window.wasAsked), undefined);
  await ada.press('Turn notifications on');
  await ada.press('Done');

  const deliver = await courierFor(ada);
  const [worker] = ada.page.context().serviceWorkers();
  const titles = () =>
    worker.evaluate(async () => (await self.registration.getNotifications()).map(({ title }) => title));
  const shows = (title) => until(`"${title}" alone`, async () => (await titles()).join() === title);
  const room = () => world.server.api(`rooms/${code}`);
  const bo = await Bot.connect(context, world.server, 'Bo');
  const answer = async (move) => {
    const { round, ply } = await room();
    await bo.request({ type: 'move', move, round, ply });
  };
  await bo.request({ type: 'join', code });
  await deliver();
  await shows('Bo has joined your game');
  const body = await worker.evaluate(async () => (await self.registration.getNotifications())[0].body);
  assert.match(body, /^For Ada/, 'Cy plays here too, though without notifications');
  await answer('b2');
  await deliver();
  await shows('Your turn against Bo');

  await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    // Only a real tap may bring a window forward, or keep the worker waiting.
    self.WindowClient.prototype.focus = async () => {};
    self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
  });
  await ada.play('a1');
  await shows('');

  await setHidden(ada, true);
  await until('the hidden page to hang up', async () => !(await room()).players.x.connected);
  await answer('c3');
  await deliver();
  await shows('Your turn against Bo');
  await setHidden(ada, false);
  await ada.sees('.status', 'Your turn');
  await shows('');
  assert.equal((await ada.page.reload()).fromServiceWorker(), false);

  await ada.goHome();
  await until('Ada to leave the board', async () => !(await room()).players.x.connected);
  await bo.request({ type: 'resign', round: (await room()).round });
  await deliver();
  await shows('Your game against Bo is over');

  const { token } = (await ada.stored()).first;
  const isNotified = async () => {
    const probe = await Bot.greet(world.server, { token });
    return (await probe.request({ type: 'refresh' }).finally(() => probe.socket.close())).is_notified;
  };
  assert.equal(await isNotified(), true);
  await ada.page.goto(`${world.server.url}#devices`);
  await ada.press('Stop notifications');
  await until('the server to forget', async () => !(await isNotified()));
  await ada.press('Turn notifications on');
  await until('the server to know', isNotified);

  await ada.press('Sign out of this device');
  await ada.press('Yes, sign out');
  const isLeft = () =>
    ada.page.evaluate(async () => sessionStorage.pushKey ?? (await navigator.serviceWorker.getRegistration())?.scope);
  await until('the subscription and the worker to go', async () => !(await isLeft()));
});

test('after a first move over plain HTTP, the offer says what notifications need', async () => {
  const { ada, bo } = await world.pair({ ...A_DAY, hostUrl: `http://${LAN_HOST}:${world.server.port}/` });
  assert.equal(await bo.button(OFFER).count(), 0);
  await ada.play('b2');
  await ada.press(OFFER);
  await ada.reads('Notifications need an address that starts with https');
});

test("an iPhone's Home Screen app starts as the same player, with their game", async () => {
  const iPhone = (isInstalled) => (profile) =>
    profile.addInitScript((standalone) => {
      navigator.standalone = standalone;
      if (!standalone) delete window.PushManager;
    }, isInstalled);
  const safari = await world.visitor(undefined, { stored: savedAs('Ada', A_DAY), prepare: iPhone(false) });
  const code = await safari.create();
  await safari.press(OFFER);
  await safari.reads('once this page is on the Home Screen');
  await safari.press('Add it to the Home Screen');
  await safari.reads('Tap Share');
  const manifest = await safari.page.evaluate(() => document.querySelector('[rel=manifest]').href);
  assert.equal((await (await fetch(manifest)).json()).start_url, undefined, 'the app starts at this very address');

  const app = await world.visitor(safari.page.url(), { prepare: iPhone(true) });
  await app.button(OFFER).waitFor();
  const nextStart = await app.newTab(safari.page.url());
  await nextStart.isPlayingAs('Ada');
  await nextStart.sees('.rows', code.slice(0, 3));
});
