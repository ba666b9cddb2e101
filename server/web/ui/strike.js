// The stroke through a winning line. It is measured from the squares, so it also crosses the cube's layers.
import { setAttribute, shape } from './dom.js';

/** How far it runs past the centre of each end square, in squares. */
const OVERSHOOT = 0.3;

export class Strike {
  #line = shape('polyline', {});
  element = shape('svg', { class: 'strike', 'aria-hidden': 'true' }, this.#line);
  /** @type {HTMLElement[]} */
  #squares = [];

  /** @param {HTMLElement} board */
  constructor(board) {
    board.append(this.element);
    new ResizeObserver(() => this.draw(this.#squares)).observe(board);
  }

  /** @param {HTMLElement[]} squares In reading order; none hides it. */
  draw(squares) {
    this.#squares = squares;
    if (squares.length < 2) return setAttribute(this.#line, 'points', '');
    const frame = this.element.getBoundingClientRect();
    const boxes = squares.map((square) => square.getBoundingClientRect());
    const centres = boxes.map(({ x, y, width, height }) => [x + width / 2 - frame.x, y + height / 2 - frame.y]);
    const reach = boxes[0].width * OVERSHOOT;
    const [last, beforeLast] = [...centres].reverse();
    const points = [beyond(centres[0], centres[1], reach), ...centres, beyond(last, beforeLast, reach)];
    setAttribute(this.#line, 'points', points.join(' '));
  }
}

/** The point at a distance past `end`, coming from `from`.
 * @param {number[]} end @param {number[]} from @param {number} distance */
function beyond(end, from, distance) {
  const angle = Math.atan2(end[1] - from[1], end[0] - from[0]);
  return [end[0] + distance * Math.cos(angle), end[1] + distance * Math.sin(angle)];
}
