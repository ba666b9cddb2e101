// The endless run. Each game has its own, which this browser remembers.
import { presentationOf } from '../games/catalogue.js';
import { load, save } from '../storage.js';

/**
 * @typedef {object} Run
 * @property {number} step Up one for a puzzle solved without a miss, and down one for any other.
 * @property {number} streak
 * @property {number} best The longest streak.
 * @property {number} seed Of the puzzle that is next. It is kept, so that a reload is no way past a hard one.
 */

/** How many puzzles of one length are solved before the next length. */
const STEPS_A_LENGTH = 2;

const newSeed = () => Math.floor(Math.random() * 2 ** 32);

/** @param {string} variant @param {Run} run */
function keep(variant, run) {
  save({ runs: { ...load().runs, [variant]: run } });
  return run;
}

/** @param {string} variant @returns {Run} */
export function runOf(variant) {
  const run = load().runs?.[variant];
  const isSound = run && [run.step, run.streak, run.best, run.seed].every((n) => Number.isSafeInteger(n) && n >= 0);
  return isSound ? run : keep(variant, { step: 0, streak: 0, best: 0, seed: newSeed() });
}

/** A win in one only opens the run. @type {(run: Run) => number} */
export const lengthOf = ({ step }) => 1 + Math.ceil(step / STEPS_A_LENGTH);

/** Trades the next puzzle for another of its length, at no cost. @type {(variant: string) => Run} */
export const reseedRun = (variant) => keep(variant, { ...runOf(variant), seed: newSeed() });

/** Moves on to another puzzle. @param {string} variant @param {boolean} isSolved Without a miss. */
export function advanceRun(variant, isSolved) {
  const before = runOf(variant);
  const topStep = ((presentationOf(variant).longestPuzzle ?? 1) - 1) * STEPS_A_LENGTH;
  const step = Math.max(0, Math.min(before.step + (isSolved ? 1 : -1), topStep));
  const streak = isSolved ? before.streak + 1 : 0;
  keep(variant, { step, streak, best: Math.max(before.best, streak), seed: newSeed() });
}
