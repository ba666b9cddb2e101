// An event waits for its people, tells them how not to miss a game, and explains its results.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LAN_HOST, savedAs, setUp } from './support/browser.js';
import { assertAccessible, eventsIn, stall } from './support/events.js';
import { until } from './support/server.js';

const world = setUp();
const { eventWith, enterBots, entrant, organise } = eventsIn(world);

const rowsOf = async (code) => (await world.server.api(`events/${code}`)).standings;

function setHidden({ page }, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, isHidden);
}

test('the organiser sees who is missing and why the event waits, and holds it and goes on', async (context) => {
  const { organiser, code } = await organise({ Format: 'swiss' });
  const ada = await entrant('Ada', code);
  const [, ...leavers] = await enterBots(context, code, ['Bo', 'Cy', 'Di', 'Ed'], stall);
  for (const { socket } of leavers) socket.terminate();
  await organiser.reads('Missing: Cy, Di, and Ed.');
  await organiser.press('Start');
  await organiser.reads('Too few players are here');
  await ada.reads('Waiting for the event to go on');
  await Promise.all([organiser, ada].map(assertAccessible));

  await organiser.press('Hold');
  await ada.reads('The organiser has held the event');
  await organiser.press('Continue');
  await organiser.reads('Too few players are here');
  await organiser.press('Continue');
  await organiser.page
    .getByRole('dialog')
    .getByText(/Missing: .?Cy/)
    .waitFor();
  await organiser.press('Yes, go on');
  await ada.sees('.players', 'Bo');
});

test('a phone counts as away while it is locked or frozen, and is back when it wakes', async (context) => {
  const { code } = await eventWith(context, {});
  const ada = await entrant('Ada', code, { isMobile: true });
  const isConnected = (wanted) =>
    until(`connected to be ${wanted}`, async () => (await rowsOf(code))[0].connected === wanted);
  await isConnected(true);
  await setHidden(ada, true);
  await isConnected(false);
  await setHidden(ada, false);
  await isConnected(true);

  // A page that is stopped in the debugger runs no script, while its browser goes on answering pings.
  const tools = await ada.page.context().newCDPSession(ada.page);
  await tools.send('Debugger.enable');
  await tools.send('Debugger.pause');
  await isConnected(false);
  await tools.send('Debugger.resume');
  await isConnected(true);
});

test('a waiting phone keeps its screen on where it can, and otherwise says to', async (context) => {
  const { code, manage } = await eventWith(context, {});
  const countLocks = () => {
    // The blank page that a tab starts with has no wake lock.
    if (!navigator.wakeLock) return;
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks += 1;
      return { release: () => (window.locks -= 1) };
    };
  };
  const secure = await entrant('Ada', code, {
    isMobile: true,
    prepare: (profile) => profile.addInitScript(countLocks),
  });
  const plain = await entrant('Bo', code, { isMobile: true }, `http://${LAN_HOST}:${world.server.port}/`);
  await plain.reads('Keep your screen on');
  await secure.page.waitForFunction(() => window.locks === 1);
  assert.equal(await secure.page.getByText('Keep your screen on').isVisible(), false);
  await manage('end');
  await secure.page.waitForFunction(() => window.locks === 0);
});

test('until the first tap the bell shows that there is no sound, and a waiting player is offered it', async (context) => {
  const { code } = await eventWith(context, {});
  const ada = await entrant('Ada', code);
  const bell = (isPressed) => ada.page.getByRole('button', { name: 'Sound', pressed: isPressed });
  await bell(false).waitFor();
  await ada.press('Turn on the chime');
  await bell(true).waitFor();
  await ada.button('Turn on the chime').waitFor({ state: 'hidden' });
  await ada.page.reload();
  await ada.tap(bell(false));
  await bell(true).waitFor();
});

test("the next pupil at a computer enters as themselves, and the last one's entry is taken back", async (context) => {
  const { code } = await eventWith(context, {});
  const computer = await entrant('Priya', code);
  await computer.isPlayingAs('Priya');
  await computer.startAs('Sam');
  await until('Sam alone to be in', async () => (await rowsOf(code)).map(({ name }) => name).join() === 'Sam');
  await computer.switchTo('Priya');
  await until('Priya alone to be in', async () => (await rowsOf(code)).map(({ name }) => name).join() === 'Priya');
});

test('a small Swiss says that it has fewer rounds, and its results show byes and name the tiebreak', async (context) => {
  const { organiser, code } = await organise({ Format: 'swiss', 'Games in a pairing': '1' });
  await enterBots(context, code, ['Ada', 'Bo', 'Cy']);
  await organiser.press('Start');
  await organiser.reads('3 players, who will all have met after 3 rounds');
  await organiser.reads('Everyone had played everyone else');
  const { id } = await world.server.api(`events/${code}`);
  const parent = await world.visitor(`${world.server.url}e/${id}`, { locale: 'de-DE' });
  await parent.reads('Feinwertung (Buchholz)');
  assert.equal(await parent.page.getByText(/1 Freilos · Feinwertung \d+/).count(), 3);
  // A German Excel splits a CSV at semicolons.
  const [download] = await Promise.all([parent.page.waitForEvent('download'), parent.press('CSV laden')]);
  assert.match(readFileSync(await download.path(), 'utf8'), /^.rank;name;/);
});

test("a knockout's podium has its third places, and its results say when the lot decided", async (context) => {
  const played = await eventWith(context, { format: 'knockout', games: 1 });
  const move = ({ ply }) => ({ type: 'move', move: ['a1', 'a2', 'b1', 'b2', 'c1'][ply] });
  await enterBots(context, played.code, ['Ada', 'Bo', 'Cy', 'Di'], move);
  await played.manage('start');
  await until('the finish', async () => (await world.server.api(`events/${played.code}`)).status === 'finished');
  const watcher = await world.visitor(`${world.server.url}e/${played.code}`, { stored: savedAs('Eve') });
  await watcher.sees('[aria-label=Winners]', /1st.*2nd.*3rd.*3rd/);

  const missed = await eventWith(context, { format: 'knockout', show_up_ms: 1000 });
  for (const bot of await enterBots(context, missed.code, ['Ada', 'Bo'])) bot.staysOut = true;
  await missed.manage('start');
  await until('the finish', async () => (await world.server.api(`events/${missed.code}`)).status === 'finished');
  await watcher.page.goto(`${world.server.url}e/${missed.code}`);
  await watcher.reads('went on by lot');
  await watcher.reads('F marks a forfeit');
});
