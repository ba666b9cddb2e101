// Changing a name. Where two share the device, a different name usually means a different person, whose games belong
// in a record of their own.
import { other } from '../games/seats.js';
import { isDefaultName } from '../identity/default-names.js';
import { everyone, forget, nameOf, newPerson, personNamed, remember } from '../identity/people.js';
import { Connection } from '../net/connection.js';
import { createRoom } from '../net/create.js';
import { save } from '../storage.js';
import { button, oneFieldForm } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element } from '../ui/dom.js';
/** @import { Who } from '../identity/people.js' */
/** @import { Seat, State } from '../net/protocol.js' */
/** @import { Refusal } from '../net/refusals.js' */
/** @import { Table } from '../net/table.js' */

/** @param {Table} table @param {Seat} seat @param {AbortSignal} signal */
export function openRename(table, seat, signal) {
  const name = nameOf(table.personIn(seat));
  const isShared = table.seats.length === 2;
  const field = element('input', {
    value: name,
    'aria-label': 'Name',
    required: '',
    autocomplete: 'nickname',
    dir: 'auto',
  });
  const spelling = element('input', { type: 'checkbox' });

  const form = oneFieldForm(field, 'Save', async (typed) => {
    const known = personNamed(typed);
    const isSamePerson = known ? known === table.personIn(seat) : isDefaultName(name) || spelling.checked;
    const failure = await (!isShared || isSamePerson
      ? table.rename(seat, typed)
      : changePerson(table, seat, typed, signal));
    if (!failure) dialog.close();
    return failure;
  });
  const dialog = openDialog(isShared ? 'Who plays this side?' : 'Your name', form);
  if (isShared) {
    const others = everyone()
      .filter((who) => who !== table.personIn(seat))
      .map(nameOf);
    const pick = (/** @type {string} */ each) => button(each, () => (field.value = each));
    form.after(
      element('div', { class: 'chips' }, ...others.map(pick)),
      element('p', { class: 'aside' }, 'Each name keeps its own record. Changing players starts a new game.'),
      isDefaultName(name) ? '' : element('label', { class: 'check' }, spelling, `It is still ${name}, by a new name`),
    );
  }
  field.focus();
  field.select();
}

/**
 * A seat belongs to its player, so someone else gets a new room with the same game and clock.
 * @param {Table} table @param {Seat} seat @param {string} name @param {AbortSignal} signal
 */
async function changePerson(table, seat, name, signal) {
  const known = personNamed(name);
  const person = known ?? newPerson();
  const cannotBeNamed = known ? undefined : await introduce(person, name);
  if (cannotBeNamed) return cannotBeNamed;

  // Picking the other side's name swaps the two.
  const across = table.personIn(other(seat));
  const opponent = person === across ? table.personIn(seat) : across;
  const pair = seat === 'x' ? [person, opponent] : [opponent, person];
  const { variant, clock, status } = /** @type {State} */ (table.state);
  // A game under way is kept for later, since leaving it would be a loss for someone.
  const cannotLeave = status !== 'playing' || table.canAbort ? await table.leave() : undefined;
  if (cannotLeave) return cannotLeave;
  save({ pair });
  const control = clock ? { initial_ms: clock.initial_ms, increment_ms: clock.increment_ms } : undefined;
  return createRoom(Connection.readyOnWelcome(pair[0], signal), { variant, clock: control }, pair[1]);
}

/** Has the server check a newcomer's name, before anything is given up for them.
 * @param {Who} who @param {string} name @returns {Promise<Refusal | undefined>} */
async function introduce(who, name) {
  const visit = new AbortController();
  const reply = await Connection.readyOnWelcome(who, visit.signal).outbox.request({ type: 'rename', name });
  visit.abort();
  if (reply.type === 'welcome') remember(who, reply.player);
  else forget(who);
  return reply.type === 'error' ? reply : undefined;
}
