// The whole family of games: finding each, and what it shows of itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, STORAGE_KEY, setUp } from './support/browser.js';
import { playOut } from './support/visitor.js';

const world = setUp();

/** Runs in the browser. It is quicker than the picker, which has a test of its own. */
function chooseGame([key, variant]) {
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), choice: { variant } }));
}

test('every game is in the picker, has its own rules, takes a move, and fits 360x560 without scrolling', async () => {
  const variants = await world.server.api('variants');
  assert.ok(variants.length >= 11);
  const both = await world.visitor();
  await both.tap(both.page.locator('.chosen-game'));
  await both.sees('dialog', 'Gomoku');
  const pictures = await both.page.$$eval('.game .picture', (all) => all.map(({ innerHTML }) => innerHTML));
  assert.equal(new Set(pictures).size, variants.length);

  for (const { id, name, goal, size, layers, chooses_mark: choosesMark } of variants) {
    await both.page.evaluate(chooseGame, [STORAGE_KEY, id]);
    await both.page.goto(world.server.url);
    const code = await both.create('Two on this device');
    assert.equal((await both.squares('')).length, size * size * layers, id);
    const frame = await both.page.locator('.board').boundingBox();
    const square = layers > 1 ? '3c1' : 'c1';
    await both.play(square);
    assert.deepEqual((await world.server.api(`rooms/${code}`)).moves, [choosesMark ? `${square}=x` : square]);
    assert.deepEqual(await both.page.locator('.board').boundingBox(), frame, `${id}: the board stays put`);
    assert.deepEqual(await both.pageSize(), [360, 560], id);
    await both.tap(both.page.locator('#help'));
    await both.sees('dialog h1', `Rules: ${name}`);
    const rules = await both.page.innerText('dialog');
    assert.equal(rules.includes('three pieces'), id === 'infinite');
    assert.equal(rules.includes(goal), id !== 'infinite');
  }
});

test('any clock can be set, and the game, the clock and the level are remembered', async () => {
  const ada = await world.visitor();
  await ada.page.getByLabel("Computer's level").selectOption('hard');
  await ada.pick('gomoku10');
  await ada.tap(ada.page.locator('.chosen-game'));
  await ada.page.getByLabel('minutes each').pressSequentially('200');
  await ada.press('Done');
  assert.equal((await ada.stored()).choice.clock, undefined, 'no part of a refused clock is kept');
  await ada.sees('dialog .problem', 'to 180 minutes');
  await ada.page.getByLabel('minutes each').fill('0,5');
  await ada.page.getByLabel('seconds added a move').fill('7');
  await ada.press('Done');

  await ada.page.reload();
  await ada.sees('.chosen-game', /Gomoku 10x10.*30\ssec\s\+\s7\ssec/);
  const { variant, clock, players } = await world.server.api(`rooms/${await ada.create('Computer')}`);
  assert.deepEqual(
    [variant, clock.initial_ms, clock.increment_ms, players.o.id],
    ['gomoku10', 30_000, 7000, 'computer-hard'],
  );
});

test('a phone on its side shows the board beside the rest', async () => {
  const { both } = await world.sharedDevice({}, { viewport: { width: 640, height: 360 } });
  const [board, status] = await Promise.all(['.board', '.status'].map((part) => both.page.locator(part).boundingBox()));
  assert.ok(board.width > 260 && board.x >= 0 && board.x + board.width <= status.x);
  assert.deepEqual(await both.pageSize(), [640, 360]);
});

test('Silverman says who wants a line, and draws the diagonal that counts', async () => {
  const { ada, bo } = await world.pair({ variant: 'silverman-one-diagonal' });
  await ada.sees('.note', "You want four equal marks in a row, a column or a1-d4, anyone's. Bo wants none.");
  await bo.sees('.note', "Ada wants four equal marks in a row, a column or a1-d4, anyone's. You want none.");
  await bo.sees('.status', 'You want no line.');
  assert.deepEqual(await ada.squares('[data-diagonal]'), ['a1', 'b2', 'c3', 'd4']);
});

test('in Crazy nobody owns a mark, and it is chosen by button or by key', async () => {
  const { ada, bo, room } = await world.pair({ variant: 'crazy' });
  await ada.sees('.status h1', /^Your turn$/);
  await bo.sees('.status', /^Ada's turn$/);
  await ada.press('Place O');
  await ada.play('a1');
  await bo.page.keyboard.press('O');
  await bo.play('b2');
  assert.deepEqual((await room()).moves, ['a1=o', 'b2=o']);
});

test('Renju locks a forbidden point, says why, and lets both pass', async () => {
  const { both } = await world.sharedDevice({ variant: 'renju' });
  await playOut([both], 'h8 a1 i8 a3 j9 a5 j10 a7');
  assert.deepEqual(await both.squares('[data-locked]'), ['j8']);
  await both.sees('.note', 'Ada may not make six');
  await both.tryToPlay('j8');
  await both.sees('.note', 'j8 is forbidden');
  await both.press('Pass');
  await both.sees('.status', 'passed');
  await both.press('Pass');
  await both.sees('.status', /A draw.*both passed/);
});

test("the cube's squares fit a finger, and at any size the stroke passes through each square of the line", async () => {
  const { both } = await world.sharedDevice({ variant: 'cube' }, { viewport: { width: 320, height: 560 } });
  const { width, height } = await both.square('2b2').boundingBox();
  assert.ok(Math.min(width, height) >= 44, `${width}x${height}`);
  await playOut([both], '2b2 1a1 1c3 1b1 3a1');
  assert.deepEqual(await both.squares('[data-line]'), ['1c3', '2b2', '3a1']);
  const crossesEverySquare = () => {
    const frame = document.querySelector('.strike').getBoundingClientRect();
    const stroke = document.querySelector('.strike polyline');
    return [...document.querySelectorAll('[data-line]')].every((square) => {
      const { x, y, width, height } = square.getBoundingClientRect();
      return stroke.isPointInStroke(new DOMPoint(x + width / 2 - frame.x, y + height / 2 - frame.y));
    });
  };
  await both.page.waitForFunction(crossesEverySquare);
  await both.page.setViewportSize(DESKTOP.viewport);
  await both.page.waitForFunction(crossesEverySquare);
});
