// A second tap never lands on what the first one brought up.
//
// A control ignores taps and Enter while its request is pending, and for a moment after it appears, changes its meaning
// or is pressed. One that is meant to be pressed rapidly has `data-repeats`, which lifts only the last of these.
import { useLayoutEffect, useRef } from 'preact/hooks';

const GUARD_MS = 500;

const timers = new WeakMap<Element, number>();

/** Makes an element, and all that is in it, ignore taps for a moment. */
export function guard(target: Element | null): void {
  if (!target) return;
  clearTimeout(timers.get(target));
  target.setAttribute('data-guarded', '');
  timers.set(
    target,
    setTimeout(() => target.removeAttribute('data-guarded'), GUARD_MS),
  );
}

/** Gives a ref whose element is guarded when it appears, and whenever `meaning` changes. */
export function useGuard<Guarded extends Element>(meaning: unknown) {
  const ref = useRef<Guarded>(null);
  useLayoutEffect(() => guard(ref.current), [meaning]);
  return ref;
}

export function ignoreStrayTaps(): void {
  addEventListener('click', screenTap, { capture: true });
  // A held Enter would press whatever comes next, as soon as its guard was lifted.
  addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && event.preventDefault(), true);
}

function screenTap(event: MouseEvent): void {
  if (!(event.target instanceof Element)) return;
  if (event.target.closest('[data-guarded], [aria-busy]')) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    guard(event.target.closest('button:not([data-repeats])'));
  }
}
