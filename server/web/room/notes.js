// The line under the board. Each kind of note has its own slot, and the most important one that is filled is shown,
// so a lesser note never replaces a greater.
import { element, setText } from '../ui/dom.js';

/** From the most important. */
const KINDS = /** @type {const} */ ([
  'question', // Something to confirm.
  'blocked', // Why a tap did nothing.
  'problem', // A request that was refused or lost.
  'browsing', // The board shows an earlier move.
  'deadline', // In an event, the time left to make a first move.
  'reply', // What came of the player's own tap.
  'advice', // A hint, or the next level to try.
  'standing', // An offer, or a seat left empty.
  'next', // What follows this game, or this wait.
  'news', // What happened meanwhile.
  'goal',
]);

/** @typedef {(typeof KINDS)[number]} Kind */

export class Notes {
  element = element('p', { class: 'note' });
  /** @type {Partial<Record<Kind, string>>} */
  #slots = {};

  /** An empty text clears its slot. @param {Partial<Record<Kind, string>>} changes */
  set(changes) {
    Object.assign(this.#slots, changes);
    const kind = KINDS.find((each) => this.#slots[each]) ?? 'goal';
    setText(this.element, this.#slots[kind] ?? '');
    this.element.dataset.kind = kind;
  }
}
