// Looking back at a finished game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support/browser.js';
import { playOut } from './support/visitor.js';

const world = setUp();

/** A classic game that O loses with its first move: after a corner, only the centre holds. */
async function finishedGame(options) {
  const { ada, bo, code, room } = await world.pair({ variant: 'classic', ...options });
  await playOut([ada, bo], 'a1 a2 b2 c3 c1 a3 b1');
  return { ada, bo, code, link: `${world.server.url}g/${(await room()).game}` };
}

test('a review opens at the deciding move, labels the squares, steps by key and keeps a rematch in sight', async () => {
  const { ada, bo, code, link } = await finishedGame();
  await bo.act('Review');
  await bo.sees('.note', 'This move lost it: Ada can now win in 3 moves. Best was b2, which draws.');
  assert.deepEqual(await bo.squares('[data-value=better]'), ['b2']);
  assert.equal(bo.page.url(), `${link}#2`);
  assert.ok(!link.includes(code));

  await bo.page.keyboard.press('ArrowLeft');
  assert.deepEqual(await bo.squares('[data-value=draw]'), ['b2']);
  assert.equal(await bo.square('a2').innerText(), 'loses in 3');
  await bo.page.keyboard.press('End');
  await bo.sees('.status', 'Ada wins');
  await bo.sees('.note', 'This move won the game.');
  await bo.page.keyboard.press('ArrowLeft');
  assert.equal(await bo.square('b1').getAttribute('aria-label'), 'b1, empty, wins now');
  await bo.page.keyboard.press('Home');
  assert.deepEqual(await bo.squares('[data-mark]'), []);
  await bo.press('Mistake');
  await bo.sees('.status', 'Move 2 of 7');

  await ada.act('Rematch');
  await bo.sees('.room-bar', 'Ada wants a rematch');
  await bo.press('Rematch');
  await bo.sees('.status', 'Your turn (O)');
  assert.deepEqual(await bo.squares('[data-value]'), []);
});

test("going Back from a live game into a replay says when it is one's turn, and leads back", async () => {
  const { ada, bo } = await finishedGame();
  await ada.act('Review');
  await bo.act('Rematch');
  await ada.press('Rematch');
  await ada.sees('.status', "Bo's turn");
  await ada.page.goBack();
  await ada.sees('.room-bar', "Bo's turn");
  await bo.play('b2');
  await ada.sees('.room-bar', 'Your turn');
  assert.equal(await ada.page.title(), 'Your turn · noughts');
  await ada.press('Back to room');
  await ada.play('a1');
});

test("a finished game's link is shared from the room, and from the replay with its move", async () => {
  const prepare = (profile) =>
    profile.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const { ada, link } = await finishedGame({ hostOptions: { prepare } });
  await ada.act('Share');
  assert.equal(await ada.page.evaluate(() => window.shared), link);
  await ada.page.goto(`${link}).`);
  await ada.sees('.note', 'This move lost it');
  await ada.act('Share');
  assert.equal(await ada.page.evaluate(() => window.shared), `${link}#2`);
});

test('a link to a move works for anyone, before the analysis has come', async () => {
  const { link } = await finishedGame();
  const busy = { status: 503, json: { type: 'error', error: 'server_full', message: 'Too busy.' } };
  const prepare = (profile) => profile.route('**/analysis', (route) => route.fulfill(busy));
  const reader = await world.visitor(`${link}#3`, { prepare });
  await reader.sees('.note', 'No analysis yet. The server is full.');
  assert.deepEqual(await reader.squares('[data-mark]'), ['a1', 'a2', 'b2']);
  await reader.press('Next move');
  await reader.page.context().unrouteAll();
  await reader.sees('.note', 'With best play from here, Ada wins in 2 moves.');
  await reader.sees('.status', 'Move 4 of 7');
});

test('where every move loses, the deciding one only hastened the end', async () => {
  const { both } = await world.sharedDevice();
  await playOut([both], 'b1 a1 b2 a2 b3');
  await both.act('Review');
  await both.sees('.note', 'This move hastened the end: Ada can now win in');
});

test('resigning a won position is named, and no earlier move is blamed', async () => {
  const { both } = await world.sharedDevice();
  await playOut([both], 'b1 a3 a2 b3 c3 c1');
  await both.resign();
  await both.act('Review');
  await both.sees('.note', 'Ada resigned in a won position.');
  assert.ok(await both.button('Mistake').isDisabled());
});

test('a record totals each game and keeps its place in the list; an unknown game or player is explained', async () => {
  const ada = await world.visitor();
  await ada.press('Your record');
  await ada.sees('h1', 'No games yet');
  await ada.page.goto(`${world.server.url}g/unknown`);
  await ada.sees('h1', 'No such game');

  for (const variant of ['infinite', 'classic']) {
    await ada.page.goto(world.server.url);
    await ada.pick(variant);
    await ada.playComputer();
    await ada.play('a1');
    await ada.resign();
  }
  // The server is asked for one game a page, so that two games make two pages.
  await ada.page.route('**/players/*/games*', (route) => {
    const url = new URL(route.request().url());
    url.searchParams.set('limit', '1');
    return route.continue({ url: url.href });
  });
  await ada.goHome();
  await ada.press('Your record');
  for (const row of ['Computer (easy)020', 'Classic010', 'Infinite010']) await ada.sees('tr', row);
  await ada.press('Older games');
  await ada.tap(ada.page.locator('.games a').nth(1));
  await ada.sees('#caption', 'Replay');
  await ada.page.goBack();
  await ada.sees('.games a:nth-child(2):focus', 'Infinite');
});

test("on a shared phone, Try again proposes the loser's side", async () => {
  const { both } = await world.sharedDevice({ variant: 'classic' });
  await playOut([both], 'a1 a2 b2 c3 c1 a3 b1');
  await both.act('Review');
  await both.sees('.note', 'This move lost it');
  await both.act('Try again');
  assert.equal(await both.page.getByLabel('Play', { exact: true }).inputValue(), 'o');
});

test('a large board labels only the few moves that matter', async () => {
  const { both, room } = await world.sharedDevice({ variant: 'renju' });
  await playOut([both], 'h8 a1 i8 a3 j8 a5 k8 a7 l8');
  const reader = await world.visitor(`${world.server.url}g/${(await room()).game}#8`);
  await reader.square('l8', '[data-value=win]').waitFor();
  assert.ok((await reader.squares('[data-value]')).length <= 8);
});
