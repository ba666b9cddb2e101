// Home leads back to everything that the player may still want.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clockOf, savedAs, setUp } from './support/browser.js';
import { eventsIn } from './support/events.js';
import { until } from './support/server.js';
import { playOut } from './support/visitor.js';

const world = setUp();
const { eventWith, enterBots, entrant } = eventsIn(world);

const rowWith = ({ page }, text) => page.locator('.unfinished .row', { hasText: text });

test('a room between games is listed, and says when the friend asks for a rematch', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], 'a1 b1 a2 b2 a3');
  await ada.goHome();
  await rowWith(ada, /Against Bo.*Between games/).waitFor();
  assert.equal(await rowWith(ada, 'Bo').locator('.picture :is(.x, .o)').count(), 5, 'it shows the real position');
  await bo.act('Rematch');
  await ada.tap(rowWith(ada, 'Rematch?'));
  await ada.act('Rematch');
  await bo.sees('.status', 'Your turn');
});

test("a game between two guests on the owner's phone is listed, and resumes with both seats", async () => {
  const { both } = await world.sharedDevice();
  await both.tryName('Cy', 'X');
  await both.press('A new person');
  await both.sees('.status', "Cy's turn");
  await playOut([both], 'b2 a1');
  await both.goHome();
  await both.isPlayingAs('Ada');
  await both.tap(rowWith(both, 'Cy v Bo'));
  await playOut([both], 'c3 a3');
});

test("an entrant finds a finished event's results, on any of their devices", async (context) => {
  const { code, manage } = await eventWith(context, { name: 'Friday' });
  const ada = await entrant('Ada', code);
  await enterBots(context, code, ['Bo']);
  await manage('start');
  await manage('end');
  await ada.sees('.progress', 'Finished');
  const otherDevice = await world.visitor(undefined, { stored: await ada.stored() });
  await otherDevice.press('Last results');
  await otherDevice.sees('h1', 'Friday');
});

test('backing out of Play anyone leaves no room behind, and a stranger who leaves can be replaced', async () => {
  const seeker = (name) => world.visitor(undefined, { stored: savedAs(name, { clock: clockOf(7, 0) }) });
  const [ada, bo] = [await seeker('Ada'), await seeker('Bo')];
  const code = await ada.create('Play anyone');
  await ada.page.goBack();
  await until('the seat to be freed', async () => !(await world.server.api(`rooms/${code}`)).players?.x);

  await ada.create('Play anyone');
  await bo.create('Play anyone');
  await bo.act('Leave');
  await ada.sees('.note', /^Bo left\.$/);
  await ada.act('New opponent');
  await ada.sees('.status', 'Looking for an opponent');
});

test('a newcomer whose only game had a hint finds it in their record', async () => {
  const ada = await world.visitor();
  await ada.playComputer();
  await ada.act('Hint');
  await ada.press('Yes, show it');
  await ada.sees('.note', 'Hint:');
  await ada.sees('#caption', 'not counted');
  await ada.play('b2');
  await ada.resign();
  await ada.sees('#caption', 'not counted');
  await ada.goHome();
  await ada.press('Your record');
  await ada.sees('.games', /Lost to Computer \(easy\).*not counted/);
});

test('Enter on a game chooses it, and closes the picker', async () => {
  const ada = await world.visitor();
  await ada.tap(ada.page.locator('.chosen-game'));
  await ada.ready(ada.page.locator('input[value=infinite]:focus'));
  await ada.page.keyboard.press('ArrowDown');
  await ada.page.keyboard.press('Enter');
  await ada.page.locator('dialog').waitFor({ state: 'detached' });
  assert.equal((await ada.stored()).choice.variant, 'classic');
});
