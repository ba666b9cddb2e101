// Saves every screen to screenshots/, at each size, light and dark.
import { fileURLToPath } from 'node:url';
import { PHONE, launchBrowser, storageWith } from './support/browser.js';
import { Server } from './support/server.js';
import { SIZES, tour } from './support/tour.js';
import { Visitor } from './support/visitor.js';

const server = await Server.start();
const browser = await launchBrowser();

async function visitor(url, { stored }) {
  const storageState = stored && storageWith(url, stored);
  return Visitor.open(await browser.newContext({ ...PHONE, reducedMotion: 'reduce', storageState }), url);
}

async function photograph(screen, page) {
  await page.mouse.move(0, 0);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const file = `screenshots/${size.width}-${colorScheme}-${screen}.png`;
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
