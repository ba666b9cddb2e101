// Events, as an organiser and as a player. Bots that resign fill the other places.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DESKTOP, savedAs, setUp } from './support/browser.js';
import { assertAccessible, eventsIn, inTurn, stall } from './support/events.js';
import { until } from './support/server.js';
import { playOut } from './support/visitor.js';

const world = setUp();

const { eventWith, enterBots, entrant, organise } = eventsIn(world);

test('an arena, from two presses on Home to its winner, its CSV and its lasting link', async () => {
  const { organiser, code } = await organise();
  await organiser.sees('.terms', /Arena · 15\smin/);
  await organiser.press('Start');
  await organiser.sees('.problem', 'needs two players');

  const ada = await world.visitor();
  await ada.join(code.toLowerCase());
  await ada.page.getByLabel('Name', { exact: true }).fill('<b>Ada</b>');
  await ada.press('Enter');
  await organiser.sees('.standings', '<b>Ada</b>');
  const bo = await entrant('Bo', code);
  await Promise.all([organiser, bo].map(assertAccessible));
  await organiser.press('Start');

  const [winner, loser] = await inTurn(ada, bo);
  await winner.hears('Your game is starting');
  await winner.sees('.note', 'Make your first move within');
  assert.deepEqual(await winner.actions(), ['Say', 'Resign', 'Pause after this', 'Leave']);
  await organiser.tap(organiser.page.locator('.live-games button'));
  await playOut([winner, loser], 'a1 a2');
  await organiser.square('a2', '[data-mark]').waitFor();
  await organiser.press('Standings');
  await loser.act('Pause after this');
  await playOut([winner, loser], 'b1 b2 c1');
  await winner.sees('.own', /Waiting for an opponent.*You won your last game.*Rank 1 of 2 · 2 points/);
  await loser.sees('.own', 'You are paused');

  await organiser.press('End');
  await organiser.press('Yes, end it');
  await winner.sees('.own', 'You won the event');
  const name = winner === ada ? '<b>Ada</b>' : 'Bo';
  await organiser.sees('.winners', `1st${name}`);
  await assertAccessible(organiser);
  const [download] = await Promise.all([organiser.page.waitForEvent('download'), organiser.press('Download CSV')]);
  assert.ok(readFileSync(await download.path(), 'utf8').includes(`1,${name},2,1,0,0`));

  const { id } = await world.server.api(`events/${code}`);
  const parent = await world.visitor(`${world.server.url}e/${id}`, DESKTOP);
  await parent.sees('.winners', name);
  assert.ok(!(await parent.page.innerText('body')).replaceAll(' ', '').includes(code));

  await organiser.page.goto(new URL('/', organiser.page.url()).href);
  await organiser.tap(organiser.button('Last results'));
  await organiser.sees('.winners', name);
  await organiser.page.getByText('Download CSV').waitFor();
});

test('a code typed straight after the address opens its event, and any other address offers a way on', async (context) => {
  const { code } = await eventWith(context, {});
  const ada = await world.visitor(world.server.url + code.toLowerCase(), { stored: savedAs('Ada') });
  await ada.sees('.own', 'You are in');
  const answer = await ada.page.goto(`${world.server.url}no/such/page`);
  assert.equal(answer.status(), 404);
  await ada.join(`Room code: ${code}`);
  await ada.sees('.own', 'You are in');
});

test('a pairing goes on through a reload, a visit home and a killed server, into its second game', async (context) => {
  const { code, manage } = await eventWith(context, { format: 'swiss', rounds: 1 });
  const players = [await entrant('Ada', code), await entrant('Bo', code)];
  await manage('start');
  const [first, second] = await inTurn(...players);
  await playOut([first, second], 'a1 a2');
  await first.page.reload();
  await first.play('b1');
  await second.goHome();
  await second.tap(second.page.locator('.unfinished .row', { hasText: 'Against' }));
  await second.page.waitForURL(`**/e/${code}`);
  await second.play('b2');

  await world.server.stop('SIGKILL');
  await first.sees('.status', 'Reconnecting');
  await world.server.launch();
  await first.tap(first.square('c1', ':not([aria-disabled])'));
  await second.sees('#caption', 'Rank 2 of 2 · 0 points · Round 1 of 1 · Game 2 of 2');
  await second.resign();
  await first.sees('.own', /You won the event.*4 points/);
});

test('a player who missed their game is told why, stays paused on reloading, and returns with a tap', async (context) => {
  const { code, manage } = await eventWith(context, { show_up_ms: 2000 });
  const ada = await entrant('Ada', code);
  await enterBots(context, code, ['Bo'], () => ({ type: 'move', move: 'b2' }));
  await manage('start');
  await ada.sees('.own', "You didn't make your first move in time");
  await ada.page.reload();
  await ada.sees('.own', 'You are paused');
  await ada.press('Resume');
  await ada.sees('.players', 'Bo');
});

test('leaving a game names its cost, and pauses the player', async (context) => {
  const { code, manage } = await eventWith(context, {});
  const ada = await entrant('Ada', code);
  await enterBots(context, code, ['Bo'], stall);
  await manage('start');
  await ada.act('Leave');
  await ada.sees('.note', 'You lose what remains of this pairing');
  await ada.press('Yes, leave');
  await ada.sees('.own', 'You left your game');
});

test('the organiser removes a player, closes entry, comes back from Home, and plays too', async (context) => {
  const { organiser, code } = await organise();
  const rude = await entrant('Rude', code);
  await rude.press('Change name');
  await rude.page.getByLabel('Name', { exact: true }).fill('Ruder');
  await rude.press('Save');
  await organiser.sees('.standings', 'Ruder');
  await enterBots(context, code, ['Bo'], stall);
  await organiser.press('Remove a player');
  await organiser.press('Ruder');
  await organiser.press('Yes, remove');
  await rude.sees('.problem', 'no longer in this event');

  await organiser.press('Play too');
  await organiser.sees('.standings', 'Ms Okafor');
  await organiser.press('Close entry');
  await organiser.button('Open entry').waitFor();
  const late = await world.visitor(`${world.server.url}r/${code}`);
  await late.sees('.problem', 'Entry to this event is closed');
  assert.deepEqual(await late.page.locator('.standings bdi').allTextContents(), ['Bo', 'Ms Okafor']);

  await organiser.goHome();
  await organiser.tap(organiser.page.locator('.unfinished .row', { hasText: 'You run this event' }));
  await organiser.press('Start');
  await organiser.sees('.players', 'Bo');
  await organiser.act('Standings');
  await organiser.press('Play here');
  await organiser.sees('.players', 'Bo');
});

test('an organiser who plays from another device leaves the standings on the projector', async (context) => {
  const { organiser, code } = await organise();
  const phone = await world.visitor(`${world.server.url}e/${code}`, { stored: await organiser.stored() });
  await phone.act('Play too');
  await phone.sees('.own', 'You are in');
  await assertAccessible(phone);
  await enterBots(context, code, ['Bo'], stall);
  await organiser.press('Start');
  await phone.sees('.players', 'Bo');
  await organiser.sees('.own', 'Your game is on');
  await phone.page.close();
  await organiser.reads(/Missing: .?Ms Okafor/);
});

test('thirty names fit on the projector, and a phone shows the first ten and its own', async (context) => {
  const { organiser, code } = await organise();
  const names = Array.from({ length: 29 }, (_, index) => `Pupil ${index + 1}`);
  await enterBots(context, code, names, stall);
  const ada = await entrant('Ada', code);
  await organiser.sees('.standings', 'Ada');
  const table = organiser.page.locator('.event-table');
  assert.equal(await table.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight), 0);
  assert.deepEqual(await organiser.pageSize(), [1280, 720]);
  assert.deepEqual(await ada.page.locator('.standings bdi').allTextContents(), [...names.slice(0, 10), 'Ada']);
  await ada.press('Show everyone');
  await ada.sees('.standings', 'Pupil 29');
});

test("a knockout's bracket shows its byes, and its winner in the final", async (context) => {
  const { organiser, code } = await organise({ Format: 'knockout', 'Games in a pairing': '1' });
  await enterBots(context, code, ['Ada', 'Bo', 'Cy']);
  await organiser.press('Start');
  await organiser.sees('.bracket [aria-label="Semi-finals"]', 'bye');
  await organiser.page.locator('[aria-label="Final"] [data-out]').waitFor();
  const [{ name }] = (await world.server.api(`events/${code}`)).standings;
  assert.equal(await organiser.page.innerText('[aria-label="Final"] p:not([data-out]) bdi'), name);
  await assertAccessible(organiser);
});

test("a round robin's cross-table adds up to the standings, over several pages of pairings", async (context) => {
  const { code, manage } = await eventWith(context, { format: 'round_robin', games: 1 });
  await enterBots(context, code, [...'ABCDEFGHIJKLMNOP']);
  const watcher = await world.visitor(`${world.server.url}e/${code}`);
  await watcher.press('Close');
  await manage('start');
  await watcher.sees('.progress', 'Finished');
  const { standings } = await world.server.api(`events/${code}`);
  const expected = JSON.stringify(standings.map(({ name, points }) => [name, points, standings.length - 1]));
  const shown = () =>
    watcher.page.$$eval('.cross-table tbody tr', (rows) =>
      rows.map((row) => {
        const scores = [...row.cells].slice(3).flatMap(({ textContent }) => textContent || []);
        return [
          row.querySelector('bdi').textContent,
          scores.reduce((sum, each) => sum + Number(each), 0),
          scores.length,
        ];
      }),
    );
  await until('the cross-table to be whole', async () => JSON.stringify(await shown()) === expected);
  await assertAccessible(watcher);
  await watcher.page.reload();
  await until('the cross-table to load afresh', async () => JSON.stringify(await shown()) === expected);
});

test('an unknown event says so, and keeps the code to be corrected', async () => {
  const ada = await world.visitor(`${world.server.url}e/K7M2QX`);
  await ada.sees('h1', 'No such event');
  assert.equal(await ada.page.getByRole('textbox').inputValue(), 'K7M2QX');
});

test("on a small projector the QR code stays large whoever is missing, and no winner's name is cut", async (context) => {
  const { organiser, code } = await organise({ Format: 'swiss', Rounds: '1', 'Games in a pairing': '1' });
  const names = Array.from({ length: 16 }, (_, index) => `Maximiliana Featherstonehaugh ${index + 10}`);
  const bots = await enterBots(context, code, names);
  for (const { socket } of bots.slice(8)) socket.terminate();
  await organiser.reads('Missing:');
  await organiser.press('Play too');
  await organiser.sees('.own', 'You are in');
  assert.ok((await organiser.page.locator('.qr').boundingBox()).height >= 250);

  await organiser.press('Pause me');
  await organiser.press('Start');
  await organiser.sees('.standings', /1–0–0/);
  await organiser.press('End');
  await organiser.press('Yes, end it');
  await organiser.sees('.winners', 'Maximiliana');
  const isCut = (all) =>
    all.some((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 4);
  assert.equal(await organiser.page.$$eval('.winners, .winners bdi', isCut), false);
  assert.deepEqual(await organiser.pageSize(), [1280, 720]);
});
