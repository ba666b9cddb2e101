// Chromium, and the server that a file of tests shares.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { Relay } from './relay.js';
import { PATIENCE_MS, Server, onPath } from './server.js';
import { Visitor, playOut } from './visitor.js';

/** Resolves to loopback in the browser, which treats it as any plain-HTTP site on a network. */
export const LAN_HOST = 'noughts.test';
export const STORAGE_KEY = 'noughts:/';
export const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 }, hasTouch: false };

/** Chromium's names on the PATH. Its headless shell goes before them, since the tests take half as long in it. */
export const FULL_CHROMIUM = ['chromium', 'chromium-browser', 'google-chrome'];

export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath('chromium-headless-shell', ...FULL_CHROMIUM),
    args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
  });
}

/** What a browser remembers of someone who has chosen a name, and perhaps a game. */
export const savedAs = (name, choice) => ({ version: 1, first: { name }, choice });

export const clockOf = (minutes, seconds) => ({ initial_ms: minutes * 60_000, increment_ms: seconds * 1000 });

export function storageWith(url, stored) {
  const value = typeof stored === 'string' ? stored : JSON.stringify(stored);
  return { cookies: [], origins: [{ origin: new URL(url).origin, localStorage: [{ name: STORAGE_KEY, value }] }] };
}

/** One server and one browser for a file of tests. A script error or a breach of the CSP fails the test. */
export function setUp(...serverFlags) {
  const world = {
    contexts: [],
    faults: [],
    /** Someone with a browser profile of their own. `prepare` gets that profile before the page loads. */
    async visitor(url = world.server.url, { prepare, stored, ...options } = {}) {
      if (stored) options.storageState = storageWith(url, stored);
      const context = await world.browser.newContext({ ...PHONE, reducedMotion: 'reduce', ...options });
      world.contexts.push(context);
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('weberror', (fault) => world.faults.push(fault.error().stack));
      context.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && world.faults.push(line.text()));
      await prepare?.(context);
      const visitor = await Visitor.open(context, url);
      // Home is fetched after the page has loaded.
      if (url === world.server.url)
        await visitor.page.locator('body[data-screen]:not([data-screen=loading])').waitFor();
      return visitor;
    },
    /** Ada (X) and Bo (O), at the board. */
    async pair({ hostUrl, guestOptions, hostOptions, ...choice } = {}) {
      const ada = await world.visitor(hostUrl, { stored: savedAs('Ada', choice), ...hostOptions });
      const code = await ada.create();
      const bo = await world.visitor(`${world.server.url}r/${code}`, { stored: savedAs('Bo'), ...guestOptions });
      await Promise.all([ada.sees('.players', 'Bo'), bo.sees('.players', 'Ada')]);
      return { ada, bo, code, room: () => world.server.api(`rooms/${code}`) };
    },
    /** Ada and Bo on one device, at the board. */
    async sharedDevice(choice = {}, options = {}) {
      const stored = { ...savedAs('Ada', choice), second: { name: 'Bo' } };
      const both = await world.visitor(undefined, { stored, ...options });
      const code = await both.create('Two on this device');
      await both.sees('.status', "Ada's turn");
      return { both, code, room: () => world.server.api(`rooms/${code}`) };
    },
    /** A network in front of the server, until the test ends. */
    async relay(context) {
      const relay = await Relay.start(world.server.port);
      context.after(() => relay.stop());
      return relay;
    },
    /** A pair in which Ada reaches the server through a relay. Each has moved, and it is her turn. */
    async gameThroughRelay(context, options) {
      const relay = await world.relay(context);
      const game = await world.pair({ hostUrl: relay.url, ...options });
      await playOut([game.ada, game.bo], 'b2 a1');
      await game.ada.sees('.status', 'Your turn');
      return { relay, ...game };
    },
  };
  before(async () => {
    world.server = await Server.start(...serverFlags);
    world.browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(world.contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(world.faults.splice(0), []);
  });
  after(() => Promise.all([world.browser?.close(), world.server?.stop()]));
  return world;
}
