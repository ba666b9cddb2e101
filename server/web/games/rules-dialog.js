// The rules of the game on screen, in a dialog so that reading them doesn't leave it.
import { variants } from '../net/api.js';
import { openDialog } from '../ui/dialog.js';
import { element, list, token } from '../ui/dom.js';
import { presentationOf } from './catalogue.js';
import { chosen } from './choice.js';
import { pictureOf } from './picture.js';
import { rulesOf } from './rules-text.js';
/** @import { VariantInfo } from '../net/protocol.js' */

const INFINITE_TIPS = [
  'Open on an edge: it wins soonest with best play.',
  "A faded piece can't be part of its owner's next line.",
  "Aim two pieces at your opponent's faded one. It must leave, and they can't refill its square.",
];
const KEYS = [
  'Arrows move, Enter or Space places, Esc closes.',
  'In a replay, Left and Right step; Home and End jump.',
];

/** @type {(sample: Element, text: string) => HTMLElement} */
const legend = (sample, text) => element('p', { class: 'legend' }, sample, text);

export async function showRules() {
  const all = await variants;
  const id = document.body.dataset.game ?? chosen().variant;
  const variant = all.find((each) => each.id === id) ?? all[0];
  openDialog(
    `Rules: ${variant.name}`,
    list(rulesOf(variant)),
    ...detailsOf(variant),
    element('h2', {}, 'Keys'),
    list(KEYS),
  );
}

/** What this game's board shows, and how to play on it. @param {VariantInfo} variant */
function detailsOf({ id, layers, passes, size, chooses_mark: choosesMark }) {
  const { diagonals, hasRoles } = presentationOf(id);
  if (id === 'infinite') {
    return [
      legend(token('x', { 'data-age': '1' }), 'Pieces thin as they age. Number 1 is the oldest.'),
      legend(token('x', { 'data-leaving': '' }), "Faded, with a dot: it leaves on its owner's next move."),
      legend(token('', { 'data-locked': '' }), 'Locked: playing there would repeat a position.'),
      element('h2', {}, 'Tips'),
      list(INFINITE_TIPS),
    ];
  }
  const remarks = [
    hasRoles && 'The players swap aims each round. On a full board with no line, the second player wins.',
    diagonals && 'A diagonal that counts is drawn on the board.',
    choosesMark && 'Nobody owns a mark. Choose the one to place with the X and O buttons, or keys.',
    layers > 1 && 'The three boards are stacked. A line may run through one square of each, in order.',
    size >= 10 && 'With a finger or a stylus, the first tap aims and the second places.',
  ].filter(Boolean);
  return [
    ...(remarks.length ? [legend(pictureOf(id), remarks.join(' '))] : []),
    ...(passes ? [legend(token('', { 'data-locked': '' }), 'Locked: the first player may not play there.')] : []),
  ];
}
