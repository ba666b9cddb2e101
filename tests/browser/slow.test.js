// Clocks that give each move its own time, and several games of days played in turn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { Bot } from './support/bot.js';
import { eventsIn } from './support/events.js';
import { until } from './support/server.js';

const DAY_MS = 86_400_000;
const world = setUp();

/** Ada opens a room from Home and moves. A friend answers and goes away, and she goes Home. */
async function startGame(context, ada, name, clock) {
  await ada.tap(ada.page.locator('.chosen-game'));
  await ada.press(clock);
  await ada.press('Done');
  const code = await ada.create();
  const friend = await Bot.connect(context, world.server, name);
  const { round } = await friend.request({ type: 'join', code }).then(() => world.server.api(`rooms/${code}`));
  await ada.play('b2');
  await ada.sees('.status', 'The clock starts once both have moved.');
  await friend.request({ type: 'move', move: 'a1', round, ply: 1 });
  friend.socket.close();
  await until('the friend to go', async () => !(await world.server.api(`rooms/${code}`)).players.o.connected);
  await ada.sees('.status', 'Your turn');
  await ada.goHome();
  return code;
}

test('Home puts the most urgent game first, the title counts those that wait, and one tap leads on', async (context) => {
  const countBadge = (profile) =>
    profile.addInitScript(() => (navigator.setAppBadge = async (count) => void (window.badge = count)));
  const ada = await world.visitor(undefined, { stored: savedAs('Ada'), prepare: countBadge });
  const counts = (count, title) =>
    ada.page.waitForFunction(([count, title]) => window.badge === count && document.title === title, [count, title]);
  const rows = async () => (await ada.page.locator('.rows button').allInnerTexts()).join().replace(/\s+/g, ' ');

  const withBo = await startGame(context, ada, 'Bo', '3 days a move');
  await startGame(context, ada, 'Cy', '1 day a move');
  assert.equal((await world.server.api(`rooms/${withBo}`)).clock.per_move_ms, 3 * DAY_MS);
  await counts(2, '(2) noughts');
  assert.match(await rows(), /Cy Your turn 24 hr left.*Bo Your turn 3 days left/);

  await ada.tap(ada.page.locator('.rows button').first());
  await ada.sees('.status', 'Your turn');
  assert.doesNotMatch(await ada.page.innerText('main'), /away/i, 'a friend is expected to be elsewhere');
  assert.ok(!(await ada.actions()).includes('Next game'));
  await ada.play('c3');
  await ada.press('Next game');
  await ada.sees('.players', 'Bo');
  await ada.goHome();
  await counts(1, '(1) noughts');
  assert.match(await rows(), /Bo Your turn 3 days left.*Cy 24 hr left/);
});

test('Home shows every game that waits, however many', async (context) => {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada') });
  for (const name of ['Bo', 'Cy', 'Di']) await startGame(context, ada, name, '1 day a move');
  await ada.page.locator('.unfinished .row[data-calling]').nth(2).waitFor();
  assert.equal(await ada.button('Show all 3').count(), 0);
});

test('an event can give each move some seconds', async () => {
  const { code } = await eventsIn(world).organise({ Clock: '20\u00a0sec\u00a0a\u00a0move' });
  assert.equal((await world.server.api(`events/${code}`)).clock.per_move_ms, 20_000);
});
