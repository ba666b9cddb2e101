// What phones and networks do to a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playOut, setUp } from './support/browser.js';
import { Relay } from './support/relay.js';
import { until } from './support/server.js';

const world = setUp();

/** Ada reaches the server through a relay, and it is her turn. */
async function gameThroughRelay(context, choices) {
  const relay = await Relay.start(world.server.port);
  context.after(() => relay.stop());
  const { ada, bo, code } = await world.pair({ hostUrl: relay.url, ...choices });
  await playOut([ada, bo], 'b2 a1');
  await ada.sees('.status', 'Your turn');
  return { relay, ada, bo, room: () => world.server.api(`rooms/${code}`) };
}

const boardOf = ({ page }) => page.$$eval('.square', (squares) => squares.map((square) => square.ariaLabel));

test('a reload in mid-game keeps the seat, the name and the board', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], 'b2 a1 c3 a3 a2 c2');
  const board = await boardOf(bo);
  await bo.page.reload();
  await bo.sees('.status', 'You are O.');
  assert.deepEqual(await boardOf(bo), board);
  await playOut([ada, bo], 'b1 b2');
  await ada.hears('Bo played b2');
});

test("a silent drop is noticed by the heartbeat, and the dead socket's late end unseats nobody", async (context) => {
  const { relay, ada, bo, room } = await gameThroughRelay(context);
  await ada.play('c3');
  relay.swallow('up', 'down');
  const droppedAt = Date.now();
  await bo.play('a3');
  await ada.hears('Reconnecting… Your seat is kept.');
  assert.ok(Date.now() - droppedAt < 15_000);
  await ada.sees('.note', 'Back. Bo played a3. Your turn.');

  await relay.closeDeadLinks();
  await playOut([ada, bo], 'a2 c2');
  assert.equal((await room()).players.x.connected, true);
  assert.doesNotMatch(await bo.page.innerText('.players'), /away/);
});

test('while the network is out the board stays and refuses input; a move that never arrived is not replayed', async (context) => {
  const { relay, ada, room } = await gameThroughRelay(context, { clock: '5 min + 3 s' });
  relay.swallow('up');
  await ada.tryToPlay('c3');
  assert.deepEqual(await ada.squares('[data-pending]'), ['c3']);
  relay.cut();
  await ada.sees('.status', /Reconnecting….*Your seat is kept; your clock is running/);
  await ada.tryToPlay('a3');
  await ada.sees('.note', 'Nothing can be sent');

  relay.mend();
  await ada.sees('.note', "Back. Your move on c3 didn't arrive");
  assert.deepEqual(await ada.squares('[data-mark]'), ['a1', 'b2']);
  await ada.play('b1');
  assert.deepEqual((await room()).moves, ['b2', 'a1', 'b1']);
});

test('a move whose answer was lost counts once', async (context) => {
  const { relay, ada, bo, room } = await gameThroughRelay(context);
  relay.swallow('down');
  await ada.tryToPlay('c3');
  await bo.play('a3');
  relay.cut();
  await ada.sees('.status', 'Reconnecting');
  relay.mend();
  await ada.sees('.note', 'Back. Bo played a3.');
  assert.deepEqual(await ada.squares('[data-mark]:not([data-pending])'), ['a1', 'a3', 'b2', 'c3']);
  assert.deepEqual((await room()).moves, ['b2', 'a1', 'c3', 'a3']);
});

test('waking, coming online or a key reconnects without waiting for a timer', async (context) => {
  const { relay, ada } = await gameThroughRelay(context);
  await ada.page.evaluate(() => (window.setTimeout = () => 0));
  for (const event of ['visibilitychange', 'online', 'keydown']) {
    relay.cut();
    await ada.sees('.status', 'Reconnecting');
    relay.mend();
    await ada.page.evaluate((type) => document.dispatchEvent(new Event(type, { bubbles: true })), event);
    await ada.sees('.status', 'Your turn');
  }
});

test('a game goes on after the server is stopped, and after it is killed', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], 'b2 a1 c3 a3');
  for (const [signal, moves] of [
    ['SIGTERM', 'a2 c2'],
    ['SIGKILL', 'b1 b2'],
  ]) {
    const board = await boardOf(bo);
    await world.server.stop(signal);
    await bo.sees('.status', 'Reconnecting');
    await world.server.launch();
    await bo.sees('.status', "Ada's turn");
    assert.deepEqual(await boardOf(bo), board);
    await playOut([ada, bo], moves);
  }
});

test('a press made while the server is down names the address, and takes effect when it is back', async () => {
  const ada = await world.visitor();
  await ada.sees('nav', 'Your record');
  await world.server.stop();
  await ada.sees('.problem', `No answer from 127.0.0.1:${world.server.port}`);
  await ada.press('Play a friend');
  await world.server.launch();
  await ada.sees('.status', 'Waiting for a friend');
});

test('a second tab takes the seat, and the first stays out until asked', async () => {
  const prepare = (profile) => profile.clock.install();
  const { ada, bo } = await world.pair({ hostOptions: { prepare } });
  let redials = 0;
  ada.page.on('websocket', () => redials++);
  const second = await ada.newTab();
  await ada.sees('h1', 'This game is open elsewhere');
  await ada.page.evaluate(() => dispatchEvent(new Event('online')));
  await ada.page.keyboard.press('Shift');
  await ada.page.clock.runFor(30_000);
  await playOut([second, bo], 'b2 a1');
  assert.equal(redials, 0);

  await ada.press('Play here');
  await second.sees('h1', 'This game is open elsewhere');
  await ada.play('c3');
  await until('the one new socket', () => redials === 1);
});
