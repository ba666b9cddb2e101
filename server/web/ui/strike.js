// The stroke through a winning line. It is measured from the squares, so it also crosses the cube's layers.
import { element } from './dom.js';

export class Strike {
  element = element('div', { class: 'strike', hidden: '' });

  /** @param {HTMLElement[]} squares In reading order; none hides it. */
  draw(squares) {
    const frame = this.element.parentElement?.getBoundingClientRect();
    this.element.hidden = !squares.length;
    if (!squares.length || !frame) return;
    // In hundredths of the board, which is square and scales as a whole.
    const [from, to] = [squares[0], squares[squares.length - 1]].map((square) => {
      const { x, y, width, height } = square.getBoundingClientRect();
      return [x + width / 2 - frame.x, y + height / 2 - frame.y].map((pixels) => (100 * pixels) / frame.width);
    });
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    Object.assign(this.element.style, {
      left: `${from[0]}%`,
      top: `${from[1]}%`,
      width: `${Math.hypot(across, down)}%`,
      rotate: `${Math.atan2(down, across)}rad`,
    });
  }
}
