// A game's small picture.
import { presentationOf } from './presentation';

const SIDE = 48;
const DIAGONALS = { rising: `M2 ${SIDE - 2}L${SIDE - 2} 2`, falling: `M2 2L${SIDE - 2} ${SIDE - 2}` };
const CUBE_LAYERS = 'M14 3h32l-12 12h-32zM14 18h32l-12 12h-32zM14 33h32l-12 12h-32z';

/** Without `rows` it shows the game's own sketch. In them, a capital letter is a faded mark. */
export function Picture({ game, rows }: { game: string; rows?: string[] }) {
  const { sketch, diagonals = [] } = presentationOf(game);
  // The cube's picture is too small for its squares, so it shows only the bare layers of a real position.
  const shown = rows && game === 'cube' ? ['...'] : (rows ?? sketch.split('/'));
  const step = SIDE / shown.length;
  const rules = shown.slice(1).map((_, index) => `M${(index + 1) * step} 0V${SIDE}M0 ${(index + 1) * step}H${SIDE}`);
  return (
    <svg class="picture" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <path class="rules" d={game === 'cube' ? CUBE_LAYERS : rules.join('')} />
      <path class="diagonals" d={diagonals.map((which) => DIAGONALS[which]).join('')} />
      {shown.map((row, down) => [...row].map((letter, across) => letter !== '.' && mark(letter, across, down, step)))}
    </svg>
  );
}

function mark(letter: string, across: number, down: number, step: number) {
  const [x, y, reach] = [(across + 0.5) * step, (down + 0.5) * step, step * 0.24];
  const seat = letter.toLowerCase();
  const look = { class: seat, 'stroke-width': step * 0.17, opacity: seat === letter ? 1 : 0.45 };
  if (seat === 'o') return <circle {...look} cx={x} cy={y} r={reach * 1.1} />;
  const [left, right, top, bottom] = [x - reach, x + reach, y - reach, y + reach];
  return <path {...look} d={`M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}`} />;
}
