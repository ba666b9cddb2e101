// Stones on crossings, and the swap2 opening.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { assertAccessible, eventsIn } from './support/events.js';
import { playOut } from './support/visitor.js';

const world = setUp();

test('two friends are led through swap2, a lost choice is sent again, and the replay numbers the stones', async (context) => {
  const relay = await world.relay(context);
  const { ada, bo, room } = await world.pair({ variant: 'gomoku', opening: 'swap2', hostUrl: relay.url });
  await ada.sees('.status', 'Place three stones, black first; then Bo picks a colour.');
  await bo.sees('.status', 'Ada is placing three stones; then you pick a colour.');
  await playOut([ada], 'h8 h9 a1');
  assert.deepEqual(await ada.squares('[data-stone=black]'), ['a1', 'h8']);
  await bo.press('Add two');
  await playOut([bo], 'i9 a3');
  await ada.sees('.status', 'Take the colour');
  assert.doesNotMatch(await ada.page.textContent('.players'), /Black|White/);
  await assertAccessible(ada);

  relay.swallow('up');
  await ada.press('Take White');
  relay.cut();
  relay.mend();
  await bo.sees('.status', 'Ada took White. You are Black.');
  await ada.sees('.status', 'Your turn (White)');
  assert.deepEqual(await ada.squares('[data-stone=white]'), ['h9', 'i9']);
  assert.equal(await bo.square('h8').getAttribute('aria-label'), 'h8, Black, yours');
  assert.equal((await room()).first, 'o');
  await playOut([ada, bo], 'j9 a5 k9 a7 l9');
  await bo.sees('.status', 'Ada wins as White');

  await bo.act('Review');
  await bo.sees('#caption', 'Replay · Gomoku · Swap2');
  assert.equal(await bo.square('i9').innerText(), '4');
});

test('the picker offers swap2 only with stones, and the computer answers it', async () => {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada', { variant: 'gomoku10' }) });
  await ada.tap(ada.page.locator('.chosen-game'));
  await ada.tap(ada.page.getByLabel('Open by swap2'));
  await ada.tap(ada.page.getByLabel('Let the other side start'));
  await ada.press('Done');
  await ada.playComputer();
  await ada.press('Take Black');
  await ada.sees('.status', 'Your turn (Black)');

  await ada.goHome();
  await ada.press('Play anyone');
  await ada.sees('.card', 'Gomoku 10x10 · Swap2');
  assert.doesNotMatch(await ada.page.textContent('main'), /Black|White/);
  await ada.press('Cancel');
  await ada.pick('classic');
  assert.equal((await world.server.api(`rooms/${await ada.create()}`)).opening, 'free');
});

test('an event at five in a row proposes swap2, and one game a pairing', async () => {
  const { organiser, code } = await eventsIn(world).organise({ Format: 'swiss', Game: 'renju' });
  const { opening, games } = await world.server.api(`events/${code}`);
  assert.deepEqual([opening, games], ['swap2', 1]);
  await organiser.sees('.terms', 'Renju · Swap2');
});
