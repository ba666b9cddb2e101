// Buttons, and the rule that a second tap never lands on what the first one brought up.
//
// A control ignores taps and Enter while its request is pending, and for a moment after it appears, changes its meaning
// or is pressed. One that is meant to be pressed rapidly has `data-repeats`, which lifts only the last of these.
import { element } from './dom.js';

const GUARD_MS = 500;

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** Makes an element, and all that is in it, ignore taps for a moment. @param {Element} target */
export function guard(target) {
  clearTimeout(timers.get(target));
  target.setAttribute('data-guarded', '');
  timers.set(
    target,
    setTimeout(() => target.removeAttribute('data-guarded'), GUARD_MS),
  );
}

export function ignoreStrayTaps() {
  addEventListener('click', screenTap, { capture: true });
  // A held Enter would press whatever comes next, as soon as its guard was lifted.
  addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && event.preventDefault(), true);
}

/** @param {MouseEvent} event */
function screenTap(event) {
  if (!(event.target instanceof Element)) return;
  if (event.target.closest('[data-guarded], [aria-busy]')) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const pressed = event.target.closest('button:not([data-repeats])');
  if (pressed) guard(pressed);
}

/** Shows a control as pending until its work is done, if that is a promise.
 * @param {Element} control @param {unknown} work */
export async function showPending(control, work) {
  if (!(work instanceof Promise)) return;
  control.setAttribute('aria-busy', 'true');
  try {
    await work;
  } finally {
    control.removeAttribute('aria-busy');
    guard(control);
  }
}

/** @param {string} label @param {() => unknown} action */
export function button(label, action, style = '') {
  const made = element('button', { type: 'button', class: `button ${style}` }, label);
  made.onclick = () => showPending(made, action());
  return made;
}

/**
 * A form with one field. What was typed stays if it is refused, with the reason beneath until it is edited.
 * @param {HTMLInputElement} field @param {string} label The button's.
 * @param {(text: string) => Promise<{message: string} | void>} submit Resolves to the failure, if any.
 */
export function oneFieldForm(field, label, submit, problem = element('p', { class: 'problem', role: 'status' })) {
  const send = element('button', { class: 'button' }, label);
  const form = element('form', {}, element('div', { class: 'joined' }, field, send), problem);
  const report = async () => problem.replaceChildren((await submit(field.value))?.message ?? '');
  field.oninput = () => problem.replaceChildren();
  form.onsubmit = (event) => {
    event.preventDefault();
    showPending(send, report());
  };
  return form;
}
