// Chromium, and a person using the page in it.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { PATIENCE_MS, Server, onPath, until } from './server.js';

/** Resolves to loopback in the browser, which treats it as any plain-HTTP site on a network. */
export const LAN_HOST = 'noughts.test';
export const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
  });
}

/** One server and one browser for a file of tests. A script error or a breach of the CSP fails the test. */
export function setUp(...serverFlags) {
  const world = {
    contexts: [],
    faults: [],
    /** Someone with a browser profile of their own. `prepare` gets that profile before the page loads. */
    async visitor(url = world.server.url, { prepare, ...options } = {}) {
      const context = await world.browser.newContext({ ...PHONE, reducedMotion: 'reduce', ...options });
      world.contexts.push(context);
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('weberror', (fault) => world.faults.push(fault.error().stack));
      context.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && world.faults.push(line.text()));
      await prepare?.(context);
      return Visitor.open(context, url);
    },
    /** Ada (X) and Bo (O), at the board. */
    async pair({ hostUrl, guestOptions, hostOptions, ...choices } = {}) {
      const ada = await world.visitor(hostUrl, hostOptions);
      const code = await ada.create(choices);
      await ada.rename('Ada');
      const bo = await world.visitor(`${world.server.url}r/${code}`, guestOptions);
      await bo.rename('Bo');
      await Promise.all([ada.sees('.players', 'Bo'), bo.sees('.players', 'Ada')]);
      return { ada, bo, code };
    },
  };
  before(async () => {
    world.server = await Server.start(...serverFlags);
    world.browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(world.contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(world.faults.splice(0), []);
  });
  after(() => Promise.all([world.browser?.close(), world.server?.stop()]));
  return world;
}

export class Visitor {
  static async open(context, url) {
    const page = await context.newPage();
    await page.goto(url);
    return new Visitor(page);
  }

  constructor(page) {
    this.page = page;
  }

  newTab(url = this.page.url()) {
    return Visitor.open(this.page.context(), url);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Presses a button after a game, again if need be: the page ignores the first half second. */
  async pressAfterGame(name) {
    const button = await this.button(name).elementHandle();
    const pressUntilGone = (target) => !target.checkVisibility() || target.click();
    await this.page.waitForFunction(pressUntilGone, button, { polling: 250 });
  }

  square(name, condition = '') {
    return this.page.locator(`[data-square="${name}"]${condition}`);
  }

  /** The names of the squares that match a selector, sorted. */
  squares(selector) {
    return this.page.$$eval(`.square${selector}`, (squares) => squares.map(({ dataset }) => dataset.square).sort());
  }

  async sees(selector, text) {
    await this.page
      .locator(selector)
      .filter({ hasText: text })
      .first()
      .waitFor()
      .catch(async (cause) => {
        throw new Error(`${selector} never showed ${text}. The page says:\n${await this.page.innerText('body')}`, {
          cause,
        });
      });
  }

  hears(text) {
    return this.sees('#announcer p', text);
  }

  focused() {
    return this.page.evaluate(() => document.activeElement.dataset.square ?? document.activeElement.textContent);
  }

  /** Larger than the viewport if the page scrolls. */
  pageSize() {
    return this.page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  }

  /** From home; returns the room's code. */
  async create({ variant, clock, level, button = level ? 'Computer' : 'Play a friend' } = {}) {
    if (variant || clock) await this.page.getByText('Options').click();
    if (variant) await this.page.locator('.options select').first().selectOption(variant);
    if (clock) await this.page.locator('.options select').last().selectOption({ label: clock });
    if (level) await this.page.getByLabel("Computer's level").selectOption(level);
    await this.press(button);
    await this.page.locator('.players').waitFor();
    return this.page.url().slice(-6);
  }

  async rename(name, mark = '') {
    const field = this.page.getByRole('textbox', { name: `Your name, playing ${mark}` });
    await field.fill(name);
    await field.press('Enter');
    await until('the name to be saved', () =>
      this.page.evaluate(
        (name) => [...Object.values(localStorage), JSON.stringify(history.state)].join().includes(JSON.stringify(name)),
        name,
      ),
    );
  }

  /** Waits for the turn, plays, and waits for the server to confirm it. */
  async play(square) {
    await this.square(square, ':not([aria-disabled])').click();
    await this.square(square, '[data-mark]:not([data-pending])').waitFor();
  }

  /** Clicks a square even if it is shown as closed. */
  tryToPlay(square) {
    return this.square(square).click({ force: true });
  }
}

/** The players take turns, the first one first. */
export async function playOut(players, moves) {
  for (const [ply, move] of moves.split(' ').entries()) await players[ply % players.length].play(move);
}
