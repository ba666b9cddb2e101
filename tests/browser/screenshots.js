// Saves every screen to screenshots/, on a phone and a desktop, light and dark.
import { fileURLToPath } from 'node:url';
import { DESKTOP, PHONE, Visitor, launchBrowser } from './support/browser.js';
import { Server } from './support/server.js';
import { tour } from './support/tour.js';

const DEVICES = { phone: { ...PHONE, deviceScaleFactor: 2 }, desktop: DESKTOP };

const server = await Server.start();
const browser = await launchBrowser();
try {
  for (const [device, options] of Object.entries(DEVICES)) {
    const visitor = async (url) => Visitor.open(await browser.newContext({ ...options, reducedMotion: 'reduce' }), url);
    await tour(server, visitor, async (screen, page) => {
      await page.mouse.move(0, 0);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        const path = fileURLToPath(new URL(`screenshots/${device}-${colorScheme}-${screen}.png`, import.meta.url));
        await page.screenshot({ path });
      }
    });
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
