// What this browser remembers of puzzles: how the day's went, and an endless run. Each game has its own of both.
import { load, save } from '../../app/storage';
import { presentationOf } from '../../games/presentation';
import type { Position, Puzzle } from '../../session/protocol';

export interface DayResult {
  seed: number;
  winsIn: number;
  misses: number;
  /** The last position, once the puzzle is solved. */
  solution?: Position;
}

export interface Run {
  /** It goes up one for a puzzle that is solved without a miss, and down one for any other. */
  step: number;
  streak: number;
  /** The longest streak. */
  best: number;
  /** The seed of the puzzle that is next. It is kept, so that a reload is no way past a hard one. */
  seed: number;
}

/** How many puzzles of one length are solved before the next length. */
const STEPS_A_LENGTH = 2;

const newSeed = () => Math.floor(Math.random() * 2 ** 32);

export function resultOf({ variant, seed, wins_in: winsIn }: Puzzle): DayResult | undefined {
  const result = load().dayPuzzles?.[variant];
  return result?.seed === seed && result.winsIn === winsIn ? result : undefined;
}

export function keepResult({ variant, seed, wins_in: winsIn }: Puzzle, misses: number, solution?: Position): void {
  save({ dayPuzzles: { ...load().dayPuzzles, [variant]: { seed, winsIn, misses, solution } } });
}

function keepRun(variant: string, run: Run): Run {
  save({ runs: { ...load().runs, [variant]: run } });
  return run;
}

export function runOf(variant: string): Run {
  const run = load().runs?.[variant];
  const isSound =
    run && [run.step, run.streak, run.best, run.seed].every((each) => Number.isSafeInteger(each) && each >= 0);
  return isSound ? run : keepRun(variant, { step: 0, streak: 0, best: 0, seed: newSeed() });
}

/** A win in one only opens the run. */
export const lengthOf = ({ step }: Run): number => 1 + Math.ceil(step / STEPS_A_LENGTH);

/** Trades the next puzzle for another of its length, at no cost. */
export const reseedRun = (variant: string): Run => keepRun(variant, { ...runOf(variant), seed: newSeed() });

/** Moves on to another puzzle. `isSolved` is for one that was solved without a miss. */
export function advanceRun(variant: string, isSolved: boolean): void {
  const before = runOf(variant);
  const topStep = ((presentationOf(variant).longestPuzzle ?? 1) - 1) * STEPS_A_LENGTH;
  const step = Math.max(0, Math.min(before.step + (isSolved ? 1 : -1), topStep));
  const streak = isSolved ? before.streak + 1 : 0;
  keepRun(variant, { step, streak, best: Math.max(before.best, streak), seed: newSeed() });
}
