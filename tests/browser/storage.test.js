// What the browser remembers, and how it manages when it can't.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { STORAGE_KEY, setUp } from './support/browser.js';
import { until } from './support/server.js';
import { playOut } from './support/visitor.js';

const world = setUp();

const visitorWithStored = (stored) => world.visitor(undefined, { stored });
const stored = ({ page }) => page.evaluate((key) => localStorage.getItem(key), STORAGE_KEY);

test('a version 1 value gives back its identity, both names and the muted sound', async () => {
  const token = '0123456789abcdef'.repeat(4);
  const ada = await visitorWithStored(
    `{"version":1,"first":{"token":"${token}","id":"4884fdaafea47c29fea7159d","name":"Ada"},"second":{"name":"Bo"},"muted":true}`,
  );
  const code = await ada.create('Two on this device');
  await ada.play('b2');
  const { players } = await world.server.api(`rooms/${code}`);
  assert.deepEqual([players.x.id, players.x.name, players.o.name], ['4884fdaafea47c29fea7159d', 'Ada', 'Bo']);
  assert.equal(await ada.button('Sound').getAttribute('aria-pressed'), 'false');
  assert.equal(JSON.parse(await stored(ada)).first.token, token);
});

test('the fields that came with the second release choose the player and the game, and are all kept', async () => {
  const then = readFileSync(new URL('../released/2/browser-storage.json', import.meta.url), 'utf8');
  const ada = await visitorWithStored(then);
  const { players, variant, clock, first } = await world.server.api(`rooms/${await ada.create()}`);
  assert.deepEqual(
    [players.x.id, variant, clock.increment_ms, first],
    ['4884fdaafea47c29fea7159d', 'classic', 3000, 'o'],
  );
  assert.deepEqual(JSON.parse(await stored(ada)), JSON.parse(then));
});

test('the fields that came with the third release choose the language, the opening and the clock', async () => {
  const then = readFileSync(new URL('../released/3/browser-storage.json', import.meta.url), 'utf8');
  const ada = await visitorWithStored(then);
  await ada.sees('html[lang=de] .chosen-game', 'Swap2');
  await ada.sees('.chosen-game', /1\sTag/);
  assert.deepEqual(JSON.parse(await stored(ada)), JSON.parse(then));
});

test('a newer format is left untouched, and the page still plays', async () => {
  const newer = '{"version":2,"people":["unknown to this page"]}';
  const ada = await visitorWithStored(newer);
  await ada.playComputer();
  await ada.rename('Ada');
  await ada.press('Sound');
  await ada.page.reload();
  await ada.play('b2');
  assert.equal(await stored(ada), newer);
});

test('a damaged value, token or name is replaced', async () => {
  for (const damaged of ['{"vers', '{"version":1,"first":{"token":"short","name":"a\\u0007b","id":7}}']) {
    const ada = await visitorWithStored(damaged);
    if (damaged.includes('token')) await ada.press('Close');
    const code = await ada.create();
    const { players } = await world.server.api(`rooms/${code}`);
    assert.equal(JSON.parse(await stored(ada)).first.id, players.x.id);
  }
});

test('with storage blocked the host is warned, and a reload still keeps the seat', async () => {
  const prepare = (profile) =>
    profile.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      }),
    );
  const ada = await world.visitor(world.server.url, { prepare });
  await ada.create();
  await ada.sees('main', 'keep this tab open');
  const bo = await world.visitor(ada.page.url(), { prepare });
  await ada.play('b2');
  await Promise.all([ada.page.reload(), bo.page.reload()]);
  await playOut([bo, ada], 'a1 c3');
});

test('two tabs that are each issued a token end up as one player', async () => {
  const slow = await world.visitor('about:blank');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const issued = [];
  await slow.page.routeWebSocket('**/ws', (socket) =>
    socket.connectToServer().onMessage((message) => {
      issued.push(message);
      released.then(() => socket.send(message));
    }),
  );
  await slow.page.goto(world.server.url);
  await until("the slow tab's token", () => issued.length);
  const quick = await slow.newTab();
  const hostOfNewRoom = async (tab) => (await world.server.api(`rooms/${await tab.create()}`)).players.x.id;
  const quickId = await hostOfNewRoom(quick);
  assert.notEqual(JSON.parse(issued[0]).player.id, quickId);
  release();
  assert.equal(await hostOfNewRoom(slow), quickId);
});
