// State, and how it reaches the screen. A screen is a function of its models, and any change to one redraws the page.
import { useLayoutEffect, useState } from 'preact/hooks';

let redrawPage = () => {};

/** The page's root calls this with its way of drawing itself again. */
export function redrawWith(redraw: () => void): void {
  redrawPage = redraw;
}

/** For state that is kept outside any model, such as in the browser's storage. */
export function noteChange(): void {
  redrawPage();
}

/** A model's public fields are read-only and change through `update` alone, so what is drawn can't go stale. */
export abstract class Model<Self> {
  protected update(changes: Partial<Self>): void {
    Object.assign(this, changes);
    redrawPage();
  }
}

/** Makes a model when a component appears. The signal is aborted when the component goes. */
export function useModel<Made>(create: (signal: AbortSignal) => Made): Made {
  const [lifetime] = useState(() => new AbortController());
  const [model] = useState(() => create(lifetime.signal));
  useLayoutEffect(() => () => lifetime.abort(), [lifetime]);
  return model;
}

const TICK_MS = 200;

/** Redraws a component several times a second, for clocks and countdowns. */
export function useTicks(): void {
  const [, setTime] = useState(0);
  useModel((signal) => repeat(TICK_MS, signal, () => setTime(performance.now())));
}

export function repeat(intervalMs: number, signal: AbortSignal, action: () => unknown): void {
  const timer = setInterval(action, intervalMs);
  signal.addEventListener('abort', () => clearInterval(timer));
}

export function pause(ms: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ms));
}

/** A controller that can be aborted by itself, and is also aborted with its parent. */
export function childOf(parent: AbortSignal): AbortController {
  const child = new AbortController();
  if (parent.aborted) child.abort();
  parent.addEventListener('abort', () => child.abort(), { signal: child.signal });
  return child;
}
