// The games that can be watched, the leaders' first.
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element } from '../ui/dom.js';
/** @import { EventState, Pairing, Standing } from '../net/protocol.js' */

const SHOWN = 3;

export class LiveGames {
  element = element('div', { class: 'live-games chips', role: 'group', 'aria-label': 'Games to watch' });
  /** @type {(() => HTMLElement)[]} */
  #buttonMakers = [];
  #drawn = '';

  /** @param {(room: string) => void} watch */
  constructor(watch) {
    this.watch = watch;
  }

  /** @param {EventState} event @param {Standing[]} rows @param {Pairing[]} pairings */
  draw({ me, pairings_under_way: underWay }, rows, pairings) {
    const bestPlace = (/** @type {Pairing} */ { x, o }) => rows.findIndex(({ id }) => id === x.id || id === o?.id);
    const games = pairings
      .filter(({ room, x, o }) => underWay && room && x.id !== me?.id && o?.id !== me?.id)
      .sort((one, another) => bestPlace(one) - bestPlace(another));
    this.#buttonMakers = games.map(({ room, x, o }) => () => {
      const watch = button('Watch', () => room && this.watch(room));
      watch.append(' ', element('bdi', {}, x.name), ' v ', element('bdi', {}, o?.name ?? ''));
      return watch;
    });
    // Buttons are replaced only when they must be, so that focus and a press under way survive.
    const drawn = [
      games.length > SHOWN,
      ...games.slice(0, SHOWN).map(({ room, x, o }) => [room, x.name, o?.name]),
    ].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.element.replaceChildren(...this.#buttonMakers.slice(0, SHOWN).map((make) => make()));
    if (games.length > SHOWN) this.element.append(button('More games', () => this.#showAll()));
  }

  #showAll() {
    openDialog(
      'Games to watch',
      element('div', { class: 'live-games rows' }, ...this.#buttonMakers.map((make) => make())),
    );
  }
}
