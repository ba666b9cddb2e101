// The rules and tips, in a dialog so that reading them doesn't leave a game.
import { variants } from '../net/api.js';
import { button, element, token } from '../ui/dom.js';

const INFINITE = [
  'Three in a row wins.',
  'You have three pieces: a fourth removes your oldest.',
  "You can't repeat a position. With no move, you lose.",
];
const TIPS = [
  'Open on an edge: it wins soonest with best play.',
  "A faded piece can't be part of its owner's next line.",
  "Aim two pieces at your opponent's faded one. It must leave, and they can't refill its square.",
];
const KEYS = [
  'Arrows move, Enter or Space places, Esc closes.',
  'X and O choose the mark in Crazy.',
  'In a replay, Left and Right step; Home and End jump. W3 is short for "wins in 3".',
];

/** @type {(lines: string[]) => HTMLElement} */
const list = (lines) => element('ul', {}, ...lines.map((line) => element('li', {}, line)));

/** @type {(variant?: import('../net/wire.js').Variant) => HTMLElement} */
export const rulesInBrief = (variant) => list(variant?.id === 'infinite' ? INFINITE : variant ? [variant.goal] : []);

export function openRules() {
  /** @type {(sample: HTMLElement, text: string) => HTMLElement} */
  const legend = (sample, text) => element('p', { class: 'legend' }, sample, text);
  const games = element('dl');
  const dialog = element('dialog', { 'aria-label': 'Rules' });
  dialog.append(
    element('div', { class: 'heading' }, element('h1', {}, 'Rules'), button('Close', () => dialog.close())),
    list(INFINITE),
    legend(token('x', { 'data-age': '1' }), 'Pieces thin as they age. Number 1 is the oldest.'),
    legend(token('x', { 'data-leaving': '' }),
      "Faded, with a dot: it leaves on its owner's next move, which must go elsewhere."),
    legend(token('', { 'data-locked': '' }), 'Locked: it would repeat a position, or Renju forbids it.'),
    element('h2', {}, 'Tips'), list(TIPS),
    element('h2', {}, 'Keys'), list(KEYS),
    element('h2', {}, 'All the games'), games);
  variants.then((all) => {
    for (const { name, goal } of all) games.append(element('dt', {}, name), element('dd', {}, goal));
  });
  dialog.onclose = () => dialog.remove();
  dialog.onkeydown = (event) => event.stopPropagation();
  document.body.appendChild(dialog).showModal();
}
