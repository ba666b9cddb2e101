// A game's rules in a few lines.
/** @import { VariantInfo } from '../net/protocol.js' */

const INFINITE = [
  'Three in a row wins.',
  'You have three pieces: a fourth removes your oldest.',
  "You can't repeat a position. With no move, you lose.",
];

/** @param {VariantInfo} variant */
export function rulesOf({ id, goal, passes }) {
  if (id === 'infinite') return INFINITE;
  return passes ? [goal, 'Either player may pass. Two passes in a row draw.'] : [goal];
}
