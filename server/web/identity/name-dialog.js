// Typing a name over a player's. It may be the same person's new name, or somebody else, and a wrong guess would give
// one person's record to another. So where there is a record, the dialog asks.
import { sendFrom } from '../ui/confirm.js';
import { button, guard, oneFieldForm } from '../ui/controls.js';
import { cancelButton, openDialog } from '../ui/dialog.js';
import { element } from '../ui/dom.js';
import { sentences } from '../ui/words.js';
import { hasRecord } from './holdings.js';
import { nameOf, personNamed } from './people.js';
import { introduce } from './switching.js';
/** @import { Outbox } from '../net/outbox.js' */
/** @import { Refusal } from '../net/refusals.js' */
/** @import { Who } from './people.js' */

/**
 * `rename` and `handOver` resolve to their failure, if any.
 * @typedef {object} NameRequest
 * @property {Who} who The person whose name is typed over.
 * @property {Pick<Outbox, 'reachServer'>} outbox The one that `rename` uses.
 * @property {(name: string) => Promise<Refusal | undefined>} rename Gives `who` that name, which may be their own.
 * @property {(person: Who) => Promise<Refusal | undefined>} handOver Puts another person of this device in their place.
 * @property {string} [title]
 * @property {string} [intro] A sentence above the field.
 * @property {string} [verb] The label of the field's button.
 * @property {string} [here] The code of the room or event on screen, which by itself is no record.
 * @property {boolean} [alwaysAsks] Set when the person has something to lose even without a record.
 * @property {(name: string) => string} [consequence] What handing over to someone of that name will do here.
 * @property {Who[]} [shortcuts] People who are offered by a button, and whose typed name needs no question.
 */

/** @param {string} value */
export const nameField = (value) =>
  element('input', { value, 'aria-label': 'Name', required: '', autocomplete: 'off', dir: 'auto' });

/** @type {(request: NameRequest) => HTMLDialogElement} */
export const openNameDialog = (request) => new NameDialog(request).dialog;

class NameDialog {
  #request;
  #typing;
  #question = element('section', { hidden: '' });
  #field;
  /** @type {boolean | undefined} The player's answer, kept so that correcting a refused name doesn't ask again. */
  #isNewPerson;

  /** @param {NameRequest} request */
  constructor(request) {
    const { who, title = 'Your name', intro, verb = 'Save', shortcuts = [] } = request;
    this.#request = request;
    this.#field = nameField(nameOf(who));
    const form = oneFieldForm(this.#field, verb, (typed) => this.#submit(typed.trim()));
    const shortcut = (/** @type {Who} */ person) =>
      button(nameOf(person), () => {
        this.#field.value = nameOf(person);
        form.querySelector('button')?.click();
      });
    const chips = element('div', { class: 'chips' }, ...shortcuts.map(shortcut));
    this.#typing = element('section', {}, intro ? element('p', { class: 'aside' }, intro) : '', form, chips);
    this.dialog = openDialog(title, this.#typing, this.#question);
    this.#field.focus();
    this.#field.select();
  }

  /** Resolves to the failure, if any. @param {string} name */
  async #submit(name) {
    if (!name) return { message: 'Type a name.' };
    const send = await this.#interpret(name);
    const failure = await sendFrom(this.dialog, this.#request.outbox, send);
    if (!failure) this.dialog.close();
    return failure;
  }

  /** Works out what the name means, asking if need be, and resolves to the request that does it.
   * @param {string} name */
  async #interpret(name) {
    const { who, rename, handOver, shortcuts } = this.#request;
    if (name.toLowerCase() === nameOf(who).toLowerCase()) return () => rename(name);
    const known = personNamed(name);
    if (known) {
      if (!shortcuts?.includes(known)) await this.#askAboutKnown(nameOf(known));
      return () => handOver(known);
    }
    this.#isNewPerson ??= await this.#askIfNewPerson(name);
    if (!this.#isNewPerson) return () => rename(name);
    return async () => {
      const added = await introduce(name);
      return 'error' in added ? added : handOver(added.who);
    };
  }

  /** It resolves only if the player agrees. @param {string} name */
  #askAboutKnown(name) {
    const text = sentences(
      `${name} already plays on this device, with a record of their own.`,
      this.#request.consequence?.(name),
      `If you are another ${name}, add an initial to your name.`,
    );
    return this.#ask(text, [{ label: `Play as ${name}`, answer: true }]);
  }

  /** @param {string} name */
  async #askIfNewPerson(name) {
    const { who, here, alwaysAsks, consequence } = this.#request;
    if (!alwaysAsks && !(await hasRecord(who, here))) return false;
    const former = nameOf(who);
    const ifNewPerson = sentences(`${former} keeps their name and games.`, consequence?.(name));
    return this.#ask(`Is ${name} a new person, or a new name for ${former}?`, [
      { label: 'A new person', detail: ifNewPerson, answer: true },
      { label: 'A new name', detail: `${former} becomes ${name}, with the same record.`, answer: false },
    ]);
  }

  /** Shows a question in place of the field.
   * @param {string} text @param {{label: string, detail?: string, answer: boolean}[]} choices
   * @returns {Promise<boolean>} */
  #ask(text, choices) {
    return new Promise((resolve) => {
      const question = element('p', { tabindex: '-1' }, text);
      const controls = choices.flatMap(({ label, detail, answer }) => [
        button(label, () => {
          this.#show(this.#typing);
          this.#field.focus();
          resolve(answer);
        }),
        detail ? element('p', { class: 'aside' }, detail) : '',
      ]);
      this.#question.replaceChildren(question, ...controls, cancelButton());
      this.#show(this.#question);
      // Neither answer has the focus, so that a second Enter chooses nothing.
      question.focus();
    });
  }

  /** @param {HTMLElement} part */
  #show(part) {
    for (const each of [this.#typing, this.#question]) each.hidden = each !== part;
    guard(this.dialog);
  }
}
