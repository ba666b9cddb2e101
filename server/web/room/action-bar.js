// The buttons under the board. A phone has room for a few, and reaches the rest through "More".
import { button, guard, showPending } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element, setAttribute, token } from '../ui/dom.js';

/**
 * @typedef {object} Action
 * @property {string} label It also tells one action from another.
 * @property {() => unknown} run
 * @property {string} [style]
 * @property {string} [mark] Shown in place of the label.
 * @property {boolean} [isPressed]
 * @property {boolean} [isDisabled]
 * @property {boolean} [isLocal] It sends nothing, and so works without a connection.
 */

export class ActionBar {
  /** @type {Action[]} */
  #actions = [];
  /** @type {Map<string, HTMLButtonElement>} Kept between redraws, with their focus and their pending look. */
  #buttons = new Map();
  #more = button('More', () => this.#openMore(), 'quiet more');
  element = element('div', { class: 'actions' });
  #isAllowed;
  #roomOnAPhone;

  /** @param {() => boolean} isAllowed Asked before any action runs. @param {number} roomOnAPhone In buttons. */
  constructor(isAllowed, roomOnAPhone = 4) {
    this.#roomOnAPhone = roomOnAPhone;
    this.#isAllowed = isAllowed;
  }

  /** @param {Action[]} actions The most useful first. */
  draw(actions) {
    const labels = (/** @type {Action[]} */ each) => each.map(({ label }) => label).join();
    const hasChanged = labels(actions) !== labels(this.#actions);
    this.#actions = actions;
    if (hasChanged) this.#rearrange();
    for (const { label, mark, isPressed, isDisabled = false } of actions) {
      const control = this.#buttons.get(label);
      control?.toggleAttribute('disabled', isDisabled);
      if (mark) control?.setAttribute('aria-pressed', String(isPressed));
    }
  }

  /** @param {string} label */
  focus(label) {
    this.#buttons.get(label)?.focus();
  }

  /** For a request that an action starts later, from a dialog. @param {string} label @param {Promise<unknown>} work */
  showPending(label, work) {
    const control = this.#buttons.get(label);
    showPending(control?.offsetParent ? control : this.#more, work);
  }

  get #overflow() {
    return this.#actions.length > this.#roomOnAPhone ? this.#actions.slice(this.#roomOnAPhone - 1) : [];
  }

  #rearrange() {
    const focused = document.activeElement;
    const overflow = this.#overflow;
    const buttons = this.#actions.map((action) => {
      const control = this.#buttons.get(action.label) ?? this.#addButton(action);
      control.className = `button ${action.style ?? 'quiet'}`;
      setAttribute(control, 'data-overflow', overflow.includes(action));
      return control;
    });
    this.element.replaceChildren(...buttons, ...(overflow.length ? [this.#more] : []));
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus({ preventScroll: true });
    guard(this.element);
  }

  /** @param {Action} action */
  #addButton({ label, mark }) {
    const control = button(mark ? '' : label, () => this.#run(label));
    if (mark) control.append(token(mark));
    if (mark) control.setAttribute('aria-label', label);
    this.#buttons.set(label, control);
    return control;
  }

  /** The action may have stopped applying since its button was drawn. @param {string} label */
  #run(label) {
    const action = this.#actions.find((each) => each.label === label);
    return (action?.isLocal || this.#isAllowed()) && action?.run();
  }

  #openMore() {
    const choices = this.#overflow.map(({ label }) =>
      button(label, () => {
        dialog.close();
        showPending(this.#more, this.#run(label));
      }),
    );
    const dialog = openDialog('More', element('div', { class: 'rows' }, ...choices));
  }
}
