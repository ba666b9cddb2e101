// A question under the board, asked before a costly request. "No" either stops the request for good, or isn't offered.
/** @import { Refusal } from '../net/refusals.js' */
/** @import { Action } from './action-bar.js' */

/** @typedef {{text: string, yes: string, no: string, run: () => Promise<unknown>}} Question */

/**
 * @typedef {object} Asker
 * @property {() => Promise<Refusal | undefined>} reachServer See `Outbox.reachServer`.
 * @property {(failure: Refusal) => void} failed
 * @property {() => void} changed The buttons need drawing again.
 */

export class OpenQuestion {
  isOpen = true;
  /** Once the request has left, nothing can call it back. */
  isSent = false;
  #question;
  #asker;
  #stopWaiting = () => {};

  /** @param {Question} question @param {Asker} asker */
  constructor(question, asker) {
    this.#question = question;
    this.#asker = asker;
  }

  get text() {
    return this.isOpen ? this.#question.text : '';
  }

  /** @returns {Action[] | undefined} */
  get actions() {
    if (!this.isOpen) return undefined;
    return [
      { label: this.#question.yes, style: 'primary', run: () => this.#agree() },
      { label: this.#question.no, style: '', isLocal: true, isDisabled: this.isSent, run: () => this.close() },
    ];
  }

  close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#stopWaiting();
    this.#asker.changed();
  }

  async #agree() {
    /** @type {Refusal | undefined} */
    const unreachable = await new Promise((resolve) => {
      this.#stopWaiting = () => resolve(undefined);
      this.#asker.reachServer().then(resolve);
    });
    if (!this.isOpen) return;
    if (unreachable) {
      this.#asker.failed(unreachable);
    } else {
      this.isSent = true;
      this.#asker.changed();
      await this.#question.run();
    }
    this.close();
  }
}
