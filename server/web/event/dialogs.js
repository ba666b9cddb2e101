// What an event asks: a player's name, and the organiser's confirmations.
import { openNameDialog } from '../identity/name-dialog.js';
import { owner } from '../identity/people.js';
import { playAs } from '../identity/switching.js';
import { request } from '../net/api.js';
import { confirmRequest } from '../ui/confirm.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element } from '../ui/dom.js';
import { sentences } from '../ui/words.js';
import { costOfGoingOn } from './words.js';
/** @import { Answer } from '../net/api.js' */
/** @import { EventFormat, EventState, Standing } from '../net/protocol.js' */
/** @import { Send } from '../ui/confirm.js' */
/** @import { Following } from './following.js' */
/** @import { EventScreen } from './screen.js' */

/** @param {EventScreen} screen @param {string} verb @param {Send} next Follows a successful rename. */
export function askName(screen, verb, next) {
  const { following } = screen;
  openNameDialog({
    who: owner(),
    outbox: following.outbox,
    here: following.code,
    alwaysAsks: Boolean(following.event?.me && following.event.status !== 'open'),
    intro: 'Everyone in the event will see it.',
    verb,
    rename: async (name) => (await following.rename(name)) ?? next(),
    async handOver(person) {
      playAs(person);
      await screen.restartForNewOwner();
      return undefined;
    },
  });
}

/** @param {Following} following */
export function confirmEnd(following) {
  confirmRequest({
    title: 'End the event?',
    cost: 'Games under way are called off, and the standings become final.',
    yes: 'Yes, end it',
    outbox: following.outbox,
    send: () => following.manage('end'),
  });
}

/** @param {Following} following @param {EventFormat} format @param {string} missing Names them, in a sentence. */
export function confirmGoingOn(following, format, missing) {
  confirmRequest({
    title: 'Go on without them?',
    cost: sentences(missing, costOfGoingOn(format)),
    yes: 'Yes, go on',
    outbox: following.outbox,
    send: () => following.manage('continue'),
  });
}

/** The list stays as it was when opened, so that no name moves under the organiser's finger.
 * @param {Following} following */
export async function openRemoval(following) {
  /** @type {Answer<EventState>} */
  const whole = await request(`events/${following.code}`);
  if ('error' in whole) return whole;
  const choices = [...whole.standings].sort((one, another) => one.name.localeCompare(another.name)).map(choice);
  const dialog = openDialog('Remove a player', element('div', { class: 'chips' }, ...choices));
  return undefined;

  /** @param {Standing} row */
  function choice({ id, name }) {
    return button(name, () => {
      dialog.close();
      confirmRequest({
        title: `Remove \u2068${name}\u2069?`,
        cost: "They lose any game that is under way or still due, and can't enter again.",
        yes: 'Yes, remove',
        outbox: following.outbox,
        send: () => following.manage('remove', id),
      });
    });
  }
}
