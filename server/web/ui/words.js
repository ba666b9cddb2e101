// Words that several screens share. tests/sentences.json holds those that the terminal must say too.
import { isComputer, other } from '../games/seats.js';
/** @import { GameResult, Offer, Player, Position, Seat, TimeControl } from '../net/protocol.js' */

/** @typedef {Record<Seat, string>} Names */
/** @typedef {{names: Names, me?: Seat}} Reader `me` is set for someone who plays one seat. */

const LONGEST_NAME = 14;

/** @type {Record<string, string>} */
export const PHRASES = {
  hello: 'Hello!',
  good_luck: 'Good luck!',
  well_played: 'Well played!',
  oops: 'Oops!',
  thanks: 'Thanks!',
  one_more: 'One more?',
  must_go: 'I must go.',
};

/** @type {Record<string, string>} */
export const FORMATS = { arena: 'Arena', swiss: 'Swiss', round_robin: 'Round robin', knockout: 'Knockout' };

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** A code in two halves, for reading aloud. @type {(code: string) => string} */
export const spaced = (code) => `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;

/** Joins the sentences that apply. @type {(...parts: unknown[]) => string} */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');

/** Joins the facts that apply. @type {(...parts: unknown[]) => string} */
export const facts = (...parts) => parts.filter(Boolean).join(' · ');

/** @param {number} ms */
export function minutes(ms) {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A long wait, to the nearest whole unit, such as "3 days". @param {number} ms */
export function roughly(ms) {
  const [wholeMinutes, hours] = [Math.round(ms / 60_000), Math.round(ms / 3_600_000)];
  if (hours >= 48) return count(Math.round(hours / 24), 'day');
  return wholeMinutes >= 120 ? count(hours, 'hour') : count(wholeMinutes, 'minute');
}

/** Such as "5 min + 3 s". @param {TimeControl} clock */
export function timeControl({ initial_ms: initial, increment_ms: increment }) {
  const each = initial % 60_000 ? `${initial / 1000} s` : `${initial / 60_000} min`;
  const text = increment ? `${each} + ${increment / 1000} s` : each;
  // It stays on one line.
  return text.replaceAll(' ', '\u00a0');
}

/** Names fit for a sentence: short, distinct, and unable to reorder it.
 * @param {Partial<Record<Seat, Player | null>>} players @returns {Names} */
export function namesOf(players) {
  const name = (/** @type {Seat} */ seat) => {
    const full = players[seat]?.name;
    if (!full) return `Player ${seat.toUpperCase()}`;
    if (isComputer(players[seat])) return 'Computer';
    return shortened(full);
  };
  const [x, o] = [name('x'), name('o')];
  return x === o ? { x: `${x} X`, o: `${o} O` } : { x, o };
}

/** @param {string} name */
function shortened(name) {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  const short = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
  const isRightToLeft = /[\u0590-\u08ff]/.test(short);
  return isRightToLeft ? `\u2068${short}\u2069` : short;
}

/** Such as "Bo played a1; b3 is free." @param {Position} position @param {string} mover */
export function lastMove({ last, vacated }, mover) {
  if (!last) return '';
  if (last === 'pass') return `${mover} passed.`;
  const [square, mark] = last.split('=');
  return `${mover} played ${mark ? `${mark.toUpperCase()} on ` : ''}${square}${vacated ? `; ${vacated} is free` : ''}.`;
}

/** @type {Record<string, string>} */
const DRAWS = { board_full: 'the board is full', passes: 'both passed', agreed: 'both agreed' };

/** A game can also end with no winner because nobody finished it. @param {GameResult} result */
export const isDraw = ({ winner, reason }) => !winner && reason in DRAWS;

/** Who won, and why, as a headline and a clause. @param {GameResult} result @param {Reader} reader */
export function outcome({ winner, reason, line }, { names, me }) {
  if (reason === 'aborted') return ['Called off', 'nothing is recorded'];
  if (reason === 'no_show' && !winner) return ['Both lose', 'neither player came'];
  if (reason === 'expired') return ['No result', 'the game was left unfinished'];
  if (!winner) return DRAWS[reason] ? ['A draw', DRAWS[reason]] : ['No winner', 'the game is over'];
  const loser = other(winner) === me ? 'you' : names[other(winner)];
  /** @type {Record<string, string>} */
  const wins = {
    line: line.join(' '),
    no_moves: `every free square is locked for ${loser}`,
    board_full: 'the board is full, with no line',
    resign: `${loser} resigned`,
    timeout: `${loser} ran out of time`,
    abandoned: `${loser} stayed away`,
    no_show: `${loser} didn't start in time`,
  };
  return [winner === me ? 'You win' : `${names[winner]} wins`, wins[reason] ?? 'the game is over'];
}

/** @type {(result: GameResult, reader: Reader) => string} */
export const ending = (result, reader) => `${outcome(result, reader).join(': ')}.`;

/** @param {Offer} offer @param {Reader} reader */
export function offerSentence({ what, by }, { names, me }) {
  if (what === 'draw') return by === me ? 'You offered a draw.' : `${names[by]} offers a draw.`;
  return by === me ? 'You asked to take back a move.' : `${names[by]} asks to take back a move.`;
}

/** What to call a seat in little space. Where either player places either mark, nobody is "X".
 * @param {Seat} seat @param {Seat} first @param {boolean | undefined} choosesMark */
export function seatLabel(seat, first, choosesMark) {
  if (!choosesMark) return seat.toUpperCase();
  return seat === first ? '1st' : '2nd';
}
