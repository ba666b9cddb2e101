// Draws a position as a grid of buttons, and reports the square chosen. It knows no rules.
import { SEATS } from '../net/wire.js';
import { element, piece, setAttribute, setText } from './dom.js';
import { Strike } from './strike.js';
/** @import { Position, Seat } from '../net/wire.js' */

/**
 * @typedef {object} Overlay
 * @property {Seat} [owner] Whose pieces are called "your".
 * @property {Seat} [preview] The mark that a free square would get; unset when no move can be made.
 * @property {string} [pending] A square played, and not yet confirmed.
 * @property {string} [aimed]
 * @property {string} [refused]
 * @property {Map<string, {text: string, short: string, value: string}>} [labels]
 */

/** From this size a square is too small for a finger, or for words. */
const DENSE_SIZE = 10;

/** @type {(move: string | null) => string | undefined} */
export const squareOf = (move) => move?.split('=')[0];

export class Board {
  #grid = element('div', { role: 'grid', 'aria-label': 'Board' });
  #strike = new Strike();
  element = element('div', { class: 'board' }, this.#grid, this.#strike.element);
  /** @type {Map<string, HTMLButtonElement>} In reading order. */
  #squares = new Map();
  #size = 0;
  #cursor = 0;
  #wasTouched = false;

  /** @param {(square: string, byTouch: boolean) => void} [onChoose] Without it the board is only read. */
  constructor(onChoose) {
    this.onChoose = onChoose;
    this.#grid.addEventListener('pointerdown', (event) => (this.#wasTouched = event.pointerType === 'touch'));
    this.#grid.onkeydown = (event) => this.#steer(event);
  }

  get isDense() {
    return this.#size >= DENSE_SIZE;
  }

  focus() {
    [...this.#squares.values()][this.#cursor]?.focus({ preventScroll: true });
  }

  /** Whether a square is shown as open to a move. @param {string} square */
  isOpen(square) {
    return this.#squares.get(square)?.hasAttribute('aria-disabled') === false;
  }

  /** @param {Position} position @param {Overlay} overlay */
  draw(position, { owner, preview, pending, aimed, refused, labels }) {
    if (!this.#size) this.#build(position.board);
    const marks = position.board.join('');
    const line = position.result?.line ?? [];
    setAttribute(this.element, 'data-preview', preview);
    setAttribute(this.element, 'data-struck', line.length);

    [...this.#squares].forEach(([name, square], index) => {
      const mark = SEATS.find((seat) => seat === marks[index]);
      const queue = (mark && position.pieces?.[mark]) || [];
      const order = queue.indexOf(name) + 1;
      const label = labels?.get(name);
      const looks = {
        mark: mark ?? (name === pending && preview),
        order,
        age: order && queue.length - order,
        leaving: mark && position.leaving[mark] === name,
        locked: position.locked.includes(name),
        last: squareOf(position.last) === name,
        line: line.includes(name),
        pending: name === pending,
        aimed: name === aimed,
        refused: name === refused,
        value: label?.value,
      };
      for (const [look, value] of Object.entries(looks)) setAttribute(square, `data-${look}`, value);
      setAttribute(square, 'aria-disabled', Boolean(mark || looks.locked || !preview));
      setText(square.children[1], (this.isDense ? label?.short : label?.text) ?? '');

      const lock = position.pieces ? 'locked, would repeat' : 'locked, forbidden';
      const content = mark ? `${mark === owner ? 'your ' : ''}${mark.toUpperCase()}` : looks.locked ? lock : 'empty';
      const age = looks.leaving ? 'leaves next' : order && `piece ${order} of ${queue.length}`;
      const words = [name, content, age, looks.last && 'last move', looks.line && 'winning line', label?.text];
      setAttribute(square, 'aria-label', words.filter(Boolean).join(', '));
    });
    this.#strike.draw([...this.#squares].flatMap(([name, square]) => (line.includes(name) ? square : [])));
  }

  /** @param {string[]} rows */
  #build(rows) {
    const size = (this.#size = rows[0].length);
    const layers = rows.length / size;
    this.element.dataset.shape = layers > 1 ? 'layered' : this.isDense ? 'dense' : 'tiles';
    this.element.style.setProperty('--size', String(size));
    for (let layer = 1; layer <= layers; layer++) {
      const prefix = layers > 1 ? String(layer) : '';
      const group = this.#grid.appendChild(element('div', { role: 'rowgroup', 'data-layer': prefix }));
      for (let rank = size; rank > 0; rank--) {
        const row = group.appendChild(element('div', { role: 'row', 'data-rank': String(rank) }));
        for (const file of 'abcdefghijklmnopqrstuvwxyz'.slice(0, size)) {
          row.append(element('div', { role: 'gridcell', 'data-file': file }, this.#addSquare(prefix + file + rank)));
        }
      }
    }
    this.#moveCursor(Math.floor(rows.length / 2) * size + Math.floor(size / 2));
  }

  /** @param {string} name */
  #addSquare(name) {
    const index = this.#squares.size;
    const square = element('button', { class: 'square', 'data-square': name }, piece(), element('span'));
    square.onfocus = () => this.#moveCursor(index);
    // A click from the keyboard has no detail.
    square.onclick = (event) => this.onChoose?.(name, this.#wasTouched && event.detail > 0);
    this.#squares.set(name, square);
    return square;
  }

  /** The board is one tab stop. @param {number} cursor */
  #moveCursor(cursor) {
    this.#cursor = cursor;
    [...this.#squares.values()].forEach((square, index) => (square.tabIndex = index === cursor ? 0 : -1));
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    // A held key would play again as soon as the turn came back.
    if (event.key === 'Enter' && event.repeat) return event.preventDefault();
    const size = this.#size;
    const column = this.#cursor % size;
    const step = {
      ArrowLeft: column > 0 ? -1 : 0,
      ArrowRight: column < size - 1 ? 1 : 0,
      ArrowUp: -size,
      ArrowDown: size,
    }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    [...this.#squares.values()][this.#cursor + step]?.focus();
  }
}
