// What the page must agree with: the server's schema, and the sentences that the terminal says.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { importFromPage } from './support/page-source.js';
import { REPOSITORY, Server } from './support/server.js';
import { TYPES_FILE, declarationsFor } from './support/wire-types.js';

const { offerSentence, outcome, t } = await importFromPage('text/game.ts');
const table = JSON.parse(readFileSync(join(REPOSITORY, 'tests/sentences.json'), 'utf8'));
const readerIn = ({ you }) => ({ names: { x: 'Ada', o: 'Bo' }, me: you ?? undefined });

test("the page's wire types are those of the server's schema", async (context) => {
  const server = await Server.start();
  context.after(() => server.stop());
  const isCurrent = readFileSync(TYPES_FILE, 'utf8') === declarationsFor(await server.api('schema'));
  assert.ok(isCurrent, 'The protocol has changed: run `npm run types`, then `npm run lint`.');
});

test('the page says each sentence of the shared table', () => {
  assert.deepEqual(Object.keys(table), ['about', 'endings', 'offers', 'phrases'], 'a new section needs checking here');
  for (const row of table.endings) assert.equal(t('ending', outcome(row, readerIn(row))), row.says);
  for (const row of table.offers) assert.equal(offerSentence(row, readerIn(row)), row.says);
  for (const [phrase, text] of Object.entries(table.phrases)) assert.equal(t('phrase', { phrase }), text);
});

test("the page has each game's name and goal as the server gives them", async (context) => {
  const server = await Server.start();
  context.after(() => server.stop());
  for (const { id: game, name, goal } of await server.api('variants')) {
    assert.deepEqual([t('game-name', { game }), t('game-goal', { game })], [name, goal]);
  }
});
