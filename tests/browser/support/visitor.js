// A person using the page.

/** The page ignores a tap on these. */
export const GUARDED = '[data-guarded], [data-guarded] *, [aria-busy], [aria-busy] *';

/** Runs in the browser, before the page. */
function noteIgnoredTaps(guarded) {
  addEventListener('click', ({ target }) => (window.wasTapIgnored = target.matches(guarded)), true);
}

/** Runs in the browser. */
function untilUnguarded(target, guarded) {
  return new Promise((resolve) => {
    const check = () => target.matches(guarded) || resolve(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(document.body, { subtree: true, attributeFilter: ['data-guarded', 'aria-busy'] });
    check();
  });
}

export class Visitor {
  static async open(context, url, language) {
    const page = await context.newPage();
    await page.addInitScript(noteIgnoredTaps, GUARDED);
    await page.goto(url);
    return new this(page, language);
  }

  constructor(page) {
    this.page = page;
  }

  newTab(url = this.page.url()) {
    return Visitor.open(this.page.context(), url);
  }

  /** What to look for, given a control's whole label. A visitor who reads another language translates it. */
  label(name) {
    return name;
  }

  /** The same, for a part of a sentence. */
  phrase(text) {
    return text;
  }

  /** A button or a link; in a dialog, if one is open. */
  button(name) {
    const options = { name: this.label(name), exact: true };
    const reachable = this.page.locator('dialog *, body:not(:has(dialog[open])) *');
    return this.page.getByRole('button', options).or(this.page.getByRole('link', options)).and(reachable);
  }

  /** Waits until the page would take a tap on it. */
  async ready(target) {
    // Playwright looks only twice a second, so an observer in the page usually ends the wait sooner.
    const observed = target.evaluate(untilUnguarded, GUARDED).catch(() => {});
    const unguarded = () => target.and(this.page.locator(`:not(${GUARDED})`)).waitFor();
    await Promise.race([observed, unguarded()]);
    await unguarded();
    return target;
  }

  /** As a person does, it waits a moment for a control that has just appeared, and tries again if it was too quick. */
  async tap(target, { how = 'click' } = {}) {
    const wasIgnored = () => this.page.evaluate(() => window.wasTapIgnored).catch(() => false);
    do await (await this.ready(target))[how]({ force: how === 'click' && (await target.isDisabled()) });
    while (await wasIgnored());
  }

  press(name) {
    return this.tap(this.button(name));
  }

  /** Presses one of a room's actions, wherever the screen has put it. */
  async act(name) {
    const label = this.label(name);
    const hasText = typeof label === 'string' ? new RegExp(`^${label}$`) : label;
    const action = this.page.locator('.actions button').filter({ hasText });
    await action.waitFor({ state: 'attached' });
    if (await action.isHidden()) await this.press('More');
    await this.press(name);
  }

  /** Every action on offer, with those behind "More". */
  actions() {
    return this.page.locator('.actions button:not(.more)').allTextContents();
  }

  /** Two taps at one place, the second as soon as `broughtUp` is there. Timers are held still meanwhile, so the
   * second is within the half second however slow the machine. */
  async doubleTap(target, broughtUp, secondTarget = target) {
    await this.ready(target);
    await target.scrollIntoViewIfNeeded();
    const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const place = centre(await target.boundingBox());
    await this.holdTimers();
    await this.page.mouse.click(...place);
    await broughtUp();
    await this.page.mouse.click(...(secondTarget === target ? place : centre(await secondTarget.boundingBox())));
    await this.releaseTimers();
  }

  /** Timers that are set from now on don't start until `releaseTimers`. */
  holdTimers() {
    return this.page.evaluate(() => {
      const { setTimeout, clearTimeout } = window;
      const held = new Map();
      let id = 0;
      window.setTimeout = (...timer) => held.set(--id, timer) && id;
      window.clearTimeout = (timer) => held.delete(timer) || clearTimeout(timer);
      window.releaseTimers = () => {
        const started = new Map([...held].map(([timer, args]) => [timer, setTimeout(...args)]));
        window.setTimeout = setTimeout;
        window.clearTimeout = (timer) => clearTimeout(started.get(timer) ?? timer);
      };
    });
  }

  releaseTimers() {
    return this.page.evaluate(() => window.releaseTimers());
  }

  square(name, condition = '') {
    return this.page.locator(`[data-square="${name}"]${condition}`);
  }

  /** The names of the squares that match a selector, sorted. */
  squares(selector) {
    return this.page.$$eval(`.square${selector}`, (squares) => squares.map(({ dataset }) => dataset.square).sort());
  }

  async sees(selector, text) {
    try {
      await this.page
        .locator(selector)
        .filter({ hasText: this.phrase(text) })
        .first()
        .waitFor();
    } catch (cause) {
      const shown = await this.page.innerText('body');
      throw new Error(`${selector} never showed ${text}. The page says:\n${shown}`, { cause });
    }
  }

  /** Waits until the text is in sight anywhere on the page. */
  async reads(text) {
    try {
      await this.page.locator('main, dialog').getByText(this.phrase(text)).filter({ visible: true }).first().waitFor();
    } catch (cause) {
      throw new Error(`${text} never showed. The page says:\n${await this.page.innerText('body')}`, { cause });
    }
  }

  /** Waits until Home says who is playing. */
  isPlayingAs(name) {
    return this.page.getByRole('link', { name: new RegExp(`^Playing as\\s+${name}$`) }).waitFor();
  }

  /** From Home, becomes a person who is new to this device. */
  async startAs(name) {
    await this.press('I am someone else');
    await this.page.getByRole('textbox', { name: 'Name' }).fill(name);
    await this.press('Start');
    await this.isPlayingAs(name);
  }

  /** From Home, becomes a person who is kept on this device. */
  async switchTo(name) {
    await this.press('I am someone else');
    await this.press(`Play as ${name}`);
    await this.isPlayingAs(name);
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

  stored() {
    return this.page.evaluate(() => JSON.parse(Object.values(localStorage)[0] ?? '{}'));
  }

  goHome() {
    return this.tap(this.page.locator('.brand'));
  }

  /** On Home, in the picker. */
  async pick(variant) {
    await this.tap(this.page.locator('.chosen-game'));
    await this.tap(this.page.locator(`input[value="${variant}"]`));
    await this.press('Done');
  }

  /** From Home; returns the room's code. */
  async create(button = 'Play a friend') {
    await this.press(button);
    await this.page.locator('.players').waitFor();
    return this.page.url().slice(-6);
  }

  async playComputer(level = 'easy') {
    await this.page.getByLabel(this.label("Computer's level")).selectOption(level);
    return this.create('Computer');
  }

  /** Types into Home's field, and presses its button. */
  async join(text) {
    await this.page.getByRole('textbox').fill(text);
    await this.tap(this.page.locator('form button'));
  }

  /** Leaves the dialog open if the name is refused. */
  async tryName(name, mark = '') {
    await this.tap(this.page.getByRole('button', { name: this.phrase(`Change your name, playing ${mark}`) }));
    await this.page.getByRole('textbox').fill(name);
    await this.press('Save');
  }

  /** Gives the same person a new name, and says so if the page asks. */
  async rename(name, mark) {
    await this.tryName(name, mark);
    const asked = this.button('A new name');
    await asked.or(this.page.locator('body:not(:has(dialog))')).waitFor();
    if (await asked.isVisible()) await this.tap(asked);
    await this.page.locator('dialog').waitFor({ state: 'detached' });
    await this.sees('.players', name);
  }

  /** Waits for the turn, plays, and waits for the server to confirm it. */
  async play(square) {
    await this.tap(this.square(square, ':not([aria-disabled])'));
    await this.square(square, '[data-mark]:not([data-pending])').waitFor();
  }

  /** Clicks a square even if it is shown as closed. */
  tryToPlay(square) {
    return this.tap(this.square(square));
  }

  async resign() {
    await this.act('Resign');
    await this.press('Yes, resign');
    await this.sees('.status', 'resigned');
  }
}

/** The players take turns, the first one first. */
export async function playOut(players, moves) {
  for (const [ply, move] of moves.split(' ').entries()) await players[ply % players.length].play(move);
}
