// The page as it is shipped: its weight, its headers, and what becomes of it across an upgrade.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { FULL_CHROMIUM, savedAs, setUp } from './support/browser.js';
import { WEB, languageTags } from './support/page-source.js';
import { onPath, until } from './support/server.js';

// The headless shell fetches no icon, so it would count too little.
process.env.CHROMIUM ??= onPath(...FULL_CHROMIUM);
const world = setUp();

const MOST_BYTES = 50_000;
const MOST_REQUESTS_WHEN_CACHED = 3;
const POOR_LINK = { offline: false, latency: 300, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };

/** The language whose sentences weigh most on a first visit. */
function heaviestLanguage() {
  const weightOf = (tag) => gzipSync(readFileSync(join(WEB, `built/main-${tag}.js`))).length;
  return languageTags().sort((one, another) => weightOf(another) - weightOf(one))[0];
}

async function weighLink(context, choice) {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada', choice) });
  const code = await ada.create();
  const relay = await world.relay(context);
  const bo = await world.visitor('about:blank', { locale: heaviestLanguage() });
  const browser = await bo.page.context().newCDPSession(bo.page);
  await browser.send('Network.enable');
  await browser.send('Network.emulateNetworkConditions', POOR_LINK);

  async function visit(which) {
    await bo.page.goto('about:blank');
    relay.resetCounts();
    const start = Date.now();
    await bo.page.goto(`${relay.url}r/${code}`, { waitUntil: 'commit' });
    await bo.page.waitForFunction(() => document.querySelector('.square'));
    const elapsed = Date.now() - start;
    await bo.sees('#caption', code.slice(0, 3));
    await bo.page.waitForLoadState('networkidle');
    context.diagnostic(`${which}: ${elapsed} ms, ${relay.bytesDown} bytes, ${relay.requests.join(' ')}`);
  }

  await visit('first visit');
  assert.ok(relay.bytesDown > 10_000 && relay.bytesDown <= MOST_BYTES, `${relay.bytesDown} bytes`);
  assert.equal(relay.requests.filter((path) => path.endsWith('.js')).length, 2, 'other screens wait to be opened');
  await visit('second visit');
  assert.ok(relay.requests.length <= MOST_REQUESTS_WHEN_CACHED, relay.requests.join(' '));
}

for (const choice of [{ variant: 'infinite' }, { variant: 'gomoku', opening: 'swap2' }]) {
  test(`a link to ${choice.variant} takes 50 KB, and a second time 3 requests, the WebSocket among them`, (context) =>
    weighLink(context, choice));
}

test('the page is checked on each visit, under a strict policy; its files are compressed and kept for good', async () => {
  const page = await fetch(world.server.url);
  assert.equal(page.headers.get('cache-control'), 'no-cache');
  const policy = page.headers.get('content-security-policy');
  assert.match(policy, /^default-src 'none'; script-src 'self';/);
  assert.ok(policy.includes(`connect-src 'self' ws://127.0.0.1:${world.server.port} `), policy);

  const script = new URL(/<script[^>]* src="([^"]*)"/.exec(await page.text())[1], world.server.url);
  const texts = [];
  for (const [accepted, sent] of Object.entries({ 'br, gzip': 'gzip', identity: null, 'gzip;q=0': null })) {
    const response = await fetch(script, { headers: { 'Accept-Encoding': accepted } });
    assert.equal(response.headers.get('content-encoding'), sent);
    assert.match(response.headers.get('cache-control'), /immutable/);
    texts.push(await response.text());
  }
  assert.equal(new Set(texts).size, 1);
  const stale = await fetch(`${world.server.url}assets/00000000/main.js`);
  assert.deepEqual([stale.status, stale.headers.get('cache-control')], [404, 'no-store']);
});

test('a link has a preview, and the page can go on a home screen', async () => {
  const html = await (await fetch(`${world.server.url}r/K7M2QX`)).text();
  assert.match(html, /<meta property="og:title" content="Play me at noughts">/);
  assert.match(html, /<meta property="og:description" content="Your seat is waiting/);

  const ada = await world.visitor();
  const browser = await ada.page.context().newCDPSession(ada.page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], world.server.url, world.server.url]);
  assert.ok(manifest.icons.length >= 2);
  for (const { url } of manifest.icons) assert.equal((await fetch(url)).headers.get('content-type'), 'image/png');
});

/** To the open page, an upgrade is its own files going missing. They are back once it has reloaded. */
async function upgradeUnder({ page }) {
  await page.evaluate(() => (window.isOldPage = true));
  let hasReloaded = false;
  page.on('request', (request) => (hasReloaded ||= request.isNavigationRequest()));
  await page.route('**/assets/**', (route) => (hasReloaded ? route.continue() : route.fulfill({ status: 404 })));
  return () => until('the reload', () => page.evaluate(() => !window.isOldPage).catch(() => false));
}

test('a game left open across an upgrade reloads itself, after sending the move that was waiting', async (context) => {
  const { relay, ada, bo } = await world.gameThroughRelay(context);
  const reloaded = await upgradeUnder(ada);
  relay.swallow('up');
  await ada.tryToPlay('c3');
  relay.cut();
  relay.mend();
  await reloaded();
  await bo.play('a3');
  await ada.play('a2');
});

test('a screen that is opened after an upgrade reloads the page; one that only failed to load says so', async () => {
  const ada = await world.visitor();
  const reloaded = await upgradeUnder(ada);
  await ada.press('Devices');
  await reloaded();
  await ada.sees('h1', 'Devices');

  await ada.page.route('**/assets/**', (route) => route.abort());
  await ada.press('How to play');
  await ada.sees('dialog', "That didn't load");
});
