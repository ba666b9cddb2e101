// The analysis board.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { assertAccessible, eventsIn, stall } from './support/events.js';
import { playOut } from './support/visitor.js';

const world = setUp();
const sgf = (black, moves) => `(;GM[4]FF[4]SZ[15]PB[${black}]PW[Bo];${moves})`;
const choose = ({ page }, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'club.sgf', mimeType: 'text/plain', buffer });

test('a small game shows exact values, keeps both lines, is held by the address, and can be played on', async () => {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada', { variant: 'classic' }) });
  await ada.press('Analysis');
  await playOut([ada], 'b2 a1');
  await ada.sees('[data-square=c3]', 'draws');
  await ada.press('Previous move');
  await ada.play('b1');
  await ada.sees('[data-square=a1]', 'wins in 3');
  await ada.tryToPlay('b2');
  await ada.sees('.note[data-kind=problem]', 'b2');
  assert.match(ada.page.url(), /analysis\?variant=classic&moves=b2\+b1$/);

  await ada.page.reload();
  await ada.page.getByLabel('Lines').selectOption('First line');
  await ada.square('a1', '[data-mark]').waitFor();
  await ada.act('Play from here');
  await ada.press('Computer');
  await ada.sees('.status', 'Your turn');
  assert.deepEqual(await ada.squares('[data-mark]'), ['a1', 'b2']);
});

test("a file's games are listed, with their faults; a large game has a best move and a turning point", async () => {
  const ada = await world.visitor(`${world.server.url}analysis`);
  await ada.press('Open a record');
  await choose(ada, Buffer.alloc(2 ** 20 + 1));
  await ada.sees('dialog .problem', 'larger than 1 MiB');
  const won = sgf('Ada', 'B[hh];W[hi];B[gf];W[ii];B[aa];W[ji];B[ac];W[ki];B[li]');
  await choose(ada, Buffer.from(won + sgf('Cy', 'B[hh];W[hi];B[hh]')));
  await ada.sees('dialog .row:last-child .fault', 'h8');
  await ada.tap(ada.page.locator('dialog .row', { hasText: 'Ada v Bo' }));
  await ada.sees('.note', 'Best: g7, which wins now.');
  await ada.page.locator('.course .turning').waitFor({ state: 'attached' });
  await assertAccessible(ada);
  await ada.act('Mistake');
  await ada.sees('.note', 'This move was the turning point.');

  await ada.press('Open a record');
  await ada.page.getByRole('textbox').fill(sgf('Cy', 'B[hh];W[hi];B[hh]'));
  await ada.press('Read it');
  await ada.sees('.note[data-kind=blocked]', 'h8');

  await ada.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.sgf'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    sgf('Di', 'B[hh]'),
  );
  await ada.sees('#caption', 'Di v Bo');
});

test('the engine is refused to a player in a pairing', async (context) => {
  const { eventWith, enterBots, entrant } = eventsIn(world);
  const { code, manage } = await eventWith(context, { format: 'swiss' });
  await enterBots(context, code, ['Bo'], stall);
  const ada = await entrant('Ada', code);
  await manage('start');
  await ada.sees('.status', 'turn');
  const tab = await ada.newTab(`${world.server.url}analysis?variant=classic`);
  await tab.sees('.note', "The engine can't help you");
});
