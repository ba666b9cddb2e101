// A game's moves, and the buttons that step through them. The style sheet shows the list only where there is room.
import { button } from './controls.js';
import { element, setAttribute } from './dom.js';

export class MoveList {
  #list = element('ol', { 'aria-label': 'Moves', tabindex: '0' });
  #slider = element('input', { type: 'range', 'aria-label': 'Move', min: 0 });
  /** @type {string[]} */
  #moves = [];
  #ply = 0;
  #onPick;

  /** @param {(ply: number) => void} onPick Given a ply of the game. */
  constructor(onPick) {
    this.#onPick = onPick;
    this.#slider.oninput = () => onPick(this.#slider.valueAsNumber);
    const steppers = element(
      'div',
      { class: 'steppers' },
      this.#stepper('«', 'Start', -Infinity),
      this.#stepper('‹', 'Previous move', -1),
      this.#slider,
      this.#stepper('›', 'Next move', 1),
      this.#stepper('»', 'End', Infinity),
    );
    this.element = element('div', { class: 'moves' }, this.#list, steppers);
  }

  get isShown() {
    return this.element.offsetParent !== null;
  }

  /** @param {number} by */
  step(by) {
    this.#onPick(Math.max(0, Math.min(this.#ply + by, this.#moves.length)));
  }

  /** @param {string[]} moves @param {number} ply The one on the board. @param {number | null} [mistake] */
  draw(moves, ply, mistake) {
    const isSameGame = moves.join() === this.#moves.join();
    const needsScroll = !isSameGame || ply !== this.#ply;
    if (!isSameGame) this.#list.replaceChildren(...moves.map((move, index) => this.#item(move, index + 1)));
    [this.#moves, this.#ply] = [moves, ply];
    const items = [...this.#list.querySelectorAll('button')];
    items.forEach((item, index) => {
      setAttribute(item, 'aria-current', index + 1 === ply && 'step');
      setAttribute(item, 'data-mistake', index + 1 === mistake);
    });
    this.#slider.max = String(moves.length);
    this.#slider.value = String(ply);
    // `scrollIntoView` could move the whole page too.
    if (needsScroll) this.#list.scrollTop = (items[ply - 1]?.offsetTop ?? 0) - this.#list.clientHeight / 2;
  }

  /** The steppers reach every move, so these are no tab stops. @param {string} move @param {number} ply */
  #item(move, ply) {
    const item = element('button', { type: 'button', tabindex: -1, 'data-repeats': '' });
    item.append(element('small', {}, String(ply)), ' ', move);
    item.onclick = () => this.#onPick(ply);
    return element('li', {}, item);
  }

  /** @param {string} symbol @param {string} label @param {number} by */
  #stepper(symbol, label, by) {
    const made = button(symbol, () => this.step(by));
    made.setAttribute('aria-label', label);
    made.setAttribute('data-repeats', '');
    return made;
  }
}
