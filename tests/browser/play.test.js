// Games from start to finish.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { playOut, setUp } from './support/browser.js';
import { REPOSITORY } from './support/server.js';
import { startTerminal } from './support/terminal.js';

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
  assert.deepEqual(await ada.squares('[data-line]'), ['a3', 'b2', 'c1']);
  assert.ok(await ada.page.locator('.strike').evaluate((strike) => strike.offsetWidth > 200));
  await ada.sees('[data-seat=o]', '1 win');

  await bo.pressAfterGame('Rematch');
  await ada.sees('.note', 'Bo wants a rematch. Bo would start.');
  await ada.pressAfterGame('Decline');
  await bo.sees('#announcer', 'No rematch');
  await bo.press('Rematch');
  await bo.press('Withdraw');
  await bo.press('Rematch');
  await ada.press('Rematch');
  await bo.sees('.status', 'Your turn (O)');
  assert.deepEqual(await bo.squares('[data-mark]'), []);
});

test('the buttons ignore a tap in the first half second after a game', async () => {
  const { ada, bo, code } = await world.pair();
  await playOut([ada, bo], 'a1 b1 a2 b2');
  await ada.page.clock.install();
  await ada.page.clock.pauseAt(Date.now() + 60_000);
  await ada.page.clock.runFor(1);
  await ada.play('a3');
  await ada.press('Leave');
  await ada.press('Rematch');
  await ada.rename('Ada L');
  const { rematch, players } = await world.server.api(`rooms/${code}`);
  assert.deepEqual([rematch, players.x.name], [[], 'Ada L']);
  await ada.page.clock.runFor(500);
  await ada.press('Rematch');
  await bo.sees('.note', 'wants a rematch');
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
    await mover.square(move).dispatchEvent('click');
  }
  await ada.sees('.status', game.winner === 'x' ? 'Ada wins' : 'Bo wins');
  assert.equal(locksSeen, game.locks);
});

test('two on one device play until one has no move, and each keeps a record', async () => {
  const game = shortestLongGame('no_moves');
  const both = await world.visitor();
  await both.create({ button: 'Two on this device' });
  await both.rename('Ada', 'X');
  await both.rename('Bo', 'O');
  await both.page.reload();
  for (const move of game.moves.split(' ')) {
    const click = (name) => {
      const square = document.querySelector(
        `.board:not(:has([data-pending])) [data-square=${name}]:not([aria-disabled])`,
      );
      square?.click();
      return Boolean(square);
    };
    await both.page.waitForFunction(click, move, { polling: 5 });
  }
  const [winner, loser] = game.winner === 'x' ? ['Ada', 'Bo'] : ['Bo', 'Ada'];
  await both.sees('.status', `${winner} wins`);
  const locked = await both.squares('[data-locked]');
  assert.equal(locked.length, 3);
  await both.sees('.status', new RegExp(`${loser} has no move; locked: .*${locked[0]}`));

  await both.pressAfterGame('Rematch');
  await both.sees('.status', "Bo's turn (O)");
  await both.press('Leave');
  await both.page.getByText("Bo's record").click();
  await both.sees('.games', winner === 'Bo' ? 'Beat Ada' : 'Lost to Ada');
  await both.page.goBack();
  await both.page.getByText('Your record').click();
  await both.sees('table', winner === 'Ada' ? 'Bo100' : 'Bo010');
});

test('the computer answers at every level', async () => {
  const ada = await world.visitor();
  const [{ levels }] = await world.server.api('variants');
  assert.equal(levels.length, 4);
  for (const level of levels) {
    await ada.create({ level });
    await ada.play('b1');
    await ada.hears(`Computer (${level}) played`);
    await ada.page.locator('.brand').click();
  }
});

test('a third visitor is offered Watch, follows the game, and leaves without a question', async () => {
  const { ada, bo } = await world.pair();
  const watcher = await world.visitor(bo.page.url());
  await watcher.button('New game').waitFor();
  await watcher.press('Watch');
  await ada.sees('#caption', '1 watching');
  await ada.play('b2');
  await watcher.page.reload();
  await watcher.sees('.status', "Bo's turn (O)");
  await watcher.tryToPlay('a1');
  await watcher.sees('.note', 'You are watching');
  await watcher.press('Leave');
  await watcher.button('Play a friend').waitFor();
});

test('a watcher is told when the room closes', async () => {
  const ada = await world.visitor();
  await ada.create({ level: 'easy' });
  const watcher = await world.visitor(ada.page.url());
  await watcher.press('Watch');
  await ada.sees('#caption', '1 watching');
  await ada.press('Leave');
  await ada.button('Play a friend').waitFor();
  await watcher.sees('h1', 'The room has closed');
});

test('Resign and Leave name their cost first', async () => {
  const { ada, bo } = await world.pair();
  await ada.play('b2');
  await ada.press('Resign');
  await ada.sees('.note', 'Resign? Bo wins this game.');
  await ada.press('Keep playing');
  await bo.play('a1');
  await ada.press('Resign');
  await ada.press('Yes, resign');
  await bo.sees('.status', 'Ada resigned');

  await ada.pressAfterGame('Rematch');
  await bo.pressAfterGame('Rematch');
  await bo.play('c3');
  await bo.press('Leave');
  await bo.sees('.note', 'Leave? Ada wins this game, and your seat is freed.');
  await bo.press('Yes, leave');
  await bo.button('Play a friend').waitFor();
  await ada.sees('.status', 'Bo resigned');
  await ada.sees('.note', 'Bo left.');
});

test("a clock counts down, and an absent player's game can be claimed", async () => {
  const { ada, bo } = await world.pair({ clock: '3 min + 2 s' });
  await playOut([ada, bo], 'b2 a1 c3');
  await ada.sees('[data-seat=o] .clock', /2:5\d/);
  await bo.page.goto('about:blank');
  await ada.sees('.status', /Bo lost connection.*You can claim the win in 0:0\d/);
  await ada.sees('[data-seat=o]', 'away');
  await ada.button('Claim the win').waitFor();
  assert.equal(await ada.focused(), 'c3');

  await bo.page.goBack();
  await ada.sees('.note', 'Bo is back.');
  assert.equal(await ada.button('Claim the win').count(), 0);
  await bo.page.close();
  await ada.press('Claim the win');
  await ada.sees('.status', 'Bo stayed away');
});

test('a hidden tab chimes once for its turn, unless it is muted', async () => {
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
  assert.equal(await ada.page.getAttribute('#icon', 'href'), 'assets/icon-turn.svg');
  await ada.press('Sound');
  await playOut([ada, bo], 'c3 a3');
  await ada.hears('Bo played a3');
  assert.equal(await chimes(), 2);
});
