// Runs modules of the page's source outside a browser, with its English sentences.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { rolldown } from 'rolldown';
import { compileCatalogue } from '../../../server/web/tools/catalogue.js';
import { REPOSITORY } from './server.js';

export const WEB = join(REPOSITORY, 'server/web');

export const languageTags = () => readdirSync(join(WEB, 'locales')).map((name) => basename(name, '.ftl'));

export const sentencesOf = (tag) => compileCatalogue(readFileSync(join(WEB, `locales/${tag}.ftl`), 'utf8'), tag);

/** Gives all that those modules export, and `t`. */
export async function importFromPage(...paths) {
  const entry = [...paths, 'text/catalogue.ts'].map((path) => `export * from ${JSON.stringify(join(WEB, path))};`);
  const plugin = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : null),
    load: (id) => (id === 'entry' ? entry.join('') : null),
  };
  const { output } = await (await rolldown({ input: 'entry', plugins: [plugin] })).generate();
  const page = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  page.addSentences('en', sentencesOf('en'));
  return page;
}
