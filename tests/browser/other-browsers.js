// The main paths again in Firefox and WebKit, against an opponent in Chromium.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { launchFirefox, launchWebKit } from './support/other-browsers.js';
import { playOut } from './support/visitor.js';

const world = setUp();

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  describe(name, () => {
    let ada;
    before(async () => (ada = await launch()));
    after(() => ada?.browser.close());

    async function gameWithBo(root = world.server.url) {
      await ada.browser.goto(root);
      await ada.press('Play a friend');
      await ada.sees('.status', 'Waiting for a friend');
      const code = await ada.browser.evaluate(() => location.pathname.slice(-6));
      const bo = await world.visitor(`${world.server.url}r/${code}`, { stored: savedAs('Bo') });
      await ada.sees('.status', 'Your turn');
      return bo;
    }

    test('a game, a refused move, a take-back, a reload, the review and a rematch', async () => {
      const bo = await gameWithBo();
      await playOut([ada, bo], 'a1 b1');
      await ada.tap('[data-square=b1]');
      await ada.sees('[data-refused]', '');
      await bo.act('Take back');
      await ada.press('Allow it');
      await bo.play('c1');
      await ada.browser.goto(await ada.browser.evaluate(() => location.href));
      await playOut([ada, bo], 'a2 b2 a3');
      await ada.sees('.status', 'You win');
      const winner = await bo.page.innerText('.player[data-seat=x] bdi');
      await ada.press('Review');
      await ada.sees('.note', `${winner} can now win`);
      await bo.act('Rematch');
      await ada.press('Rematch');
      await ada.sees('.status', "Bo's turn");
    });

    test('after an outage of many retries, a lost move is sent within seconds', async (context) => {
      const relay = await world.relay(context);
      const bo = await gameWithBo(relay.url);
      const lost = relay.swallow('up');
      await ada.tap('[data-square=b2]');
      await lost;
      relay.cut();
      await ada.sees('.status', 'Reconnecting');
      // Each key is a retry. After this many failed WebSockets, Firefox would hold the next one back.
      for (let retries = 0; retries < 20; retries++) await ada.browser.key('k');
      relay.mend();
      const mendedAt = Date.now();
      await bo.sees('.status', 'played b2');
      assert.ok(Date.now() - mendedAt < 10_000);
    });

    test('the picker, the keyboard, two on one device, and a board that is square and in view', async () => {
      await ada.browser.goto(world.server.url);
      await ada.tap('.chosen-game');
      await ada.tap('input[value=gomoku]');
      await ada.press('Done');
      await ada.press('Two on this device');
      await ada.play('h8');
      for (const key of ['ArrowUp', 'ArrowLeft', 'Enter']) await ada.browser.key(key);
      await ada.sees('.status', 'played g9');
      const fits = () => {
        const { width, height, right, bottom } = document.querySelector('.board').getBoundingClientRect();
        return width > 240 && Math.abs(width - height) < 1 && right <= innerWidth && bottom <= innerHeight;
      };
      assert.ok(await ada.browser.evaluate(fits));
    });

    test("linking takes on another device's player", async () => {
      const cy = await world.visitor(`${world.server.url}#devices`, { stored: savedAs('Cy') });
      await cy.press('Use on another device');
      await ada.browser.goto(await cy.page.innerText('.link'));
      await ada.press('Link this device');
      await ada.sees('h1', 'You are Cy here too');
    });
  });
}
