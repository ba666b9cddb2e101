// "I am someone else": a new person, one who is already kept on this device, or nobody.
import { button, oneFieldForm } from '../ui/controls.js';
import { closingOf, openDialog } from '../ui/dialog.js';
import { element } from '../ui/dom.js';
import { nameField } from './name-dialog.js';
import { everyone, nameOf, owner, personNamed } from './people.js';
import { askToSignOut } from './sign-out.js';
import { introduce, playAs } from './switching.js';
/** @import { Who } from './people.js' */

/** @param {() => void} onChange Called once another person is the device's owner. */
export function openSomeoneElse(onChange) {
  const current = owner();

  /** @param {Who} who */
  function become(who) {
    dialog.close();
    playAs(who);
    onChange();
  }

  /** @param {string} name */
  async function addPerson(name) {
    if (!name.trim()) return { message: 'Type a name.' };
    const known = personNamed(name);
    if (known) {
      const ifSame = known === current ? 'close this' : `choose "Play as ${nameOf(known)}"`;
      return { message: `${nameOf(known)} already plays here. If that is you, ${ifSame}. If not, add an initial.` };
    }
    const added = await introduce(name, closingOf(dialog));
    if ('error' in added) return added;
    if (dialog.open) become(added.who);
    return undefined;
  }

  const field = nameField('');
  field.placeholder = 'Your name';
  const others = everyone()
    .filter((who) => who !== current)
    .sort((one, another) => nameOf(one).localeCompare(nameOf(another)));
  const dialog = openDialog(
    'Who are you?',
    element('p', { class: 'aside' }, `You get a record of your own, and ${nameOf(current)} keeps theirs.`),
    oneFieldForm(field, 'Start', addPerson),
    element('div', { class: 'chips' }, ...others.map((who) => button(`Play as ${nameOf(who)}`, () => become(who)))),
    element('a', { class: 'button', href: 'link' }, 'I have a code'),
    button(`Sign ${nameOf(current)} out of this device`, () => askToSignOut(dialog)),
  );
  field.focus();
}
