// The page as it is shipped, and what it does with other people's text.
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { playOut, setUp } from './support/browser.js';
import { REPOSITORY } from './support/server.js';

const world = setUp();

test('the whole page is under 100 KB, uncompressed', (context) => {
  const folder = join(REPOSITORY, 'server/web');
  const files = readdirSync(folder, { recursive: true })
    .map((name) => statSync(join(folder, name)))
    .filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  context.diagnostic(`${bytes} bytes in ${files.length} files`);
  assert.ok(files.length > 0 && bytes < 100_000, `${bytes} bytes`);
});

test('every file comes from the server, under a strict policy, and is checked again before reuse', async () => {
  const responses = [];
  const ada = await world.visitor(world.server.url, {
    prepare: (profile) => profile.on('response', (response) => responses.push(response)),
  });
  await ada.create();
  assert.ok(responses.length > 10);
  for (const response of responses) {
    const headers = response.headers();
    assert.ok(response.ok() && response.url().startsWith(world.server.url), response.url());
    assert.match(headers['cache-control'], /no-cache|no-store/, response.url());
  }
  assert.match(responses[0].headers()['content-security-policy'], /^default-src 'none'; script-src 'self';/);
});

test('a name is only ever text, and a long or refused one breaks nothing', async () => {
  const { ada, bo } = await world.pair();
  const markup = '<img src=x><b>Bo';
  await bo.rename(markup);
  await playOut([ada, bo], 'b2 a1');
  await ada.sees('.status', `${markup} played a1.`);
  assert.equal(await ada.page.locator('.players img, .status img, b').count(), 0);

  const field = bo.page.getByRole('textbox');
  await field.fill('W'.repeat(33));
  await field.press('Enter');
  await bo.sees('.note', 'That name is too long');
  assert.equal(await field.inputValue(), markup);
  await bo.rename('W'.repeat(32));
  await ada.sees('.players', 'WWWW');
  assert.deepEqual(await ada.pageSize(), [360, 560]);
});
