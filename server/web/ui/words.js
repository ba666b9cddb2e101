// Words that several screens share.
import { other } from '../net/wire.js';
/** @import { Player, Position, Seat } from '../net/wire.js' */

/** @typedef {Record<Seat, string>} Names */

const LONGEST_NAME = 18;

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** @type {(code: string) => string} */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @type {(...parts: unknown[]) => string} Joins the sentences that apply. */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');

/** @param {number} ms */
export function minutes(ms) {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Names fit for a sentence: short, distinct, and unable to reorder it.
 * @param {Partial<Record<Seat, Player | null>>} players @returns {Names} */
export function namesOf(players) {
  const name = (/** @type {Seat} */ seat) => {
    const full = players[seat]?.name;
    if (!full || full === players[other(seat)]?.name) return `Player ${seat.toUpperCase()}`;
    const letters = full.match(/\P{M}\p{M}*/gu) ?? [];
    const short = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : full;
    return /[\u0590-\u08ff]/.test(short) ? `\u2068${short}\u2069` : short;
  };
  return { x: name('x'), o: name('o') };
}

/** @type {(position: Position) => Seat} */
export const lastMover = ({ first, ply }) => (ply % 2 ? first : other(first));

/** Such as "Bo played a1; b3 is free." @param {Position} position @param {string} mover */
export function lastMove({ last, vacated }, mover) {
  if (!last) return '';
  if (last === 'pass') return `${mover} passed.`;
  const [square, mark] = last.split('=');
  return `${mover} played ${mark ? `${mark.toUpperCase()} on ` : ''}${square}${vacated ? `; ${vacated} is free` : ''}.`;
}

/** Who won, and why. @param {Position} position @param {Names} names */
export function outcome({ result, locked }, names) {
  if (!result) return [];
  const loser = result.winner ? names[other(result.winner)] : '';
  const why = {
    line: result.line.join(' '),
    no_moves: `${loser} has no move; locked: ${locked.join(' ')}`,
    board_full: 'the board is full, with no line',
    passes: 'both players passed',
    resign: `${loser} resigned`,
    timeout: `${loser} ran out of time`,
    abandoned: `${loser} stayed away`,
  }[result.reason];
  return [result.winner ? `${names[result.winner]} wins` : 'Draw', why ?? 'the game is over'];
}
