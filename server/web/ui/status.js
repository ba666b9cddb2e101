// The two lines directly above the board. Their height is fixed, so that nothing shifts.
import { element, setText } from './dom.js';

export class Status {
  #headline = element('h1');
  #detail = element('p');
  element = element('div', { class: 'status' }, this.#headline, this.#detail);

  /** @param {string[]} lines */
  draw([headline, detail = '']) {
    setText(this.#headline, headline);
    setText(this.#detail, detail);
  }
}
