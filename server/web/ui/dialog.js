// Dialogs, for what a player opens on purpose. Nothing that an opponent does opens one.
import { button, guard } from './controls.js';
import { element, find } from './dom.js';

/** @param {string} title @param {(Node | string)[]} children */
export function openDialog(title, ...children) {
  const close = button('Close', () => dialog.close(), 'quiet');
  const heading = element('div', { class: 'heading' }, element('h1', {}, title), close);
  const dialog = element('dialog', { 'aria-label': title }, element('div', {}, heading, ...children));
  dialog.onclose = () => dialog.remove();
  // The `close` event comes late, and a quick second tap would reach the screen beneath before it.
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog) dialog.close();
    if (!dialog.open) guard(find('main'));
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

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
