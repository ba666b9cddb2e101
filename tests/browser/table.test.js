// Settling things at the table: calling a game off, freeing a seat, offers and phrases.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { playOut } from './support/visitor.js';

const world = setUp();

const hasRecord = async (visitor) => !(await world.server.recordOf((await visitor.stored()).first)).error;

test('before the second move the way out is Abort or Leave, and neither is a loss', async () => {
  const { ada, bo } = await world.pair();
  await ada.play('b2');
  assert.ok(!(await ada.actions()).includes('Resign'));
  await ada.act('Abort');
  await bo.hears('Called off: nothing is recorded.');
  assert.ok(!(await bo.actions()).includes('Review'));

  await ada.act('Rematch');
  await bo.act('Rematch');
  await bo.play('a1');
  await bo.act('Leave');
  await bo.button('Play a friend').waitFor();
  await ada.button('Copy link').waitFor();
  assert.deepEqual([await hasRecord(ada), await hasRecord(bo)], [false, false]);
});

test('the host frees the seat of someone who never moves, and the friend takes it', async () => {
  const { ada, bo: stranger } = await world.pair();
  await ada.play('b2');
  assert.ok(!(await stranger.actions()).includes('Free seat'));
  await ada.act('Free seat');
  await ada.sees('.note', "Free Bo's seat for someone else? Nothing is recorded.");
  await ada.press('Yes, free it');
  await stranger.sees('main', 'Your seat was freed.');
  await ada.sees('.status', 'Waiting for a friend');
  await world.visitor(ada.page.url(), { stored: savedAs('Cy') });
  await ada.hears('Cy joined.');
});

test('a draw is offered, declined, offered again and agreed', async () => {
  const { ada, bo } = await world.pair({ variant: 'classic' });
  await playOut([ada, bo], 'b2 a1');
  await ada.act('Offer draw');
  await ada.sees('.note', 'You offered a draw.');
  await bo.sees('.note', 'Ada offers a draw.');
  await bo.act('Decline');
  await ada.sees('.note', 'Bo declined the draw.');
  await ada.play('c3');
  await ada.act('Offer draw');
  await bo.act('Accept draw');
  await ada.hears('A draw: both agreed.');
});

test('a take-back in Infinite restores the pieces and their ages, and lesser news never hides the offer', async () => {
  const { ada, bo } = await world.pair();
  const board = () => ada.page.$$eval('.square', (squares) => squares.map((square) => square.ariaLabel));
  await playOut([ada, bo], 'b2 a1 c3 a3 a2 c2');
  await ada.sees('.status', 'Your turn');
  assert.ok(!(await ada.actions()).includes('Offer draw'), 'Infinite has no draws');
  const before = await board();
  await playOut([ada, bo], 'b1 b2');
  await ada.act('Take back');
  await bo.sees('.note', 'Ada asks to take back a move.');
  await ada.page.reload();
  await bo.hears('Ada is back.');
  assert.equal(await bo.page.innerText('.note'), 'Ada asks to take back a move.');
  await bo.act('Allow it');
  await ada.sees('.note', 'The move was taken back.');
  assert.deepEqual(await board(), before);
  await ada.play('b3');
});

test("a draw offer outlives its maker's move, lapses at the other side's, and can't be repeated at will", async () => {
  const { ada, bo } = await world.pair({ variant: 'classic' });
  await playOut([ada, bo], 'b2 a1');
  await ada.act('Offer draw');
  await ada.play('c3');
  await bo.reads('Your turn');
  await bo.reads('Ada offers a draw.');
  await bo.play('a3');
  await ada.reads('Bo played on, so your draw offer has lapsed.');

  await ada.act('Offer draw');
  await ada.act('Withdraw');
  await bo.reads('Ada no longer asks for a draw.');
  await ada.button('Withdraw').waitFor({ state: 'detached' });
  assert.ok(!(await ada.actions()).includes('Offer draw'));
});

test('a friend who is away from a game with no clock has days to come back', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], 'b2 a1 c3');
  await bo.page.close();
  await ada.reads('No hurry: they have 3 days to come back.');
  assert.ok(!(await ada.actions()).includes('Claim the win'));
});

test('Undo asks before a game against the computer stops counting, and only then', async () => {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada', { variant: 'classic' }) });
  const code = await ada.playComputer('perfect');
  await ada.play('a1');
  await ada.reads('Your turn');
  await ada.act('Undo');
  await ada.reads("Undo your move? This game won't count in your record.");
  await ada.press('Cancel');
  const { counted, ply } = await world.server.api(`rooms/${code}`);
  assert.deepEqual([counted, ply], [true, 2]);

  await ada.act('Undo');
  await ada.press('Yes, undo');
  await ada.reads('The move was taken back.');
  assert.deepEqual(await ada.squares('[data-mark]'), []);
  await ada.play('b2');
  await ada.reads('Your turn');
  await ada.reads("This game won't count in your record.");
  await ada.act('Undo');
  await ada.reads('The move was taken back.');
});

test("Undo after a loss says that the loss stays, and that what follows won't count", async () => {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada') });
  const code = await ada.playComputer('hard');
  const room = () => world.server.api(`rooms/${code}`);
  for (;;) {
    await ada.sees('.status h1', /Your turn|wins/);
    const [open] = await ada.squares(':not([aria-disabled])');
    if (!open) break;
    await ada.play(open);
  }
  const lost = await room();
  await ada.act('Undo');
  await ada.reads("This loss stays in your record. Undo, and play on in a game that won't count?");
  await ada.press('Yes, undo');
  await ada.reads('Your turn');
  await ada.reads("This game won't count in your record.");
  assert.equal((await room()).ply, lost.ply - 2);
  await ada.resign();
  assert.equal((await world.server.recordOf((await ada.stored()).first)).losses, 1);
  await ada.act('Rematch');
  await ada.reads('Your turn');
  assert.equal((await room()).counted, true);
});

test('two on one device undo a move with one tap, and agree a draw', async () => {
  const { both, room } = await world.sharedDevice({ variant: 'classic' });
  await playOut([both], 'b2 a1 c3');
  await both.act('Undo');
  await both.sees('.status', "Ada's turn");
  assert.deepEqual((await room()).moves, ['b2', 'a1']);
  await both.act('Draw');
  await both.press('Yes, draw');
  await both.hears('A draw: both agreed.');
});

test('a phrase is shown and spoken, unless phrases are muted', async () => {
  const { ada, bo } = await world.pair();
  await ada.act('Say');
  await ada.press('Good luck!');
  await bo.sees('[data-seat=x]', 'Good luck!');
  await bo.hears('Ada: Good luck!');

  await ada.act('Say');
  await ada.tap(ada.page.getByLabel('Mute what others say'));
  await ada.press('Close');
  await ada.page.reload();
  await ada.sees('.status', 'Your turn');
  await bo.act('Say');
  await bo.press('Thanks!');
  await bo.sees('[data-seat=o]', 'Thanks!');
  await ada.play('b2');
  assert.doesNotMatch(await ada.page.textContent('body'), /Thanks!/);
});
