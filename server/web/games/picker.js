// The dialog that chooses a game, a clock, and who starts.
import { variants } from '../net/api.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element, setText } from '../ui/dom.js';
import { presentationOf } from './catalogue.js';
import { choose, chosen } from './choice.js';
import { pictureOf } from './picture.js';
/** @import { TimeControl, VariantInfo } from '../net/protocol.js' */

/** Minutes each, and seconds added for a move. */
const USUAL_CLOCKS = [
  ['', ''],
  ['1', '0'],
  ['3', '2'],
  ['5', '3'],
  ['10', '5'],
];

/** Each change is saved as it is made. @param {() => void} onChange */
export async function showPicker(onChange) {
  const games = element('fieldset', { class: 'games-to-pick', 'aria-label': 'Game' });
  games.append(...(await variants).map((variant) => gameOption(variant, onChange)));
  const clock = clockFields(onChange);
  const done = button('Done', () => clock.isValid() && dialog.close(), 'primary');
  const starter = [starterField(onChange)];
  const footer = element('div', { class: 'footer' }, ...starter, clock.element, done);
  const dialog = openDialog('Game and clock', games, footer);
  dialog.classList.add('picker');
  [...games.querySelectorAll('input')].find(({ checked }) => checked)?.focus();
}

/** @param {VariantInfo} variant @param {() => void} onChange */
function gameOption({ id, name, goal }, onChange) {
  const radio = element('input', { type: 'radio', name: 'game', value: id });
  radio.checked = id === chosen().variant;
  radio.onchange = () => {
    choose({ variant: id });
    onChange();
  };
  const words = element(
    'span',
    {},
    element('strong', {}, name),
    element('small', {}, presentationOf(id).tagline || goal),
  );
  return element('label', { class: 'game' }, radio, pictureOf(id), words);
}

/** Whoever opens a room plays X. @param {() => void} onChange */
function starterField(onChange) {
  const box = element('input', { type: 'checkbox' });
  box.checked = chosen().first === 'o';
  box.onchange = () => {
    choose({ first: box.checked ? 'o' : undefined });
    onChange();
  };
  return element('label', { class: 'check' }, box, 'Let the other side start');
}

/** @param {() => void} onChange */
function clockFields(onChange) {
  const { clock } = chosen();
  const minutes = numberField(clock && Number((clock.initial_ms / 60_000).toFixed(3)));
  const seconds = numberField(clock && clock.increment_ms / 1000);
  const problem = element('p', { class: 'problem', role: 'status' });

  function apply() {
    const typed = readClock(minutes.value, seconds.value);
    setText(problem, typeof typed === 'string' ? typed : '');
    if (typeof typed === 'string') return false;
    choose({ clock: typed });
    onChange();
    return true;
  }

  const usual = USUAL_CLOCKS.map((values) =>
    button(values[0] ? values.join('+') : 'None', () => {
      [minutes.value, seconds.value] = values;
      apply();
    }),
  );
  minutes.oninput = seconds.oninput = apply;
  const fields = element(
    'div',
    { class: 'clock-fields' },
    element('label', {}, minutes, 'minutes each'),
    element('label', {}, seconds, 'seconds a move'),
  );
  return {
    isValid: apply,
    element: element(
      'fieldset',
      { 'aria-label': 'Clock' },
      element('div', { class: 'chips' }, ...usual),
      fields,
      problem,
    ),
  };
}

/** It is a text field because a number field refuses the decimal comma in some languages. @param {number} [value] */
function numberField(value) {
  return element('input', { inputmode: 'decimal', autocomplete: 'off', placeholder: '–', value: value ?? '' });
}

/** A string is a problem.
 * @param {string} minutes @param {string} seconds @returns {TimeControl | undefined | string} */
function readClock(minutes, seconds) {
  const [initial, increment] = [minutes, seconds].map((text) => Number(text.normalize('NFKC').replace(',', '.')));
  if (!minutes.trim() && increment === 0) return undefined;
  const clock = { initial_ms: Math.round(initial * 60_000), increment_ms: Math.round(increment * 1000) };
  if (!(clock.initial_ms >= 1000 && initial <= 180)) return 'Give each side from a second to 180 minutes.';
  if (!(increment >= 0 && increment <= 600)) return 'Add from 0 to 600 seconds a move.';
  return clock;
}
