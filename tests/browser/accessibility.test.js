// Keyboards, screen readers, contrast and motion.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, setUp } from './support/browser.js';
import { until } from './support/server.js';
import { tour } from './support/tour.js';

const world = setUp();
const KEYBOARD_ONLY = { ...DESKTOP, hasTouch: false };

function contrast(...colours) {
  const [lighter, darker] = colours
    .map((colour) => {
      const [red, green, blue] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    })
    .sort((one, another) => another - one);
  return lighter / darker;
}

test('axe finds nothing serious on any screen, light or dark, and none scrolls sideways', async () => {
  const findings = [];
  let screens = 0;
  await tour(
    world.server,
    (url) => world.visitor(url),
    async (screen, page) => {
      screens++;
      await page.evaluate(axe.source);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        // Only the colours differ in the dark.
        const options = { resultTypes: ['violations'], ...(colorScheme === 'dark' && { runOnly: 'color-contrast' }) };
        const { violations } = await page.evaluate((options) => window.axe.run(options), options);
        const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
        findings.push(...grave.map(({ id, nodes }) => `${screen}, ${colorScheme}: ${id} at ${nodes[0].target}`));
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, screen);
    },
  );
  assert.ok(screens > 10);
  assert.deepEqual(findings, []);
});

test('a whole game and a rematch by keyboard alone, with each event spoken once', async () => {
  const ada = await world.visitor(world.server.url, KEYBOARD_ONLY);
  const type = async (keys) => {
    for (const key of keys.split(' ')) await ada.page.keyboard.press(key);
  };
  assert.equal(await ada.focused(), 'Play a friend');
  await type('Enter');
  await ada.sees('.status', 'Waiting');
  await ada.page.evaluate(() => {
    window.spoken = [];
    const record = (changes) =>
      changes.forEach(({ addedNodes }) => addedNodes.forEach((node) => window.spoken.push(node.textContent)));
    new MutationObserver(record).observe(document.querySelector('[aria-live]'), { childList: true });
  });
  const bo = await world.visitor(ada.page.url());
  await ada.hears('joined');
  await bo.rename('Bo');
  assert.equal(await ada.focused(), 'b2');

  const turns = [
    ['Enter', 'a3'],
    ['ArrowLeft ArrowLeft ArrowDown ArrowDown Space', 'c3'],
    ['ArrowRight Enter', 'a2'],
    ['ArrowRight ArrowRight ArrowUp Enter', 'b2'],
  ];
  for (const [keys, reply] of turns) {
    await type(keys);
    await bo.play(reply);
    await ada.hears(`Bo played ${reply}`);
  }
  assert.equal(await ada.square('a1').getAttribute('aria-label'), 'a1, your X, leaves next');
  assert.equal(await ada.page.locator('.square[tabindex="0"]').count(), 1);
  await type('Tab Enter');
  assert.equal(await ada.focused(), 'Keep playing');
  await type('Escape');
  assert.equal(await ada.focused(), 'c2');
  await type('ArrowDown Enter');
  await bo.play('a3');
  await ada.hears('Bo played a3; c3');
  await type('ArrowUp ArrowUp Enter');
  await ada.hears('Guest wins');
  assert.deepEqual(await ada.page.evaluate(() => window.spoken), [
    'Player O joined. Round 1. You are X. Your turn.',
    "You played b2. Bo's turn.",
    'Bo played a3. Your turn.',
    "You played a1. Bo's turn.",
    'Bo played c3. Your turn.',
    "You played b1. Bo's turn.",
    'Bo played a2. Your turn.',
    "You played c2; b2 is free. Bo's turn.",
    'Bo played b2; a3 is free. Your turn.',
    'Resign? Bo wins this game.',
    "You played c1; a1 is free. Bo's turn.",
    'Bo played a3; c3 is free. Your turn.',
    'You played c3; b1 is free. Guest wins: c1 c2 c3.',
  ]);

  await bo.pressAfterGame('Rematch');
  await ada.hears('Bo wants a rematch');
  await type('Tab');
  await until('the rematch', async () => (await ada.focused()) === 'c3' || type('Enter'));
  await ada.sees('#caption', 'Round 2');
});

test('faded pieces keep a contrast of 3:1, controls are 44 px, and motion is brief or absent', async () => {
  const both = await world.visitor();
  await both.create({ button: 'Two on this device' });
  for (const square of ['b2', 'a1', 'c3', 'a3', 'a2', 'c2']) await both.play(square);
  for (const colorScheme of ['light', 'dark']) {
    await both.page.emulateMedia({ colorScheme });
    const pairs = await both.page.$$eval('.square[data-leaving]', (squares) =>
      squares.map((square) => [
        getComputedStyle(square.querySelector(`.${square.dataset.mark}`)).stroke,
        getComputedStyle(square).backgroundColor,
      ]),
    );
    assert.equal(pairs.length, 2);
    for (const pair of pairs) assert.ok(contrast(...pair) >= 3, `${colorScheme}: ${pair}`);
  }
  const sides = await both.page.$$eval('button:not([hidden]), a, label', (all) =>
    all.flatMap((each) => [each.offsetWidth, each.offsetHeight]),
  );
  assert.ok(Math.min(...sides) >= 44);

  const longestTransition = () =>
    both.page.$$eval('*', (all) =>
      Math.max(...all.flatMap((each) => getComputedStyle(each).transitionDuration.split(',').map(parseFloat))),
    );
  assert.equal(await longestTransition(), 0);
  await both.page.emulateMedia({ reducedMotion: 'no-preference' });
  assert.equal(await longestTransition(), 0.15);
});
