// The row above a puzzle: its game, and the day's puzzle or the run.
import { navigate } from '../address.js';
import { presentationOf } from '../games/catalogue.js';
import { element, setAttribute } from '../ui/dom.js';
/** @import { VariantInfo } from '../net/protocol.js' */

/** `linked` is a puzzle that its address names in full. @typedef {'day' | 'run' | 'linked'} Mode */

/** @type {(variant: string, mode: Mode) => string} */
export const puzzlePath = (variant, mode) => `puzzle?variant=${variant}${mode === 'run' ? '&run' : ''}`;

/** @param {VariantInfo[]} known @param {string} variant @param {Mode} mode */
export function puzzleMenu(known, variant, mode) {
  const games = known.filter(({ id }) => presentationOf(id).longestPuzzle);
  const game = element('select', { 'aria-label': 'Game' }, ...games.map(({ id, name }) => new Option(name, id)));
  game.value = variant;
  game.onchange = () => navigate(puzzlePath(game.value, mode));
  const tab = (/** @type {string} */ label, /** @type {Mode} */ target) => {
    const link = element('a', { class: 'button', href: puzzlePath(variant, target) }, label);
    setAttribute(link, 'aria-current', target === mode && 'page');
    return link;
  };
  return element('div', { class: 'puzzle-menu' }, game, tab('Today', 'day'), tab('Run', 'run'));
}
