// A game's small picture.
import { shape } from '../ui/dom.js';
import { presentationOf } from './catalogue.js';

const SIDE = 48;
const DIAGONALS = { rising: `M2 ${SIDE - 2}L${SIDE - 2} 2`, falling: `M2 2L${SIDE - 2} ${SIDE - 2}` };
const CUBE_LAYERS = 'M14 3h32l-12 12h-32zM14 18h32l-12 12h-32zM14 33h32l-12 12h-32z';

/** @param {string} id */
export function pictureOf(id) {
  const { sketch, diagonals = [] } = presentationOf(id);
  const rows = sketch.split('/');
  const step = SIDE / rows.length;
  const rules = rows.slice(1).map((_, index) => `M${(index + 1) * step} 0V${SIDE}M0 ${(index + 1) * step}H${SIDE}`);
  const marks = rows.flatMap((row, down) =>
    [...row].flatMap((letter, across) => (letter === '.' ? [] : mark(letter, across, down, step))),
  );
  return shape(
    'svg',
    { class: 'picture', viewBox: `0 0 ${SIDE} ${SIDE}`, 'aria-hidden': 'true' },
    shape('path', { class: 'rules', d: id === 'cube' ? CUBE_LAYERS : rules.join('') }),
    shape('path', { class: 'diagonals', d: diagonals.map((which) => DIAGONALS[which]).join('') }),
    ...marks,
  );
}

/** @param {string} letter @param {number} across @param {number} down @param {number} step */
function mark(letter, across, down, step) {
  const [x, y, reach] = [(across + 0.5) * step, (down + 0.5) * step, step * 0.24];
  const seat = letter.toLowerCase();
  const look = { class: seat, 'stroke-width': step * 0.16, opacity: seat === letter ? 1 : 0.4 };
  if (seat === 'o') return shape('circle', { ...look, cx: x, cy: y, r: reach * 1.1 });
  const [left, right, top, bottom] = [x - reach, x + reach, y - reach, y + reach];
  return shape('path', { ...look, d: `M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}` });
}
