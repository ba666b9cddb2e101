// What an event asks: a player's name, and the organiser's confirmations.
import { nameOf, owner } from '../identity/people.js';
import { request } from '../net/api.js';
import { button, oneFieldForm } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element, setText } from '../ui/dom.js';
/** @import { Answer } from '../net/api.js' */
/** @import { EventState, Standing } from '../net/protocol.js' */
/** @import { Refusal } from '../net/refusals.js' */
/** @import { Following } from './following.js' */

/** @param {Following} following @param {string} verb @param {() => Promise<Refusal | undefined>} next */
export function askName(following, verb, next) {
  const current = nameOf(owner());
  // Left empty, the name stays as it is, so nobody has to delete one before typing their own.
  const field = element('input', { placeholder: current, 'aria-label': 'Name', autocomplete: 'nickname', dir: 'auto' });
  const form = oneFieldForm(field, verb, async (typed) => {
    const failure = (typed.trim() && (await following.rename(typed))) || (await next());
    if (!failure) dialog.close();
    return failure;
  });
  const dialog = openDialog('Your name', element('p', {}, 'Everyone in the event will see it.'), form);
  field.focus();
}

/** @param {string} title @param {string} cost @param {string} yes @param {() => Promise<Refusal | undefined>} run */
function confirmFirst(title, cost, yes, run) {
  const problem = element('p', { class: 'problem', role: 'status' });
  const agree = async () => {
    const failure = await run();
    if (failure) setText(problem, failure.message);
    else dialog.close();
  };
  const dialog = openDialog(title, element('p', {}, cost), button(yes, agree, 'primary'), problem);
}

/** @param {Following} following */
export function confirmEnd(following) {
  const cost = 'Games under way are called off, and the standings become final.';
  confirmFirst('End the event?', cost, 'Yes, end it', () => following.manage('end'));
}

/** The list stays as it was when opened, so that no name moves under the organiser's finger.
 * @param {Following} following */
export async function openRemoval(following) {
  /** @type {Answer<EventState>} */
  const whole = await request(`events/${following.code}`);
  if ('error' in whole) return whole;
  const rows = whole.standings;
  const choices = [...rows].sort((one, another) => one.name.localeCompare(another.name)).map(choice);
  const dialog = openDialog('Remove a player', element('div', { class: 'chips' }, ...choices));
  return undefined;

  /** @param {Standing} row */
  function choice(row) {
    const { id, name } = row;
    const isShared = rows.some((each) => each !== row && each.name === name);
    return button(isShared ? `${name} (row ${rows.indexOf(row) + 1})` : name, () => {
      dialog.close();
      const cost = "They lose any game that is under way or still due, and can't enter again.";
      confirmFirst(`Remove \u2068${name}\u2069?`, cost, 'Yes, remove', () => following.manage('remove', id));
    });
  }
}
