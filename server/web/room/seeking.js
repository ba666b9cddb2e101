// Waiting to play anyone: what for, how long so far, and the ways out.
import { redirect } from '../address.js';
import { pictureOf } from '../games/picture.js';
import { variants } from '../net/api.js';
import { announce } from '../ui/attention.js';
import { element, setText } from '../ui/dom.js';
import { facts, minutes, timeControl } from '../ui/words.js';
/** @import { State } from '../net/protocol.js' */
/** @import { Action } from './action-bar.js' */

const OFFER_COMPUTER_AFTER_MS = 15_000;
const NOBODY = 'Nobody has come yet. Keep waiting, or play the computer.';

/** @param {State} state */
export function seekingCard({ variant, clock }) {
  const wanted = element('strong');
  variants.then((all) => {
    const name = all.find(({ id }) => id === variant)?.name ?? variant;
    setText(wanted, facts(name, clock ? timeControl(clock) : 'No clock'));
  });
  const how = 'You will meet the next person who picks the same game and clock. Keep this page open.';
  return element('div', { class: 'card' }, pictureOf(variant), wanted, element('p', { class: 'aside' }, how));
}

export class Search {
  #startedAt = Date.now();
  #isLong = false;
  #room;

  /** @param {{leave: (goOn: () => void) => unknown}} room */
  constructor(room) {
    this.#room = room;
  }

  notes() {
    const waitedMs = Date.now() - this.#startedAt;
    if (!this.#isLong && waitedMs >= OFFER_COMPUTER_AFTER_MS) {
      this.#isLong = true;
      announce(NOBODY);
    }
    return { next: this.#isLong ? NOBODY : `Waiting for ${minutes(waitedMs)}` };
  }

  /** Both replace this step of the history, or Back would seek again. @returns {Action[]} */
  actions() {
    const leaveFor = (entry = {}) => this.#room.leave(() => redirect('./', entry));
    const cancel = { label: 'Cancel', style: '', run: () => leaveFor() };
    const run = () => leaveFor({ create: true, againstComputer: true });
    return this.#isLong ? [cancel, { label: 'Play the computer', style: 'primary', run }] : [cancel];
  }
}
