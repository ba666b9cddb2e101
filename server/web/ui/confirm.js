// Requests that are made from a dialog. Closing the dialog either stops the request for good, or isn't offered.
import { CANCELLED } from '../net/refusals.js';
import { button } from './controls.js';
import { cancelButton, keepOpenDuring, openMessage } from './dialog.js';
import { element, setText } from './dom.js';
/** @import { Outbox } from '../net/outbox.js' */
/** @import { Refusal } from '../net/refusals.js' */

/** @typedef {() => Promise<Refusal | undefined>} Send Makes a request, and resolves to its failure, if any. */

/**
 * Calls `send` once the server is known to be listening, unless the dialog has been closed by then. From that moment
 * the request can't be called back, so the dialog stays open until it is answered. Resolves to the failure, if any.
 * @param {HTMLDialogElement} dialog @param {Pick<Outbox, 'reachServer'>} outbox @param {Send} send
 */
export async function sendFrom(dialog, outbox, send) {
  const unreachable = await outbox.reachServer();
  if (!dialog.open) return CANCELLED;
  return unreachable ?? keepOpenDuring(dialog, send());
}

/**
 * @typedef {object} Confirmation
 * @property {string} title
 * @property {string} cost What agreeing will do.
 * @property {string} yes The label of the button that agrees.
 * @property {Pick<Outbox, 'reachServer'>} outbox The one that `send` uses.
 * @property {Send} send
 * @property {() => void} [onDone] Called after the request has succeeded and the dialog has closed.
 */

/** Asks before a costly request. @param {Confirmation} confirmation */
export function confirmRequest({ title, cost, yes, outbox, send, onDone }) {
  const problem = element('p', { class: 'problem', role: 'status' });
  async function agree() {
    setText(problem, '');
    const failure = await sendFrom(dialog, outbox, send);
    if (failure) return setText(problem, failure.message);
    dialog.close();
    onDone?.();
  }
  const dialog = openMessage(title, cost, button(yes, agree, 'danger'), cancelButton(), problem);
}
