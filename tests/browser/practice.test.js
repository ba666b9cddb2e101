// Getting better: puzzles, hints, the next level, and what a replay leads to.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { DESKTOP, savedAs, setUp } from './support/browser.js';
import { importFromPage } from './support/page-source.js';
import { binary, temporaryFolder } from './support/server.js';
import { playOut } from './support/visitor.js';

const world = setUp();
const SQUARES = ['a1', 'a2', 'a3', 'b1', 'b2', 'b3', 'c1', 'c2', 'c3'];
const LOST_BY_O = 'a1 a2 b2 c3 c1 a3 b1';

/** The server's verdict on each legal move of a 3×3 puzzle. */
async function triesOf({ variant, first, moves, wins_in: winsIn }) {
  const query = `variant=${variant}&first=${first}&moves=${moves.join('+')}&wins_in=${winsIn}`;
  const tries = await Promise.all(SQUARES.map((move) => world.server.api(`puzzle/try?${query}&move=${move}`)));
  return tries.filter(({ error }) => !error);
}

async function solve(solver, puzzle) {
  const { position, after_defence: defended } = (await triesOf(puzzle)).find((tried) => tried.is_right);
  await solver.tap(solver.square(position.last, ':not([aria-disabled])'));
  if (!defended) return solver.sees('.status', 'Solved');
  await solver.sees('.status', `Now win in ${puzzle.wins_in - 1}`);
  const moves = [...puzzle.moves, position.last, defended.last];
  return solve(solver, { ...puzzle, moves, wins_in: puzzle.wins_in - 1 });
}

/** The puzzle that the page fetches because of an action. */
async function puzzleAfter({ page }, action) {
  const [response] = await Promise.all([page.waitForResponse(/api\/puzzle\?/), action()]);
  return response.json();
}

const noughts = async (...words) => (await promisify(execFile)(binary('noughts'), words)).stdout;
const roomOf = ({ page }) => world.server.api(`rooms/${page.url().slice(-6)}`);
const keepShared = (profile) => profile.addInitScript(() => (navigator.share = async ({ url }) => (window.link = url)));

async function replayOf(moves, variant = 'classic') {
  const { both, room } = await world.sharedDevice({ variant });
  await playOut([both], moves);
  if (!(await room()).result) await both.resign();
  return `${world.server.url}g/${(await room()).game}`;
}

test("the day's puzzle is reached from Home, can be solved, and has a link that names it", async () => {
  const ada = await world.visitor(undefined, { prepare: keepShared });
  const puzzle = await puzzleAfter(ada, () => ada.press('Puzzles'));
  await ada.sees('#caption', "Today's puzzle");
  await ada.sees('.status', 'to play and win in 3');
  assert.deepEqual(await ada.pageSize(), [360, 560]);
  const pieces = await ada.squares('[data-mark]');
  await solve(ada, puzzle);
  assert.equal((await ada.squares('[data-line]')).length, 3);
  await ada.page.reload();
  await ada.sees('.status', 'Solved');

  await ada.act('Share');
  const link = await ada.page.evaluate(() => window.link);
  assert.equal(link, `${world.server.url}puzzle?variant=infinite&wins_in=3&seed=${puzzle.seed}`);
  const bo = await world.visitor(`${link}.`);
  await bo.sees('.status', 'win in 3');
  assert.deepEqual(await bo.squares('[data-mark]'), pieces);
});

test('a wrong try shows the defence that refutes it, and an illegal one is only explained', async () => {
  const query = 'puzzle?variant=infinite&wins_in=3&seed=7';
  const puzzle = await world.server.api(query);
  const ada = await world.visitor(world.server.url + query);
  await ada.tryToPlay(puzzle.position.last);
  await ada.sees('.note[data-kind=problem]', puzzle.position.last);

  const { position, after_defence: defended } = (await triesOf(puzzle)).find((tried) => !tried.is_right);
  await ada.tryToPlay(position.last);
  await ada.sees('.status', new RegExp(`Not ${position.last}.* answers ${defended.last}`));
  assert.deepEqual(await ada.squares('[data-last]'), [defended.last]);
  await ada.act('Try again');
  assert.deepEqual(await ada.squares('[data-last]'), [puzzle.position.last]);
  await solve(ada, puzzle);
  await ada.sees('.status', 'After 1 wrong move.');
});

test('a run gets harder with success and easier after a skip, and outlasts a reload', async () => {
  const ada = await world.visitor(`${world.server.url}puzzle`);
  await ada.sees('.status', 'win in 3');
  let puzzle = await puzzleAfter(ada, () => ada.press('Run'));
  for (const winsIn of [1, 2, 2]) {
    await ada.sees('.status', `to play and win in ${winsIn}`);
    await solve(ada, puzzle);
    puzzle = await puzzleAfter(ada, () => ada.act('Next puzzle'));
  }
  assert.equal(puzzle.wins_in, 3);
  assert.deepEqual(await puzzleAfter(ada, () => ada.page.reload()), puzzle);
  await ada.sees('.note', '3 in a row · Best 3');
  await ada.act('Skip');
  await ada.sees('.note', '0 in a row · Best 3');
  await ada.sees('.status', 'win in 2');
});

test('a seed that leads to no puzzle costs a run nothing', async () => {
  const stored = { ...savedAs('Ada'), runs: { infinite: { step: 3, streak: 3, best: 5, seed: 1 } } };
  const none = { status: 400, json: { type: 'error', error: 'bad_options', message: 'That seed leads to no puzzle.' } };
  const prepare = (profile) => profile.route(/api\/puzzle.*seed=1$/, (route) => route.fulfill(none));
  const ada = await world.visitor(`${world.server.url}puzzle?run`, { stored, prepare });
  await ada.press('Next puzzle');
  await ada.sees('.status', 'win in 3');
  await ada.sees('.note', '3 in a row · Best 5');
});

test('on a large board a finger aims first; a puzzle that there cannot be is explained', async () => {
  const ada = await world.visitor(`${world.server.url}puzzle?variant=gomoku-exact&wins_in=1&seed=1`);
  await ada.sees('#caption', /exact/i);
  const [square] = await ada.squares(':not([data-mark])');
  await ada.tap(ada.square(square), { how: 'tap' });
  await ada.sees('.note', `Tap ${square} again`);
  await ada.tap(ada.square(square), { how: 'tap' });
  await ada.sees('.status', `Not ${square}`);
  await ada.page.goto(`${world.server.url}puzzle?variant=cube`);
  await ada.sees('main', 'has no puzzles');
});

test('the page offers the lengths of puzzle that the server has, in every game', async () => {
  const { presentationOf } = await importFromPage('games/presentation.ts');
  for (const { id } of await world.server.api('variants')) {
    const longest = presentationOf(id).longestPuzzle ?? 0;
    const { message } = await world.server.api(`puzzle?variant=${id}&wins_in=${longest + 1}`);
    assert.match(message, longest ? new RegExp(`at most ${longest}\\.`) : /no puzzles/, id);
  }
});

test('the first hint names its cost, and each points at the best move until a move is made', async () => {
  const ada = await world.visitor();
  await ada.playComputer('tricky');
  await ada.sees('.players', 'tricky');
  await ada.act('Hint');
  await ada.sees('.note', "won't count");
  assert.equal((await roomOf(ada)).counted, true);
  await ada.press('Yes, show it');
  await ada.hears("This game won't count in your record.");
  await ada.sees('.note', /Hint: \w\d wins in \d+ moves/);
  const [best] = await ada.squares('[data-aimed]');
  await ada.sees('.note', best);
  await ada.play(best);
  await ada.sees('.status', 'Computer played');
  assert.deepEqual(await ada.squares('[data-aimed]'), []);
  await ada.act('Hint');
  await ada.sees('.note', 'Hint:');

  const { bo } = await world.pair();
  assert.ok(!(await bo.actions()).includes('Hint'));
});

test('the other side can be left to start, and that is remembered', async () => {
  const ada = await world.visitor();
  await ada.button('Puzzles').waitFor();
  await ada.tap(ada.page.locator('.chosen-game'));
  await ada.tap(ada.page.getByLabel('Let the other side start'));
  await ada.press('Done');
  await ada.page.reload();
  await ada.sees('.chosen-game', 'You go second');
  await ada.playComputer();
  await ada.sees('.status', 'Computer played');
  assert.equal((await roomOf(ada)).first, 'o');
});

/** Plays a first round with the terminal's analysis, since a hint would stop it counting. Resolves to the winner. */
async function playWell(player) {
  for (;;) {
    await player.sees('.status', /Your turn|wins?/);
    const { result, moves } = await roomOf(player);
    if (result) return result.winner;
    await player.play(JSON.parse(await noughts('analyze', '--json', ...moves)).moves[0].move);
  }
}

test('the third win against a level suggests the next, and the record names the best beaten', async () => {
  const stored = { ...savedAs('Ada'), ladder: { infinite: { level: 'normal', wins: 1, game: 'earlier' } } };
  const ada = await world.visitor(undefined, { stored });
  await ada.playComputer('normal');
  assert.equal(await playWell(ada), 'x');
  await ada.page.reload();
  await ada.button('Rematch').waitFor();
  assert.ok(!(await ada.actions()).includes('Try tricky'));

  await ada.act('Leave');
  await ada.press('Yes, leave');
  const code = await ada.playComputer('normal');
  assert.equal(await playWell(ada), 'x');
  await ada.sees('.note', "That's 3 wins against normal. Ready for tricky?");
  await ada.act('Try tricky');
  await ada.sees('.players', 'tricky');
  assert.ok(!(await world.server.api(`rooms/${code}`)).players?.x, 'the old seat is freed');
  await ada.goHome();
  assert.equal(await ada.page.getByLabel("Computer's level").inputValue(), 'tricky');
  await ada.press('Your record');
  await ada.sees('.levels', 'Infinitenormal');
});

test("trying again starts before the mistake, and O's part is played as X", async () => {
  const reader = await world.visitor(await replayOf(LOST_BY_O));
  await reader.sees('.note', 'This move lost it');
  await reader.act('Try again');
  await reader.sees('dialog', 'It is your move. The marks swap');
  await reader.press('Computer');
  await reader.sees('.status', 'Your turn (X)');
  assert.deepEqual(await reader.squares('[data-mark=o]'), ['a1']);
  const { moves, counted, players } = await roomOf(reader);
  assert.deepEqual([moves, counted, players.o.id], [['a1'], false, 'computer-normal']);
});

test('any move of a replay becomes a link for a friend; its end gives the move before', async () => {
  const link = await replayOf(LOST_BY_O);
  const ada = await world.visitor(`${link}#7`, DESKTOP);
  await ada.act('Try again');
  assert.deepEqual(await ada.page.locator('label:has-text("From") option').allTextContents(), ['Before move 7 (b1)']);
  await ada.press('Close');
  await ada.tap(ada.page.locator('.moves li button').nth(3));
  await ada.act('Try again');
  await ada.press('Link for a friend');
  const friend = await world.visitor(await ada.page.locator('p.link').innerText());
  await ada.sees('.status', 'Your turn');
  await friend.sees('.status', /^[^.]*You are O\.$/);
  await friend.sees('.note', "This game starts from a position, and won't count");
  assert.deepEqual(await friend.squares('[data-mark]'), ['a1', 'a2', 'b2', 'c3']);
});

test('a game downloads in each format and reads back; a format that cannot hold it is not offered', async () => {
  const reader = await world.visitor(await replayOf('h8 h9 i8', 'gomoku'));
  for (const [label, extension] of Object.entries({ SGF: 'sgf', 'Piskvork (.psq)': 'psq', 'List of moves': 'txt' })) {
    await reader.act('Download');
    const [download] = await Promise.all([reader.page.waitForEvent('download'), reader.press(label)]);
    assert.match(download.suggestedFilename(), new RegExp(`^noughts-\\w+\\.${extension}$`));
    const file = join(temporaryFolder(), download.suggestedFilename());
    await download.saveAs(file);
    assert.match(await noughts('replay', file, '--format', 'list'), /1\. h8 h9 2\. i8\n$/);
  }
  await reader.page.goto(await replayOf('2b2 1a1', 'cube'));
  await reader.act('Download');
  await reader.button('List of moves').waitFor();
  assert.equal(await reader.button('Piskvork (.psq)').count(), 0);
});
