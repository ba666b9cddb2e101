// The whole family of games, on a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playOut, setUp } from './support/browser.js';

const world = setUp();

async function twoOnOneDevice(variant) {
  const both = await world.visitor();
  const code = await both.create({ variant, button: 'Two on this device' });
  return { both, moves: async () => (await world.server.api(`rooms/${code}`)).moves };
}

test('every game states its goal, takes a move, and fits 360x560 without scrolling', async () => {
  const variants = await world.server.api('variants');
  assert.equal(variants.length, 11);
  const ada = await world.visitor();
  for (const { id, goal, size, layers, chooses_mark: choosesMark } of variants) {
    const code = await ada.create({ variant: id, level: 'easy' });
    await ada.sees('.note', goal);
    assert.equal((await ada.squares('')).length, size * size * layers, id);
    const frame = await ada.page.locator('.board').boundingBox();
    const square = layers > 1 ? '3c1' : 'c1';
    await ada.play(square);
    assert.equal((await world.server.api(`rooms/${code}`)).moves[0], choosesMark ? `${square}=x` : square);
    assert.deepEqual(await ada.page.locator('.board').boundingBox(), frame, `${id}: the board stays put`);
    assert.deepEqual(await ada.pageSize(), [360, 560], id);
    await ada.page.locator('.brand').click();
  }
  await ada.sees('.unfinished > .resume >> nth=0', variants.at(-1).name);
});

test('a phone on its side shows the board beside the rest, without scrolling', async () => {
  const { both } = await twoOnOneDevice('infinite');
  await both.page.setViewportSize({ width: 640, height: 360 });
  await both.play('a1');
  const [board, status] = await Promise.all(['.board', '.status'].map((part) => both.page.locator(part).boundingBox()));
  assert.ok(board.width > 260 && board.x + board.width <= status.x);
  assert.deepEqual(await both.pageSize(), [640, 360]);
});

test('on 15x15 the first tap aims and the second places', async () => {
  const { both, moves } = await twoOnOneDevice('gomoku');
  await both.square('g7').tap();
  await both.square('h8').tap();
  await both.sees('.note', 'Tap h8 again');
  assert.deepEqual(await both.squares('[data-aimed]'), ['h8']);
  await both.square('h8').tap();
  await both.sees('.status', 'played h8');
  assert.deepEqual(await moves(), ['h8']);
});

test('in crazy the mark is chosen by button or by key', async () => {
  const { both, moves } = await twoOnOneDevice('crazy');
  await both.press('Place O');
  await both.play('a1');
  await both.page.keyboard.press('x');
  await both.play('b2');
  assert.deepEqual(await moves(), ['a1=o', 'b2=x']);
});

test('renju locks a forbidden point, says why, and lets both pass', async () => {
  const { both } = await twoOnOneDevice('renju');
  await playOut([both], 'h8 a1 i8 a3 j9 a5 j10 a7');
  assert.deepEqual(await both.squares('[data-locked]'), ['j8']);
  await both.tryToPlay('j8');
  await both.sees('.note', 'j8 is forbidden');
  await both.press('Pass');
  await both.sees('.status', 'passed');
  await both.press('Pass');
  await both.sees('.status', /Draw.*both players passed/);
});

test("the stroke through the cube's layers passes through each square of the line", async () => {
  const { both } = await twoOnOneDevice('cube');
  await playOut([both], '2b2 1a1 1c3 1b1 3a1');
  assert.deepEqual(await both.squares('[data-line]'), ['1c3', '2b2', '3a1']);
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const [top, middle, bottom] = await Promise.all(
    ['1c3', '2b2', '3a1'].map((name) => both.square(name).boundingBox().then(centre)),
  );
  const stroke = await both.page.locator('.strike').evaluate((strike) => strike.getBoundingClientRect().toJSON());
  const pairs = [
    [top, [stroke.right, stroke.top]],
    [middle, centre(stroke)],
    [bottom, [stroke.left, stroke.bottom]],
  ];
  for (const [[x, y], [strokeX, strokeY]] of pairs) assert.ok(Math.hypot(x - strokeX, y - strokeY) < 2);
});
