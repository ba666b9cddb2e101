// What phones and networks do to a game, and to a request on its way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clockOf, savedAs, setUp } from './support/browser.js';
import { until } from './support/server.js';
import { playOut } from './support/visitor.js';

const world = setUp();

const boardOf = ({ page }) => page.$$eval('.square', (squares) => squares.map((square) => square.ariaLabel));

/** Loses the request (`up`) or its answer (`down`), checks that it shows as pending, and reconnects. */
async function loseAndReconnect(relay, way, visitor, press) {
  const lost = relay.swallow(way);
  await press();
  await visitor.page.locator('[aria-busy], [data-pending]').first().waitFor();
  await lost;
  relay.cut();
  relay.mend();
}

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
  const { relay, ada, bo, room } = await world.gameThroughRelay(context);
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

test('while the network is out the board stays and refuses input, and no clock is said to be running', async (context) => {
  const { relay, ada, room } = await world.gameThroughRelay(context, { clock: clockOf(5, 3) });
  relay.cut();
  await ada.sees('.status', /Reconnecting….*Your seat is kept; your clock may be running/);
  await ada.tryToPlay('a3');
  await ada.sees('.note', 'Nothing can be sent');
  relay.mend();
  await ada.play('b1');
  assert.deepEqual((await room()).moves, ['b2', 'a1', 'b1']);
});

for (const [way, what] of Object.entries({ up: 'the request', down: 'its answer' })) {
  test(`a move, a resignation, a rematch and leaving each happen once when ${what} is lost`, async (context) => {
    const { relay, ada, bo, room } = await world.gameThroughRelay(context);
    await loseAndReconnect(relay, way, ada, () => ada.tryToPlay('c3'));
    await ada.sees('.status', "Bo's turn");
    assert.deepEqual((await room()).moves, ['b2', 'a1', 'c3']);
    assert.deepEqual(await ada.squares(':is([data-pending], [data-refused])'), []);

    await ada.act('Resign');
    await loseAndReconnect(relay, way, ada, () => ada.press('Yes, resign'));
    await ada.sees('.status', 'you resigned');
    await loseAndReconnect(relay, way, ada, () => ada.act('Rematch'));
    await ada.sees('.note', 'You asked for a rematch');
    await bo.sees('.note', 'Ada wants a rematch');

    await ada.act('Leave');
    await loseAndReconnect(relay, way, ada, () => ada.press('Yes, leave'));
    await ada.button('Play a friend').waitFor();
    assert.equal((await room()).players.x, null);
  });

  test(`Play a friend opens one room when ${what} is lost`, async (context) => {
    const relay = await world.relay(context);
    const ada = await world.visitor(relay.url);
    await until('the welcome', async () => (await ada.stored()).first?.token);
    await loseAndReconnect(relay, way, ada, () => ada.press('Play a friend'));
    await ada.sees('.status', 'Waiting for a friend');
    await ada.goHome();
    await ada.sees('.unfinished', 'Waiting for a friend');
    assert.equal(await ada.page.locator('.unfinished button').count(), 1);
  });
}

test('a join whose answer is lost is sent again with its key, and takes one seat', async () => {
  const ada = await world.visitor();
  const code = await ada.create();
  const joins = [];
  const prepare = (profile) =>
    profile.routeWebSocket('**/ws', (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        if (JSON.parse(text).type === 'join') joins.push(JSON.parse(text));
        server.send(text);
      });
      server.onMessage((text) => {
        const isFirstAnswer = joins.length === 1 && JSON.parse(text).type !== 'welcome';
        if (isFirstAnswer) socket.close();
        else socket.send(text);
      });
    });
  const bo = await world.visitor(`${world.server.url}r/${code}`, { prepare });
  await bo.sees('.status', 'You are O.');
  assert.ok(joins[0].key > 0);
  assert.deepEqual(
    joins.map(({ key }) => key),
    [joins[0].key, joins[0].key],
  );
});

test('a request that gets no answer is given up with a sentence, and is not sent later', async (context) => {
  const prepare = (profile) => profile.clock.install();
  const { relay, ada, room } = await world.gameThroughRelay(context, { hostOptions: { prepare } });
  relay.swallow('up');
  await ada.tryToPlay('c3');
  relay.cut();
  await ada.sees('.status', 'Reconnecting');
  await ada.page.clock.fastForward(31_000);
  await ada.sees('.note', "that wasn't confirmed. Try again.");
  assert.deepEqual(await ada.squares('[data-pending]'), []);

  relay.mend();
  await ada.sees('.status', 'Your turn');
  assert.match(await ada.page.innerText('.note'), /wasn't confirmed/, 'a lesser note does not replace it');
  await ada.play('b1');
  assert.deepEqual((await room()).moves, ['b2', 'a1', 'b1']);
});

test("a move that the server can't store at first stays pending, and is sent again", async () => {
  let refusals = 0;
  const prepare = (profile) =>
    profile.routeWebSocket('**/ws', (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        const { type, ref } = JSON.parse(text);
        if (type !== 'move' || refusals++) return server.send(text);
        socket.send(JSON.stringify({ type: 'error', error: 'unavailable', message: 'The store is down.', ref }));
      });
    });
  const { ada, room } = await world.pair({ hostOptions: { prepare } });
  await ada.play('b2');
  assert.deepEqual([refusals, (await room()).moves], [2, ['b2']]);
});

test('waking, coming online or a key reconnects without waiting for a timer', async (context) => {
  const { relay, ada } = await world.gameThroughRelay(context);
  await ada.holdTimers();
  for (const event of ['visibilitychange', 'online', 'keydown']) {
    relay.cut();
    await ada.sees('.status', 'Reconnecting');
    relay.mend();
    await ada.page.evaluate((type) => document.dispatchEvent(new Event(type, { bubbles: true })), event);
    await ada.sees('.status', 'Your turn');
  }
});

test('a game goes on after the server is stopped or killed, and no WebSocket is tried while it is down', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], 'b2 a1 c3 a3');
  let sockets = 0;
  bo.page.on('websocket', () => sockets++);
  for (const [signal, moves] of Object.entries({ SIGTERM: 'a2 c2', SIGKILL: 'b1 b2' })) {
    const board = await boardOf(bo);
    await world.server.stop(signal);
    await bo.sees('.status', 'Reconnecting');
    const socketsBefore = sockets;
    await bo.page.waitForEvent('requestfailed', (request) => request.url().endsWith('/healthz'));
    assert.equal(sockets, socketsBefore);
    await world.server.launch();
    await bo.sees('.status', "Ada's turn");
    assert.deepEqual(await boardOf(bo), board);
    await playOut([ada, bo], moves);
  }
});

test('while a clock may be running, the wait between tries never grows', async (context) => {
  const prepare = (profile) => profile.clock.install();
  const { relay, ada } = await world.gameThroughRelay(context, { clock: clockOf(5, 3), hostOptions: { prepare } });
  await ada.page.clock.pauseAt(Date.now() + 1000);
  let tries = 0;
  ada.page.on('requestfailed', (request) => request.url().endsWith('/healthz') && tries++);
  relay.cut();
  await ada.reads('Reconnecting');
  const TRIES = 12;
  const STEP_MS = 100;
  let waitedMs = 0;
  await until('a dozen tries', async () => {
    await ada.page.clock.runFor(STEP_MS);
    waitedMs += STEP_MS;
    return tries >= TRIES;
  });
  assert.ok(waitedMs < TRIES * 1000, `${TRIES} tries took ${waitedMs} ms`);
  relay.mend();
  await ada.page.clock.resume();
  await ada.reads('Your turn');
});

test('a press made while the server is down names the address, and takes effect when it is back', async () => {
  const ada = await world.visitor();
  await ada.sees('.chosen-game', 'Infinite');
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

test('an old tab that reconnects gives way to the newer one', async (context) => {
  const { relay, ada, bo, code } = await world.gameThroughRelay(context);
  const stored = { ...savedAs('Ada'), first: (await ada.stored()).first };
  relay.cut();
  await ada.sees('.status', 'Reconnecting');
  const newer = await world.visitor(`${world.server.url}r/${code}`, { stored });
  await newer.sees('.status', 'Your turn');
  relay.mend();
  await ada.sees('h1', 'This game is open elsewhere');
  await playOut([newer, bo], 'c3 a3');
});
