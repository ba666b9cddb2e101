// Home: unfinished games, and every way to start one.
import { amendHistory, currentEntry, navigate, redirect } from '../address.js';
import { choose, chosen } from '../games/choice.js';
import { pictureOf } from '../games/picture.js';
import { owner, usualPair } from '../identity/people.js';
import { takeSuggestion } from '../identity/suggestion.js';
import { WhoAmI } from '../identity/who-am-i.js';
import { variants } from '../net/api.js';
import { Connection } from '../net/connection.js';
import { createRoom } from '../net/create.js';
import { button, guard, showPending } from '../ui/controls.js';
import { element, setText, token } from '../ui/dom.js';
import { openRules, whenLoaded } from '../ui/lazy.js';
import { show } from '../ui/screen.js';
import { facts, timeControl } from '../ui/words.js';
import { joinForm } from './join-form.js';
import { unfinishedRows } from './unfinished.js';
/** @import { Who } from '../identity/people.js' */
/** @import { VariantInfo, Welcome } from '../net/protocol.js' */

/** @type {(signal: AbortSignal) => void} */
export const showHome = (signal) => new HomeScreen(signal).show();

class HomeScreen {
  #unfinished = element('div', { class: 'unfinished rows' });
  #whoAmI = new WhoAmI(() => redirect('./'));
  #problem = element('p', { class: 'problem', role: 'status' });
  #game = button('', () => this.#openPicker(), 'row chosen-game');
  #level = element('select', { 'aria-label': "Computer's level" });
  /** @type {VariantInfo[]} */
  #variants = [];
  /** @type {HTMLElement | undefined} */
  #anyone;
  #isCreating = false;
  #signal;
  #connection;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    this.#connection = this.#connect(owner(), (welcome) => this.#greet(welcome));
    this.#level.onchange = () => choose({ level: this.#level.value });
    this.#drawChoice();
    variants.then((all) => {
      this.#variants = all;
      this.#drawChoice();
    });
  }

  show() {
    const friend = button('Play a friend', () => this.#create(), 'primary large');
    const anyone = button('Play anyone', () => this.#seek(), 'large');
    const organise = button('Run an event', () => this.#openEventSetup());
    const computer = button('Computer', () => this.#create({ computer: this.#level.value }));
    const ways = element(
      'div',
      { class: 'ways' },
      element('div', { class: 'joined' }, computer, this.#level),
      element(
        'div',
        { class: 'side-by-side' },
        button('Two on this device', () => this.#create({ pair: usualPair() })),
        organise,
      ),
    );
    const links = element(
      'nav',
      {},
      button('Rules', openRules, 'quiet'),
      element('a', { class: 'button quiet', href: 'puzzle' }, 'Puzzles'),
      element('a', { class: 'button quiet', href: './#player=me' }, 'Your record'),
      element('a', { class: 'button quiet', href: './#devices' }, 'Devices'),
    );
    this.#anyone = anyone;
    const suggestion = takeSuggestion();
    // Unfinished games arrive late. They have a place of their own, so that they move no button.
    const welcome = element('div', { class: 'welcome' }, this.#unfinished, hero());
    const start = element(
      'div',
      { class: 'start' },
      this.#whoAmI.element,
      this.#game,
      element('div', { class: 'side-by-side' }, friend, anyone),
      joinForm({ problem: this.#problem }),
      ways,
      links,
    );
    if (suggestion) start.prepend(suggestion);
    show('home', welcome, start);
    friend.focus({ preventScroll: true });
    const { create, againstComputer } = currentEntry();
    if (create && againstComputer) showPending(computer, this.#create({ computer: this.#level.value }));
    else if (create) showPending(friend, this.#create());
    amendHistory({ entry: {} });
  }

  /** @param {Who} who @param {(welcome: Welcome) => void} [onWelcome] */
  #connect(who, onWelcome) {
    let trouble = '';
    return Connection.readyOnWelcome(who, this.#signal, {
      greeted: (welcome) => {
        if (this.#problem.textContent === trouble) setText(this.#problem, '');
        onWelcome?.(welcome);
      },
      lost: ({ message }) => {
        // Why a request failed matters more than that the connection is still away.
        if (this.#problem.textContent && this.#problem.textContent !== trouble) return;
        trouble = message;
        setText(this.#problem, trouble);
      },
    });
  }

  /** @param {Welcome} welcome */
  #greet(welcome) {
    this.#anyone?.toggleAttribute('hidden', !welcome.features.includes('seek'));
    this.#whoAmI.draw();
    this.#unfinished.replaceChildren(...unfinishedRows(welcome));
    guard(this.#unfinished);
  }

  /** @param {{computer?: string, pair?: Who[]}} [against] */
  async #create({ computer, pair: [who, partner] = [this.#connection.who] } = {}) {
    if (this.#isCreating) return;
    this.#isCreating = true;
    const connection = who === this.#connection.who ? this.#connection : this.#connect(who);
    const { variant, clock, first } = chosen();
    const failure = await createRoom(connection, { variant, clock, first, computer }, partner);
    this.#isCreating = false;
    setText(this.#problem, failure?.message ?? '');
  }

  /** The room's own connection asks, so that an opponent never sees this player drop out and return. */
  #seek() {
    const { variant, clock } = chosen();
    navigate('./#anyone', { seek: { variant, clock } });
  }

  async #openEventSetup() {
    const setup = await whenLoaded(import('../event/setup.js'), this.#signal);
    setup?.openSetup(this.#connection, this.#variants);
  }

  async #openPicker() {
    const picker = await whenLoaded(import('../games/picker.js'), this.#signal);
    await picker?.showPicker(() => this.#drawChoice());
  }

  #drawChoice() {
    const { variant: id, clock, level, first } = chosen();
    const variant = this.#variants.find((each) => each.id === id);
    const levels = variant?.levels ?? [level];
    this.#level.replaceChildren(...levels.map((each) => new Option(each)));
    this.#level.value = levels.includes(level) ? level : levels[levels.length - 1];
    const words = element(
      'span',
      {},
      element('strong', {}, variant?.name ?? id),
      element('small', {}, facts(clock ? timeControl(clock) : 'No clock', first === 'o' && 'You go second')),
    );
    this.#game.replaceChildren(pictureOf(id), words, element('small', {}, 'Change'));
  }
}

function hero() {
  const ages = [token('o', { 'data-leaving': '' }), token('x', { 'data-age': '1' }), token('o')];
  return element(
    'div',
    { class: 'hero' },
    element('div', {}, ...ages),
    element('h1', {}, 'noughts'),
    element('p', {}, 'Three pieces each. The oldest leaves. No draws.'),
  );
}
