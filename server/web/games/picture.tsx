// A game's small picture.
import type { Seat } from '../session/protocol';
import { presentationOf } from './presentation';
import { variantOf } from './variants';

const SIDE = 48;
const DIAGONALS = { rising: `M2 ${SIDE - 2}L${SIDE - 2} 2`, falling: `M2 2L${SIDE - 2} ${SIDE - 2}` };
const CUBE_LAYERS = 'M14 3h32l-12 12h-32zM14 18h32l-12 12h-32zM14 33h32l-12 12h-32z';

/** Without `rows` it shows the game's own sketch. In them, a capital letter is a faded mark. */
export function Picture({ game, rows, first = 'x' }: { game: string; rows?: string[]; first?: Seat }) {
  const { sketch, diagonals = [] } = presentationOf(game);
  // The cube's picture is too small for its squares, so it shows only the bare layers of a real position.
  const shown = rows && game === 'cube' ? ['...'] : (rows ?? sketch.split('/'));
  const step = SIDE / shown.length;
  const black = variantOf(game)?.stones && first;
  // Stones lie on the lines, and marks between them.
  const rules = shown
    .map((_, index) => (index + (black ? 0.5 : 0)) * step)
    .map((at) => (at ? `M${at} 0V${SIDE}M0 ${at}H${SIDE}` : ''));
  return (
    <svg class="picture" data-wood={black || undefined} viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <path class="rules" d={game === 'cube' ? CUBE_LAYERS : rules.join('')} />
      <path class="diagonals" d={diagonals.map((which) => DIAGONALS[which]).join('')} />
      {shown.map((row, down) =>
        [...row].map((letter, across) => letter !== '.' && mark(letter, across, down, step, black)),
      )}
    </svg>
  );
}

function mark(letter: string, across: number, down: number, step: number, black?: Seat | false) {
  const [x, y, reach] = [(across + 0.5) * step, (down + 0.5) * step, step * 0.24];
  const seat = letter.toLowerCase();
  if (black) return <circle cx={x} cy={y} r={step * 0.48} fill={seat === black ? '#111' : '#fff'} />;
  const look = { class: seat, 'stroke-width': step * 0.17, opacity: seat === letter ? 1 : 0.45 };
  if (seat === 'o') return <circle {...look} cx={x} cy={y} r={reach * 1.1} />;
  const [left, right, top, bottom] = [x - reach, x + reach, y - reach, y + reach];
  return <path {...look} d={`M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}`} />;
}
