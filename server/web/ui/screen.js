// Replacing what the page shows.
import { guard } from './controls.js';
import { element, find, token } from './dom.js';

let hasBeenPressed = false;
addEventListener('click', () => (hasBeenPressed = true), { capture: true, once: true });

/** @param {string} name For the style sheet. @param {(Node | string)[]} children */
export function show(name, ...children) {
  document.body.dataset.screen = name;
  find('main').replaceChildren(...children);
  // The first screen follows no tap, so it can be used at once.
  if (hasBeenPressed) guard(find('main'));
}

/** @param {string} title @param {string} text @param {HTMLElement[]} choices */
export function showNotice(title, text, ...choices) {
  const heading = element('h1', { tabindex: '-1' }, title);
  const home = element('a', { class: 'button quiet', href: './' }, 'Home');
  show('notice', token('o', { 'data-leaving': '' }), heading, element('p', {}, text), ...choices, home);
  heading.focus();
}
