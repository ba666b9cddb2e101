// The dialog that creates an event. Its defaults suit a class with a quarter of an hour.
import { navigate } from '../address.js';
import { chosen } from '../games/choice.js';
import { newKey } from '../net/outbox.js';
import { sendFrom } from '../ui/confirm.js';
import { showPending } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element, setText } from '../ui/dom.js';
import { FORMATS, count, timeControl } from '../ui/words.js';
/** @import { Connection } from '../net/connection.js' */
/** @import { EventOptions, EventFormat, VariantInfo } from '../net/protocol.js' */

/** @type {Record<string, string>} */
const EXPLANATIONS = {
  arena: 'Everyone plays all the time, with a new opponent after each game. Latecomers can join.',
  swiss: 'A set number of rounds, each against someone close in points. Nobody is knocked out.',
  round_robin: 'Everyone meets everyone once. Best for up to ten players.',
  knockout: 'Whoever loses a pairing is out, until one player is left.',
};
const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120];
const ROUNDS = Array.from({ length: 20 }, (_, index) => index + 1);
/** Minutes each, and seconds added for a move. */
const CLOCKS = [
  [1, 0],
  [1, 2],
  [2, 2],
  [3, 2],
  [5, 3],
  [10, 5],
].map(([minutes, seconds]) => ({ initial_ms: minutes * 60_000, increment_ms: seconds * 1000 }));

/** @param {string} label @param {(string | number)[][]} choices Values and texts. @param {string | number} usual */
function menu(label, choices, usual) {
  const options = choices.map(([value, text]) => new Option(String(text), String(value), false, value === usual));
  const select = element('select', { 'aria-label': label }, ...options);
  return { select, element: element('label', {}, element('small', {}, label), select) };
}

/** @param {Connection} connection @param {VariantInfo[]} variants */
export function openSetup({ outbox }, variants) {
  const format = menu('Format', Object.entries(FORMATS), 'arena');
  const game = menu(
    'Game',
    variants.map(({ id, name }) => [id, name]),
    chosen().variant,
  );
  const length = menu(
    'Length',
    MINUTES.map((each) => [each * 60_000, count(each, 'minute')]),
    15 * 60_000,
  );
  const rounds = menu(
    'Rounds',
    ROUNDS.map((each) => [each, each]),
    5,
  );
  const games = menu(
    'Games in a pairing',
    [
      [2, '2'],
      [1, '1'],
    ],
    2,
  );
  const clock = menu('Clock', [['', 'Automatic'], ...CLOCKS.map((each, index) => [index, timeControl(each)])], '');
  const name = element('input', { placeholder: 'Optional', autocomplete: 'off', dir: 'auto' });
  const explanation = element('p', { class: 'aside' });
  const problem = element('p', { class: 'problem', role: 'status' });
  const create = element('button', { class: 'button primary large' }, 'Create event');

  function drawFormat() {
    const { value } = format.select;
    setText(explanation, EXPLANATIONS[value]);
    length.element.hidden = value !== 'arena';
    rounds.element.hidden = value !== 'swiss';
    games.element.hidden = value === 'arena';
  }
  format.select.onchange = drawFormat;
  drawFormat();

  /** The server ignores what doesn't apply to the format. @returns {EventOptions} */
  const options = () => ({
    format: /** @type {EventFormat} */ (format.select.value),
    name: name.value.trim() || undefined,
    variant: game.select.value || undefined,
    clock: clock.select.value ? CLOCKS[Number(clock.select.value)] : undefined,
    duration_ms: Number(length.select.value),
    rounds: Number(rounds.select.value),
    games: Number(games.select.value),
  });

  async function send() {
    const reply = await outbox.request({ type: 'create_event', ...options(), key: newKey() });
    if (reply.type === 'event_joined') navigate(`e/${reply.code}`);
    return reply.type === 'error' ? reply : undefined;
  }

  async function submit() {
    const failure = await sendFrom(dialog, outbox, send);
    if (failure) setText(problem, failure.message);
  }

  const form = element(
    'form',
    { class: 'event-setup' },
    format.element,
    game.element,
    explanation,
    ...[length, rounds, games, clock].map((each) => each.element),
    element('label', {}, element('small', {}, 'Name'), name),
    problem,
    create,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    showPending(create, submit());
  };
  const dialog = openDialog('Run an event', form);
  create.focus();
}
