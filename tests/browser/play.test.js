// Games from start to finish.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DESKTOP, clockOf, savedAs, setUp } from './support/browser.js';
import { REPOSITORY } from './support/server.js';
import { startTerminal } from './support/terminal.js';
import { playOut } from './support/visitor.js';

const world = setUp('--claim-after', '4s');

function shortestLongGame(reason) {
  const lines = readFileSync(join(REPOSITORY, 'rules/tests/infinite-games.jsonl'), 'utf8').trim().split('\n');
  const games = lines.map((line) => JSON.parse(line)).filter((game) => game.first === 'x' && game.reason === reason);
  return games.sort((one, another) => one.moves.length - another.moves.length)[0];
}

test('two browsers play, are told why a move is refused, and agree on a rematch', async () => {
  const { ada, bo } = await world.pair();
  await bo.tryToPlay('a1');
  await bo.sees('.note', "It's Ada's turn.");
  assert.deepEqual(await bo.squares('[data-refused]'), ['a1']);

  await playOut([ada, bo], 'b2 a1 c3 a3 a2 c2');
  await ada.sees('.status', 'Your turn (X)');
  assert.equal(await ada.page.title(), 'Your turn · noughts');
  assert.deepEqual(await ada.squares('[data-leaving]'), ['a1', 'b2']);
  assert.deepEqual(await ada.squares('[data-last]'), ['c2']);
  assert.deepEqual(await ada.squares('[data-order="2"]'), ['a3', 'c3']);
  await ada.tryToPlay('b2');
  await ada.sees('.note', "Your piece on b2 is leaving; you can't play there.");

  await playOut([ada, bo], 'b1 b2 a1 c1 b3 a3');
  await ada.hears('Bo wins: a3 b2 c1.');
  await bo.sees('.status', 'You win');
  assert.deepEqual(await ada.squares('[data-line]'), ['a3', 'b2', 'c1']);
  assert.ok((await ada.page.locator('.strike polyline').boundingBox()).width > 200);
  await ada.sees('[data-seat=o]', '1 win');

  await bo.act('Rematch');
  await ada.sees('.note', 'Bo wants a rematch. Bo would start.');
  await ada.act('Decline');
  await bo.sees('.note', 'Ada declined the rematch.');
  await bo.act('Rematch');
  await bo.act('Withdraw');
  await ada.sees('.note', 'Bo no longer asks for a rematch.');
  assert.doesNotMatch(await bo.page.innerText('.note'), /declined/);
  await bo.act('Rematch');
  await ada.act('Rematch');
  await bo.sees('.status', 'Your turn (O)');
  assert.deepEqual(await bo.squares('[data-mark]'), []);
});

test('a terminal joins a browser by its link', async (context) => {
  const ada = await world.visitor();
  await ada.create();
  const link = await ada.page.innerText('.link');
  const terminal = startTerminal(context, ['join', link, '--name', 'Bo'], 'b1 b2 b3');
  await playOut([ada], 'a1 a2 c3');
  await ada.sees('.status', 'Bo wins');
  assert.equal(await terminal.exitCode, 0);
});

test("a browser joins a terminal's room", async (context) => {
  const terminal = startTerminal(context, ['create', '--server', world.server.url, '--name', 'Ada'], 'a1 a2 c3');
  const { code } = await terminal.message(({ type }) => type === 'joined');
  const bo = await world.visitor(`${world.server.url}r/${code}`);
  await bo.sees('.players', 'Ada');
  await playOut([bo], 'b1 b2 b3');
  const { result } = await terminal.message((message) => message.result);
  assert.equal(result.winner, 'o');
});

test('a long game shows each lock, and the move that it would repeat', async () => {
  const game = shortestLongGame('line');
  const { ada, bo } = await world.pair();
  let locksSeen = 0;
  for (const [ply, move] of game.moves.split(' ').entries()) {
    const mover = ply % 2 ? bo : ada;
    await mover.square(move, ':not([aria-disabled])').waitFor();
    for (const locked of await mover.squares('[data-locked]')) {
      locksSeen++;
      assert.equal(await mover.square(locked).getAttribute('aria-label'), `${locked}, locked, would repeat`);
      await mover.tryToPlay(locked);
      await mover.sees('.note', new RegExp(`${locked} is locked: it would repeat the position after move \\d+`));
    }
    await (await mover.ready(mover.square(move))).dispatchEvent('click');
  }
  await ada.sees('.status', game.winner === 'x' ? 'You win' : 'Bo wins');
  assert.equal(locksSeen, game.locks);
});

test('two on one device play until one has no move', async () => {
  const game = shortestLongGame('no_moves');
  const { both } = await world.sharedDevice();
  await both.page.reload();
  for (const move of game.moves.split(' ')) {
    const open = both.page.locator(`.board:not(:has([data-pending])) [data-square=${move}]:not([aria-disabled])`);
    await (await both.ready(open)).dispatchEvent('click');
  }
  const [winner, loser] = game.winner === 'x' ? ['Ada', 'Bo'] : ['Bo', 'Ada'];
  await both.sees('.status', `${winner} wins`);
  assert.equal((await both.squares('[data-locked]')).length, 3);
  await both.sees('.status', `every free square is locked for ${loser}`);
  await both.act('Rematch');
  await both.sees('.status', "Bo's turn (O)");
});

test('the computer answers at every level', async () => {
  const ada = await world.visitor();
  const [{ levels }] = await world.server.api('variants');
  assert.ok(levels.length >= 4);
  for (const level of levels) {
    await ada.playComputer(level);
    await ada.sees('[data-seat=o]', level);
    await ada.play('b1');
    await ada.sees('.status', 'Computer played');
    await ada.goHome();
  }
});

test('a third visitor is offered Watch, follows the game, and leaves without a question', async () => {
  const { ada, bo } = await world.pair();
  const watcher = await world.visitor(bo.page.url());
  await watcher.sees('main', /This room is full.*inside a chat app\? Your seat is there/s);
  await watcher.press('Watch');
  await ada.sees('#caption', '1 watching');
  await ada.play('b2');
  await watcher.page.reload();
  await watcher.sees('.status', "Bo's turn (O)");
  await watcher.tryToPlay('a1');
  await watcher.sees('.note', "You aren't playing here");
  await watcher.act('Leave');
  await watcher.button('Play a friend').waitFor();
});

test('a watcher is told when the room closes', async () => {
  const ada = await world.visitor();
  await ada.playComputer();
  const watcher = await world.visitor(ada.page.url());
  await watcher.press('Watch');
  await ada.sees('#caption', '1 watching');
  await ada.act('Leave');
  await ada.button('Play a friend').waitFor();
  await watcher.sees('h1', 'The room has closed');
});

test('Resign and Leave name their cost first, and whoever left keeps their name in the result', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], 'b2 a1');
  await ada.act('Resign');
  await ada.sees('.note', 'Resign? Bo wins this game.');
  await ada.press('Keep playing');
  await ada.resign();
  await bo.sees('.status', 'Ada resigned');
  await bo.act('Leave');
  await bo.sees('.note', 'Leave? The score here, 1–0, is wiped.');
  await bo.press('Stay');

  await ada.act('Rematch');
  await bo.act('Rematch');
  await playOut([bo, ada], 'c3 a1');
  await bo.act('Leave');
  await bo.sees('.note', 'Leave? Ada wins this game. The score here');
  await bo.press('Yes, leave');
  await bo.button('Play a friend').waitFor();
  await ada.sees('.note', 'Bo left.');
  await ada.page.reload();
  await ada.sees('.status', 'Bo resigned');
});

test("a clock counts down, and an absent player's game can be claimed", async () => {
  const hostOptions = { ...DESKTOP, stored: savedAs('Ada', { clock: clockOf(3, 2) }) };
  const { ada, bo } = await world.pair({ hostOptions });
  await bo.sees('#caption', /3\smin\s\+\s2\ssec/);
  await playOut([ada, bo], 'b2 a1 c3');
  await ada.sees('[data-seat=o] .clock', /2:5\d/);
  await bo.page.goto('about:blank');
  await ada.sees('.status', /Bo is away.*You can claim the win in 0:0\d/);
  await ada.sees('[data-seat=o]', 'away');
  await ada.button('Claim the win').waitFor();
  assert.equal(await ada.focused(), 'c3');

  await bo.page.goBack();
  await ada.sees('.note', 'Bo is back.');
  assert.equal(await ada.button('Claim the win').count(), 0);
  await bo.page.close();
  await ada.press('Claim the win');
  await ada.press('Yes, claim it');
  await ada.sees('.status', 'Bo stayed away');
});

test('a hidden tab chimes for its turn and for an offer, unless it is muted', async () => {
  const prepare = (context) =>
    context.addInitScript(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      window.chimes = 0;
      OscillatorNode.prototype.start = () => window.chimes++;
      OscillatorNode.prototype.stop = () => {};
    });
  const { ada, bo } = await world.pair({ hostOptions: { prepare } });
  const chimes = () => ada.page.evaluate(() => window.chimes);
  assert.equal(await chimes(), 1, 'for the arrival');
  await playOut([ada, bo], 'b2 a1');
  await ada.hears('Bo played a1');
  assert.equal(await chimes(), 2);
  assert.match(await ada.page.getAttribute('#icon', 'href'), /icon-turn\.svg$/);
  await bo.act('Take back');
  await ada.hears('Bo asks to take back a move.');
  assert.equal(await chimes(), 3);
  await ada.press('Sound');
  await playOut([ada, bo], 'c3 a3');
  await ada.hears('Bo played a3');
  assert.equal(await chimes(), 3);
});

test('on a desktop, someone who comes in mid-game steps through all of it, and the next move brings them back', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], 'b2 a1 c3 a3 a2 c2 b1');
  const watcher = await world.visitor(bo.page.url(), DESKTOP);
  await watcher.press('Watch');
  await watcher.sees('.moves ol', /1 b2.*6 c2.*7 b1/);
  assert.ok((await watcher.page.locator('.board').boundingBox()).height > 700);
  await watcher.press('2 a1');
  assert.deepEqual(await watcher.squares('[data-mark]'), ['a1', 'b2']);
  await watcher.press('Next move');
  await watcher.sees('.note', 'Showing move 3 of 7');
  await bo.play('b2');
  await watcher.sees('[aria-current]', '8 b2');
  assert.equal((await watcher.squares('[data-mark]')).length, 6);
});
