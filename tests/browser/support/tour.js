// Walks through every screen, for the accessibility test and for screenshots.
import { LAN_HOST, playOut } from './browser.js';

/** Calls `look(name, page)` at each screen. `visitor(url)` opens a fresh browser profile. */
export async function tour(server, visitor, look) {
  const root = `http://${LAN_HOST}:${server.port}/`;
  const ada = await visitor(root);
  const stop = (name, at = ada) => look(name, at.page);
  await ada.sees('summary', 'Infinite');
  await stop('home');
  await ada.press('Rules');
  await stop('rules');
  await ada.press('Close');

  const code = await ada.create({ clock: '10 min + 5 s' });
  await ada.rename('Ada');
  await ada.page.waitForFunction(() => document.querySelector('.invite img')?.complete);
  await stop('waiting');
  const bo = await visitor(`${root}r/${code}`);
  await bo.rename('Bo');
  await playOut([ada, bo], 'b2 a1 c3 a3 a2 c2');
  await ada.sees('.status', 'Your turn');
  await stop('playing');
  await ada.tryToPlay('b2');
  await ada.sees('.note', 'leaving');
  await stop('refused');

  const watcher = await visitor(`${root}r/${code}`);
  await watcher.sees('h1', 'full');
  await stop('full', watcher);
  await watcher.page.goto(`${root}r/ZZZZZZ`);
  await watcher.sees('h1', 'No such room');
  await stop('unknown', watcher);

  await playOut([ada, bo], 'b1 b2 a1 c1 b3 a3');
  await bo.pressAfterGame('Rematch');
  await ada.sees('.note', 'wants a rematch');
  await stop('over');
  await ada.pressAfterGame('Review');
  await ada.sees('.note', 'can now win');
  await stop('replay');
  await ada.page.locator('.brand').click();
  await ada.page.getByText('Your record').click();
  await ada.sees('.games', 'Bo');
  await stop('profile');

  const games = {
    cube: '2b2 1a1 1c3 1b1 3a1',
    crazy: 'a1 b2 c2',
    renju: 'h8 h9 i8 g7 j9 k10 j10 g10',
  };
  for (const [variant, moves] of Object.entries(games)) {
    await ada.page.goto(root);
    await ada.create({ variant, button: 'Two on this device' });
    await playOut([ada], moves);
    await stop(variant);
  }
  await ada.press('Resign');
  await stop('confirm');
  await ada.page.goto(root);
  await ada.sees('.unfinished', 'Resume');
  await stop('resume');
}
