// Keyboards, screen readers, contrast and motion.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, PHONE, savedAs, setUp } from './support/browser.js';
import { whatIsCutOff } from './support/fit.js';
import { SIZES, tour } from './support/tour.js';
import { playOut } from './support/visitor.js';

const world = setUp();

function contrast(...colours) {
  const [lighter, darker] = colours
    .map((colour) => {
      const [red, green, blue] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    })
    .sort((one, another) => another - one);
  return lighter / darker;
}

async function seriousFindings(page, options) {
  const run = (options) => window.axe.run({ resultTypes: ['violations'], ...options });
  const { violations } = await page.evaluate(run, options);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
}

test('on every screen axe finds nothing serious, light or dark, and nothing is cut off at any size', async () => {
  const findings = [];
  let screens = 0;
  await tour(world.server, world.visitor, async (screen, page) => {
    screens++;
    const note = (where, faults) => findings.push(...faults.map((fault) => `${screen}, ${where}: ${fault}`));
    await page.evaluate(axe.source);
    note('light', await seriousFindings(page, {}));
    await page.emulateMedia({ colorScheme: 'dark' });
    for (const size of SIZES) {
      await page.setViewportSize(size);
      note(size.width, await page.evaluate(whatIsCutOff));
    }
    // Only the colours differ in the dark, and only the move list is new on a desktop.
    note('dark', await seriousFindings(page, { runOnly: ['color-contrast', 'list', 'scrollable-region-focusable'] }));
    await page.emulateMedia({ colorScheme: 'light' });
    await page.setViewportSize(PHONE.viewport);
  });
  assert.ok(screens > 20);
  assert.deepEqual(findings, []);
});

test('a whole game and a rematch by keyboard alone, with each event spoken once', async () => {
  const ada = await world.visitor(undefined, DESKTOP);
  const type = async (keys) => {
    for (const key of keys.split(' ')) {
      if (key === 'Enter' || key === 'Space') await ada.ready(ada.page.locator(':focus'));
      await ada.page.keyboard.press(key);
    }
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
  const bo = await world.visitor(ada.page.url(), { stored: savedAs('Bo') });
  await ada.hears('joined');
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
  await type('Tab Tab Tab Enter');
  assert.equal(await ada.focused(), 'Keep playing');
  await type('Escape');
  assert.equal(await ada.focused(), 'c2');
  await type('ArrowDown Enter');
  await bo.play('a3');
  await ada.hears('Bo played a3; c3');
  await type('ArrowUp ArrowUp Enter');
  await ada.hears('You win');
  assert.deepEqual(await ada.page.evaluate(() => window.spoken), [
    'Bo joined. Round 1. You are X. Your turn.',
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
    'You played c3; b1 is free. You win: c1 c2 c3.',
  ]);

  await bo.act('Rematch');
  await ada.hears('Bo wants a rematch');
  await type('Tab Enter');
  await ada.sees('#caption', 'Round 2');
  assert.equal(await ada.focused(), 'c3');
});

test('faded pieces keep a contrast of 3:1, controls are 44 px, and motion is brief or absent', async () => {
  const { both } = await world.sharedDevice();
  await playOut([both], 'b2 a1 c3 a3 a2 c2');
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
  const sides = await both.page.$$eval('button:visible, a', (all) =>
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
