// Making events, and filling them with bots and visitors.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { Bot } from './bot.js';
import { LAN_HOST, savedAs } from './browser.js';

const PROJECTOR = { viewport: { width: 1280, height: 720 }, hasTouch: false };
/** A bot's turn, on which it does nothing. */
export const stall = () => undefined;

export function eventsIn(world) {
  /** An event with a bot for its organiser. */
  async function eventWith(context, options) {
    const organiser = await Bot.connect(context, world.server, 'Organiser');
    const { code } = await organiser.request({ type: 'create_event', variant: 'classic', pause_ms: 0, ...options });
    const manage = (action, player) => organiser.request({ type: 'manage_event', action, player });
    return { code, manage };
  }

  async function enterBots(context, code, names, turn) {
    const bots = [];
    for (const name of names) {
      bots.push(await Bot.connect(context, world.server, name, turn));
      await bots.at(-1).request({ type: 'join_event', code });
    }
    return bots;
  }

  async function entrant(name, code, options = {}, root = world.server.url) {
    const visitor = await world.visitor(`${root}e/${code}`, { stored: savedAs(name), ...options });
    await visitor.sees('.own', 'You are in');
    return visitor;
  }

  /** From Home, in the dialog. */
  async function organise(menus = {}) {
    const root = `http://${LAN_HOST}:${world.server.port}/`;
    const organiser = await world.visitor(root, { stored: savedAs('Ms Okafor'), ...PROJECTOR });
    await organiser.press('Run an event');
    for (const [label, value] of Object.entries(menus))
      await organiser.page.getByLabel(label, { exact: true }).selectOption(value);
    await organiser.press('Create event');
    await organiser.page.locator('.qr img').waitFor();
    return { organiser, code: organiser.page.url().slice(-6) };
  }

  return { eventWith, enterBots, entrant, organise };
}

/** Once both are at the board: the one whose turn it is, then the other. */
export async function inTurn(...players) {
  await Promise.all(players.map((player) => player.sees('.status', 'turn')));
  return (await players[0].page.innerText('.status')).includes('Your turn') ? players : players.reverse();
}

export async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id} at ${nodes[0].target}`),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
