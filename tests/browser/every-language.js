// Every screen in every translation, on the narrowest phone. It is slow, so only the checks before a release run it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, setUp } from './support/browser.js';
import { whatIsCutOff } from './support/fit.js';
import { languageTags } from './support/page-source.js';
import { SIZES, tour } from './support/tour.js';
import { TranslatedVisitor } from './support/translated-visitor.js';

const world = setUp();

for (const locale of languageTags().filter((tag) => tag !== 'en')) {
  test(`nothing is cut off in ${locale}`, async () => {
    const visitor = async (url, options) =>
      new TranslatedVisitor((await world.visitor(url, { ...options, locale })).page, locale);
    const findings = [];
    await tour(world.server, visitor, async (screen, page) => {
      await page.setViewportSize(SIZES[0]);
      findings.push(...(await page.evaluate(whatIsCutOff)).map((text) => `${screen}: ${text}`));
      await page.setViewportSize(PHONE.viewport);
    });
    assert.deepEqual(findings, []);
  });
}
