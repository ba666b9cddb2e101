// Looking back at a finished game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playOut, setUp } from './support/browser.js';

const world = setUp();

/** A classic game that O loses with its first move: after a corner, only the centre holds. */
async function finishedGame() {
  const { ada, bo, code } = await world.pair({ variant: 'classic' });
  await playOut([ada, bo], 'a1 a2 b2 c3 c1 a3 b1');
  const { game } = await world.server.api(`rooms/${code}`);
  return { ada, bo, code, link: `${world.server.url}g/${game}` };
}

test('a review opens at the deciding move, labels the squares, steps by key and keeps a rematch in sight', async () => {
  const { ada, bo, code, link } = await finishedGame();
  await bo.pressAfterGame('Review');
  await bo.sees('.note', 'This move lost it: X can now win in 3 moves. Best was b2 (draws).');
  assert.equal(bo.page.url(), `${link}#2`);
  assert.ok(!link.includes(code));

  await bo.page.keyboard.press('ArrowLeft');
  assert.deepEqual(await bo.squares('[data-value=draw]'), ['b2']);
  assert.equal(await bo.square('a2').innerText(), 'loses in 3');
  await bo.page.keyboard.press('End');
  await bo.sees('.status', 'Ada wins');
  await bo.page.keyboard.press('ArrowLeft');
  assert.equal(await bo.square('b1').getAttribute('aria-label'), 'b1, empty, wins in 1');
  await bo.page.keyboard.press('Home');
  assert.deepEqual(await bo.squares('[data-mark]'), []);

  await ada.pressAfterGame('Rematch');
  await bo.sees('.room-bar', 'Ada wants a rematch');
  await bo.press('Rematch');
  await bo.sees('.status', 'Your turn (O)');
  assert.deepEqual(await bo.squares('[data-value]'), []);
});

test('a link to a move works for anyone, before the analysis has come', async () => {
  const { link } = await finishedGame();
  const busy = { status: 503, json: { type: 'error', error: 'server_full', message: 'Too busy.' } };
  const prepare = (profile) => profile.route('**/analysis', (route) => route.fulfill(busy));
  const reader = await world.visitor(`${link}#3`, { prepare });
  await reader.sees('.note', 'No analysis yet. Too busy.');
  assert.deepEqual(await reader.squares('[data-mark]'), ['a1', 'a2', 'b2']);
  await reader.press('Next move');
  await reader.page.context().unrouteAll();
  await reader.sees('.note', 'This move loses in 2.');
  await reader.sees('.status', 'Move 4 of 7');
});

test('where every move loses, the deciding one only hastened the end', async () => {
  const both = await world.visitor();
  await both.create({ button: 'Two on this device' });
  await playOut([both], 'b1 a1 b2 a2 b3');
  await both.pressAfterGame('Review');
  await both.sees('.note', 'This move hastened the end: X can now win in');
});

test('a record pages through its games, and an unknown game or player is explained', async () => {
  const ada = await world.visitor();
  await ada.page.getByText('Your record').click();
  await ada.sees('h1', 'No games yet');
  await ada.page.goto(`${world.server.url}g/unknown`);
  await ada.sees('h1', 'No such game');

  await ada.page.goto(world.server.url);
  await ada.create({ level: 'easy' });
  for (const round of [1, 2]) {
    if (round > 1) await ada.pressAfterGame('Rematch');
    await ada.square('a1', ':not([aria-disabled])').or(ada.square('b1', ':not([aria-disabled])')).first().click();
    await ada.sees('.status', 'played');
    await ada.press('Resign');
    await ada.press('Yes, resign');
    await ada.sees('.status', 'resigned');
  }
  // The server is asked for one game a page, so that two games make two pages.
  await ada.page.route('**/players/*/games*', (route) => {
    const url = new URL(route.request().url());
    url.searchParams.set('limit', '1');
    return route.continue({ url: url.href });
  });
  await ada.page.locator('.brand').click();
  await ada.page.getByText('Your record').click();
  await ada.sees('table', 'Computer (easy)020');
  await ada.press('Older games');
  await ada.page.locator('.games a').nth(1).click();
  await ada.sees('#caption', 'Replay');
});
