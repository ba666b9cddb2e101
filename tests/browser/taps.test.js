// A second tap never lands on what the first one brought up, and nothing moves under a finger.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, setUp } from './support/browser.js';
import { playOut } from './support/visitor.js';

const world = setUp();

/** The server takes a connection's requests in order, so once this one is answered, any stray one has been too. */
const flush = (visitor, mark) => visitor.rename('Flushed', mark);

test("a double tap on Rematch doesn't withdraw it", async () => {
  const { ada, bo, room } = await world.pair();
  await playOut([ada, bo], 'a1 b1 a2 b2 a3');
  await ada.doubleTap(ada.button('Rematch'), () => ada.button('Withdraw').waitFor());
  await flush(ada);
  assert.deepEqual((await room()).rematch, ['x']);
});

test('a double tap on "Keep playing" presses nothing that comes back', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], 'a1 b1');
  await ada.act('Resign');
  await ada.doubleTap(ada.button('Keep playing'), () => ada.button('Resign').waitFor(), ada.button('Resign'));
  assert.ok((await ada.actions()).includes('Resign'));
});

test('a double tap on Pass passes once', async () => {
  const { both, room } = await world.sharedDevice({ variant: 'five' });
  await playOut([both], 'a1 b2');
  await both.doubleTap(both.button('Pass'), () => both.sees('.status', 'Ada passed'));
  await flush(both, 'O');
  assert.deepEqual((await room()).moves, ['a1', 'b2', 'pass']);
});

test('a double tap on Computer plays no move', async () => {
  const ada = await world.visitor();
  await ada.doubleTap(ada.button('Computer'), () => ada.sees('.status', 'Your turn'), ada.square('b2'));
  await flush(ada);
  assert.deepEqual(await ada.squares('[data-mark]'), []);
});

test('a double tap on a square is one good move', async () => {
  const { ada } = await world.pair();
  await ada.doubleTap(ada.square('b2'), () => ada.sees('.status', "Bo's turn"));
  await flush(ada);
  assert.deepEqual(await ada.squares('[data-refused]'), []);
});

test('a double tap in a dialog reaches nothing beneath it', async () => {
  const { ada } = await world.pair();
  await ada.act('Say');
  await ada.doubleTap(ada.button('Hello!'), () => ada.sees('.players', 'Hello!'), ada.square('a1'));
  await flush(ada);
  assert.deepEqual(await ada.squares('[data-mark]'), []);
});

test("an offer that has just arrived can't be accepted by a stray tap, and doesn't move the board", async () => {
  const { ada, bo, room } = await world.pair({ variant: 'classic' });
  await playOut([ada, bo], 'a1 b1');
  await ada.sees('.status', 'Your turn');
  const frame = await ada.page.locator('.board').boundingBox();
  await ada.holdTimers();
  await bo.act('Offer draw');
  await ada.button('Accept draw').tap();
  await ada.releaseTimers();
  await flush(ada);
  assert.equal((await room()).status, 'playing');
  assert.deepEqual(await ada.page.locator('.board').boundingBox(), frame);
});

test("unfinished games that arrive late move none of Home's buttons", async () => {
  const ada = await world.visitor();
  for (let rooms = 0; rooms < 3; rooms++) {
    await ada.create();
    await ada.goHome();
  }
  let connect;
  const connected = new Promise((resolve) => (connect = resolve));
  await ada.page.routeWebSocket('**/ws', (socket) =>
    socket.connectToServer().onMessage((message) => connected.then(() => socket.send(message))),
  );
  await ada.page.reload();
  await ada.sees('.chosen-game', 'Infinite');
  const places = async () => {
    const found = [];
    for (const size of [{ width: 320, height: 560 }, DESKTOP.viewport]) {
      await ada.page.setViewportSize(size);
      found.push(
        await ada.page.$$eval(':is(.start, .ways, nav) .button', (all) =>
          all.map((each) => each.getBoundingClientRect().y),
        ),
      );
    }
    return found;
  };
  const before = await places();
  connect();
  await ada.button('Show all 3').waitFor();
  assert.deepEqual(await places(), before);
});

test('on 15x15 a finger or a stylus aims first and places second, and the board stays put', async () => {
  const { both, room } = await world.sharedDevice({ variant: 'renju' }, { viewport: { width: 320, height: 560 } });
  const frame = await both.page.locator('.board').boundingBox();
  await both.tap(both.square('g7'), { how: 'tap' });
  await both.square('h8').tap();
  await both.sees('.note', 'Tap h8 again');
  assert.deepEqual(await both.squares('[data-aimed]'), ['h8']);
  assert.deepEqual(await both.page.locator('.board').boundingBox(), frame);
  await both.square('h8').tap();
  await both.sees('.status', 'played h8');

  const { x, y } = await both.square('c3').boundingBox();
  const browser = await both.page.context().newCDPSession(both.page);
  for (const type of ['mousePressed', 'mouseReleased']) {
    const stylus = { pointerType: 'pen', button: 'left', clickCount: 1 };
    await browser.send('Input.dispatchMouseEvent', { type, x: x + 5, y: y + 5, ...stylus });
  }
  await both.sees('.note', 'Tap c3 again');
  assert.deepEqual((await room()).moves, ['h8']);
});

test('the mouse and the keyboard together preview one mark', async () => {
  const ada = await world.visitor(undefined, DESKTOP);
  await ada.playComputer();
  const ghosts = () =>
    ada.page.$$eval('.square .x', (marks) =>
      marks.filter((mark) => getComputedStyle(mark).opacity > 0).map((mark) => mark.closest('.square').dataset.square),
    );
  await ada.page.keyboard.press('ArrowUp');
  await ada.square('a1').hover();
  assert.deepEqual(await ghosts(), ['a1']);
  await ada.page.keyboard.press('ArrowRight');
  assert.deepEqual(await ghosts(), ['c3']);
});
