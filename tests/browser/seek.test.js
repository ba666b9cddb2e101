// "Play anyone".
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Bot } from './support/bot.js';
import { clockOf, savedAs, setUp } from './support/browser.js';
import { Server, until } from './support/server.js';
import { playOut } from './support/visitor.js';

const world = setUp();

/** Each test seeks a clock of its own, so that it meets no other test's player. */
async function seeker(name, minutes, { url, ...options } = {}) {
  const visitor = await world.visitor(url, { stored: savedAs(name, { clock: clockOf(minutes, 0) }), ...options });
  await visitor.press('Play anyone');
  await visitor.page.locator('.players').waitFor();
  return visitor;
}

const codeOf = ({ page }) => page.url().slice(-6);

test('a seeker is told what they wait for, keeps waiting across a reload, and plays the next to come', async () => {
  const ada = await seeker('Ada', 3);
  await ada.sees('.status', 'Looking for an opponent');
  await ada.sees('.card', /Infinite · 3\smin/);
  const code = codeOf(ada);
  await ada.page.reload();
  await ada.sees('.status', 'Looking for an opponent');

  const bo = await seeker('Bo', 3);
  await playOut([ada, bo], 'b2 a1');
  assert.deepEqual([codeOf(ada), codeOf(bo)], [code, code]);
  assert.ok((await ada.actions()).includes('Resign'));
});

test('cancelling goes home, and nobody is seated with the player who left', async () => {
  const ada = await seeker('Ada', 4);
  await ada.press('Cancel');
  await ada.button('Play anyone').waitFor();
  const bo = await seeker('Bo', 4);
  await bo.sees('.status', 'Looking for an opponent');
  assert.equal(await ada.page.locator('.unfinished .row').count(), 0);
});

test('when nobody comes, the computer is offered, with the same game and clock', async () => {
  const ada = await seeker('Ada', 5, { prepare: (context) => context.clock.install() });
  assert.deepEqual(await ada.actions(), ['Cancel']);
  await ada.page.clock.setSystemTime(Date.now() + 60_000);
  await ada.hears('Nobody has come yet');
  await ada.press('Play the computer');
  await ada.sees('.players', 'Computer');
  await ada.sees('#caption', /5\smin/);
});

test("a seeker who is moved to an earlier seeker's room follows, and can reload there", async (context) => {
  const early = await Bot.connect(context, world.server, 'Early');
  const { code } = await early.request({ type: 'seek', clock: clockOf(6, 0) });
  await early.request({ type: 'create' });
  await until('the seeker to be away', async () => !(await world.server.api(`rooms/${code}`)).players.x.connected);
  const ada = await seeker('Ada', 6);
  assert.notEqual(codeOf(ada), code);

  await early.request({ type: 'join', code, seat: 'x' });
  await ada.sees('.status', "Early's turn");
  assert.equal(codeOf(ada), code);
  await ada.page.reload();
  await ada.sees('.status', "Early's turn");
});

test("a server with --no-seek doesn't offer it", async (context) => {
  const server = await Server.start('--no-seek');
  context.after(() => server.stop());
  const ada = await world.visitor(server.url);
  await ada.button('Run an event').waitFor();
  assert.equal(await ada.button('Play anyone').count(), 0);
});
