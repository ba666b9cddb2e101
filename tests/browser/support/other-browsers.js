// Firefox and WebKit as Debian ships them. Playwright drives only its own builds of those, so each is driven by its
// standard protocol, behind the few operations that the tests need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { freePort, onPath, stopProcess, temporaryFolder, until, untilItAnswers } from './server.js';
import { GUARDED } from './visitor.js';

export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    extraPrefsFirefox: { 'network.proxy.type': 0 },
  });
  // The first tab leaves focus in the address bar, so its page would get no focus events.
  const page = await browser.newPage();
  await page.bringToFront();
  return new Person({
    goto: (url) => page.goto(url),
    evaluate: (action, ...args) => page.evaluate(action, ...args),
    click: (x, y) => page.mouse.click(x, y),
    key: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  });
}

const WEBDRIVER_KEYS = { Enter: '\ue007', Escape: '\ue00c', ArrowLeft: '\ue012', ArrowUp: '\ue013' };

export async function launchWebKit() {
  const screen = spawn(onPath('Xvfb'), ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: temporaryFolder(), DISPLAY: `:${String(display).trim()}` };
  const driver = spawn(onPath('WebKitWebDriver'), [`--port=${port}`], {
    env: { ...env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
    stdio: 'ignore',
  });
  const stop = () => Promise.all([stopProcess(driver), stopProcess(screen)]);

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await untilItAnswers(`http://127.0.0.1:${port}/status`);
    const { sessionId: id } = await call('POST', '', { capabilities: {} });
    const perform = (source) => call('POST', `/${id}/actions`, { actions: [source] });
    return new Person({
      goto: (url) => call('POST', `/${id}/url`, { url }),
      evaluate: (action, ...args) =>
        call('POST', `/${id}/execute/sync`, { script: `return (${action})(...arguments)`, args }),
      click(x, y) {
        const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
        return perform({ type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', x, y }, ...presses] });
      },
      key(key) {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
        return perform({ type: 'key', id: 'keyboard', actions });
      },
      screenshot: () => call('GET', `/${id}/screenshot`),
      close: () => call('DELETE', `/${id}`).finally(stop),
    });
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Runs in the browser: the middle of a control that is ready for a tap. */
function placeOf(selector, text, guarded) {
  const within = document.querySelector('dialog[open]') ?? document;
  const target = [...within.querySelectorAll(selector)].find(
    (each) => each.offsetWidth && !each.matches(guarded) && (!text || each.textContent === text),
  );
  if (!target) return null;
  target.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = target.getBoundingClientRect();
  window.wasTapTaken = false;
  target.addEventListener('click', () => (window.wasTapTaken = true), { once: true });
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** A person using the page, with a real mouse and keyboard. */
class Person {
  constructor(browser) {
    this.browser = browser;
  }

  async tap(selector, text = '') {
    await until(`a tap on ${selector} ${text}`, async () => {
      const place = await this.browser.evaluate(placeOf, selector, text, GUARDED);
      if (!place) return false;
      await this.browser.click(...place);
      return this.browser.evaluate(() => window.wasTapTaken !== false);
    });
  }

  press(label) {
    return this.tap('.button', label);
  }

  async play(square) {
    await this.tap(`[data-square="${square}"]:not([aria-disabled])`);
    await this.sees(`[data-square="${square}"][data-mark]:not([data-pending])`, '');
  }

  async sees(selector, text) {
    const isShown = (selector, text) =>
      [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text));
    await until(`${selector} to show ${text}`, () => this.browser.evaluate(isShown, selector, text));
  }
}
