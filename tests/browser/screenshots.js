// Saves every screen to screenshots/, at each size, light and dark.
// Given a language's tag, as in `npm run screenshots -- de`, it saves that language's at the narrowest size.
import { fileURLToPath } from 'node:url';
import { PHONE, launchBrowser, storageWith } from './support/browser.js';
import { Server } from './support/server.js';
import { SIZES, tour } from './support/tour.js';
import { TranslatedVisitor } from './support/translated-visitor.js';
import { Visitor } from './support/visitor.js';

const [locale] = process.argv.slice(2);
const server = await Server.start();
const browser = await launchBrowser();

async function visitor(url, { stored }) {
  const storageState = stored && storageWith(url, stored);
  const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce', storageState, locale });
  return (locale ? TranslatedVisitor : Visitor).open(context, url, locale);
}

async function photograph(screen, page) {
  await page.mouse.move(0, 0);
  for (const size of locale ? SIZES.slice(0, 1) : SIZES) {
    await page.setViewportSize(size);
    for (const colorScheme of locale ? ['light'] : ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const file = `screenshots/${size.width}-${locale ?? colorScheme}-${screen}.png`;
      await page.screenshot({ path: fileURLToPath(new URL(file, import.meta.url)) });
    }
  }
  await page.setViewportSize(PHONE.viewport);
}

try {
  await tour(server, visitor, photograph);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
