// Draws a position as a grid of buttons, and reports the square chosen. It knows no rules.
import { presentationOf } from '../games/catalogue.js';
import { SEATS } from '../games/seats.js';
import { guard } from './controls.js';
import { element, piece, setAttribute, setText } from './dom.js';
import { Strike } from './strike.js';
/** @import { Position, Seat } from '../net/protocol.js' */

/** @typedef {{text: string, short: string, value: string}} Label */
/**
 * @typedef {object} Overlay
 * @property {Seat} [owner] Whose pieces are called "your".
 * @property {Seat} [preview] The mark that a free square would get; unset when no move can be made.
 * @property {{square: string, mark: Seat}} [pending] A move played, and not yet confirmed.
 * @property {string} [aimed]
 * @property {string} [refused]
 * @property {Map<string, Label>} [labels]
 */

/** From this size a square is too small for a finger. */
const DENSE_SIZE = 10;
const FILES = 'abcdefghijklmnopqrstuvwxyz';

/** @type {(move: string) => string} */
export const squareOf = (move) => move.split('=')[0];

export class Board {
  #grid = element('div', { role: 'grid', 'aria-label': 'Board' });
  element = element('div', { class: 'board' }, this.#grid);
  #strike = new Strike(this.element);
  /** @type {Map<string, HTMLButtonElement>} In reading order. */
  #squares = new Map();
  #size;
  #layers;
  #cursor = 0;
  /** @type {Element | undefined} The one square that previews a mark: the last that was pointed at or focused. */
  #ghost;
  #wasTouched = false;

  /**
   * @param {string} variant @param {string[]} rows Any position's, for the shape.
   * @param {(square: string, byTouch: boolean) => void} [onChoose] Without it the board is only read.
   */
  constructor(variant, rows, onChoose) {
    this.onChoose = onChoose;
    this.#size = rows[0].length;
    this.#layers = rows.length / this.#size;
    this.#build(presentationOf(variant).diagonals ?? []);
    this.#grid.addEventListener('pointerdown', ({ pointerType }) => (this.#wasTouched = pointerType !== 'mouse'));
    this.#grid.onpointerleave = () => this.#moveGhost(undefined);
    this.#grid.onkeydown = (event) => this.#steer(event);
  }

  get isDense() {
    return this.#size >= DENSE_SIZE;
  }

  /** Whether its squares are too small for words. */
  get isCompact() {
    return this.isDense || this.#layers > 1;
  }

  focus() {
    [...this.#squares.values()][this.#cursor]?.focus({ preventScroll: true });
  }

  /** Whether a square is shown as open to a move. @param {string} square */
  isOpen(square) {
    return this.#squares.get(square)?.hasAttribute('aria-disabled') === false;
  }

  /** Ignores a second tap on a square that has just been played. @param {string} square */
  guard(square) {
    const played = this.#squares.get(square);
    if (played) guard(played);
  }

  /** @param {Position} position @param {Overlay} overlay */
  draw(position, overlay) {
    const marks = position.board.join('');
    const line = position.result?.line ?? [];
    setAttribute(this.element, 'data-preview', overlay.preview);
    setAttribute(this.element, 'data-struck', line.length);
    [...this.#squares].forEach(([name, square], index) => {
      const mark = SEATS.find((seat) => seat === marks[index]);
      this.#drawSquare(square, name, mark, position, overlay);
    });
    this.#strike.draw([...this.#squares].flatMap(([name, square]) => (line.includes(name) ? square : [])));
  }

  /**
   * @param {HTMLElement} square @param {string} name @param {Seat | undefined} mark
   * @param {Position} position @param {Overlay} overlay
   */
  #drawSquare(square, name, mark, position, { owner, preview, pending, aimed, refused, labels }) {
    const queue = (mark && position.pieces?.[mark]) || [];
    const order = queue.indexOf(name) + 1;
    const label = labels?.get(name);
    const isPending = !mark && name === pending?.square;
    const looks = {
      mark: isPending ? pending.mark : mark,
      order,
      age: order && queue.length - order,
      leaving: mark && position.leaving[mark] === name,
      locked: position.locked.includes(name),
      last: squareOf(position.last ?? '') === name,
      line: position.result?.line.includes(name),
      pending: isPending,
      aimed: name === aimed,
      refused: name === refused,
      value: label?.value,
    };
    for (const [look, value] of Object.entries(looks)) setAttribute(square, `data-${look}`, value);
    setAttribute(square, 'aria-disabled', Boolean(mark || looks.locked || !preview));
    setText(square.children[1], (this.isCompact ? label?.short : label?.text) ?? '');

    const lock = position.pieces ? 'locked, would repeat' : 'locked, forbidden';
    const vacancy = looks.locked ? lock : 'empty';
    const content = mark ? `${mark === owner ? 'your ' : ''}${mark.toUpperCase()}` : vacancy;
    const age = looks.leaving ? 'leaves next' : order && `piece ${order} of ${queue.length}`;
    const words = [name, content, age, looks.last && 'last move', looks.line && 'winning line', label?.text];
    setAttribute(square, 'aria-label', words.filter(Boolean).join(', '));
  }

  /** @param {string[]} diagonals */
  #build(diagonals) {
    const [size, layers] = [this.#size, this.#layers];
    const flatShape = this.isDense ? 'dense' : 'tiles';
    this.element.dataset.shape = layers > 1 ? 'layered' : flatShape;
    this.element.style.setProperty('--size', String(size));
    for (let layer = 1; layer <= layers; layer++) {
      const prefix = layers > 1 ? String(layer) : '';
      const group = this.#grid.appendChild(element('div', { role: 'rowgroup' }));
      for (let rank = size; rank > 0; rank--) {
        const row = group.appendChild(element('div', { role: 'row', 'data-rank': rank }));
        [...FILES.slice(0, size)].forEach((file, column) => {
          const square = this.#addSquare(prefix + file + rank);
          const diagonal = (column === rank - 1 && 'rising') || (column === size - rank && 'falling') || '';
          setAttribute(square, 'data-diagonal', diagonals.includes(diagonal) && diagonal);
          row.append(element('div', { role: 'gridcell', 'data-file': file }, square));
        });
      }
    }
    this.#moveCursor(Math.floor((size * layers) / 2) * size + Math.floor(size / 2));
  }

  /** @param {string} name */
  #addSquare(name) {
    const index = this.#squares.size;
    const square = element('button', { class: 'square', 'data-square': name, 'data-repeats': '' });
    square.append(piece(), element('span'));
    square.onfocus = () => {
      this.#moveCursor(index);
      if (square.matches(':focus-visible')) this.#moveGhost(square);
    };
    square.addEventListener('blur', () => this.#ghost === square && this.#moveGhost(undefined));
    square.addEventListener('pointermove', ({ pointerType }) => pointerType === 'mouse' && this.#moveGhost(square));
    // A click from the keyboard has no detail.
    square.onclick = (event) => this.onChoose?.(name, this.#wasTouched && event.detail > 0);
    this.#squares.set(name, square);
    return square;
  }

  /** @param {Element | undefined} square */
  #moveGhost(square) {
    if (square === this.#ghost) return;
    this.#ghost?.removeAttribute('data-ghost');
    square?.setAttribute('data-ghost', '');
    this.#ghost = square;
  }

  /** The board is one tab stop. @param {number} cursor */
  #moveCursor(cursor) {
    this.#cursor = cursor;
    [...this.#squares.values()].forEach((square, index) => (square.tabIndex = index === cursor ? 0 : -1));
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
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
