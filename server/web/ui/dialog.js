// Dialogs, for what a player opens on purpose. Nothing that an opponent does opens one.
import { button, guard } from './controls.js';
import { element, find } from './dom.js';

/** @param {string} title @param {(Node | string)[]} children */
export function openDialog(title, ...children) {
  const close = cancelButton('Close', 'quiet');
  const heading = element('div', { class: 'heading' }, element('h1', {}, title), close);
  const dialog = element('dialog', { 'aria-label': title }, element('div', {}, heading, ...children));
  dialog.onclose = () => dialog.remove();
  // The `close` event comes late, and a quick second tap would reach the screen beneath before it.
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog && !dialog.hasAttribute('data-kept-open')) dialog.close();
    if (!dialog.open) guard(find('main'));
  });
  dialog.addEventListener('cancel', (event) => {
    if (dialog.hasAttribute('data-kept-open')) event.preventDefault();
  });
  dialog.onkeydown = (event) => event.stopPropagation();
  document.body.appendChild(dialog).showModal();
  guard(dialog);
  return dialog;
}

/** @param {string} title @param {string} text @param {HTMLElement[]} choices */
export function openMessage(title, text, ...choices) {
  return openDialog(title, element('p', {}, text), ...choices);
}

/** A button that closes the dialog that it is in. */
export function cancelButton(label = 'Cancel', style = '') {
  const made = button(label, () => made.closest('dialog')?.close(), style);
  made.setAttribute('data-cancels', '');
  return made;
}

/** A signal that is aborted when the dialog closes. @param {HTMLDialogElement} dialog */
export function closingOf(dialog) {
  const closer = new AbortController();
  dialog.addEventListener('close', () => closer.abort());
  return closer.signal;
}

/** Withdraws the ways out of a dialog while it does something that closing it wouldn't stop.
 * @template Result @param {HTMLDialogElement} dialog @param {Promise<Result>} work */
export async function keepOpenDuring(dialog, work) {
  const keepOpen = (/** @type {boolean} */ isKept) => {
    dialog.toggleAttribute('data-kept-open', isKept);
    for (const control of dialog.querySelectorAll('[data-cancels]')) control.toggleAttribute('disabled', isKept);
  };
  keepOpen(true);
  try {
    return await work;
  } finally {
    keepOpen(false);
  }
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
