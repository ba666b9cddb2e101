// Says who is playing on this device, with "I am someone else" beside it.
import { button } from '../ui/controls.js';
import { element, setText } from '../ui/dom.js';
import { whenLoaded } from '../ui/lazy.js';
import { nameOf, owner } from './people.js';

export class WhoAmI {
  #name = element('bdi');

  /** @param {() => void} onChange Called once another person is the device's owner. Connections belong to a person, so
   * it should show the screen afresh, as `redirect` does. */
  constructor(onChange) {
    // The dialog is fetched now, so that a player can sign out after the network has gone.
    const loading = import('./someone-else.js');
    loading.catch(() => {});
    const change = async () => (await whenLoaded(loading))?.openSomeoneElse(onChange);
    const me = element('a', { href: './#player=me' }, element('small', {}, 'Playing as '), this.#name);
    this.element = element('div', { class: 'who-am-i' }, me, button('I am someone else', change));
    this.draw();
  }

  /** Call it after each `welcome`, which may bring another name. */
  draw() {
    setText(this.#name, nameOf(owner()));
  }
}
