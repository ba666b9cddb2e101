// What is said of players, moves and results, on any screen. The terminal says the same: see tests/sentences.json.
import { hasStones, levelOf, other } from '../games/seats';
import type { GameResult, Offer, Player, Position, Seat, State } from '../session/protocol';
import { t } from './catalogue';

export type Names = Record<Seat, string>;

/** Whom a sentence is for. `me` is set for someone who plays one seat. */
export interface Reader {
  names: Names;
  me?: Seat;
  /** Set in a game with stones, once it is settled who has which. */
  colours?: Names;
}

/** A headline, and the smaller line beneath it. */
export interface Lines {
  headline: string;
  detail?: string;
}

const LONGEST_NAME = 14;
const DRAWING_REASONS = ['board_full', 'passes', 'agreed'];

export const markOf = (seat: string): string => seat.toUpperCase();

/** As much of a position or a state as tells the two sides apart. */
export type Sides = Pick<Position, 'board' | 'first' | 'ply'> & Partial<Pick<State, 'opening' | 'opening_step'>>;

/** Whether swap2 has yet to give anyone a colour. A room that waits for a player has no step. */
export const isUnsettled = ({ opening, opening_step: step, ply }: Sides): boolean =>
  opening === 'swap2' && Boolean(step || !ply);

/** Black or White where there are stones, and otherwise X or O. */
export const sideOf = (seat: Seat, sides: Sides): string =>
  hasStones(sides) ? t('colour', { isBlack: seat === sides.first }) : markOf(seat);

export const coloursIn = (sides: Sides): Names | undefined =>
  hasStones(sides) && !isUnsettled(sides) ? { x: sideOf('x', sides), o: sideOf('o', sides) } : undefined;

/** The server has English names for a player who gave none, and for one whose data was deleted. */
export function shownName(name: string): string {
  if (name === 'Guest') return t('guest');
  return name === 'Deleted player' ? t('deleted-player') : name;
}

/** A player's whole name. The server names computers in English. */
export function fullName(player: Player): string {
  const level = levelOf(player);
  return level ? t('computer-at-level', { level: t('level', { level }) }) : shownName(player.name);
}

/** Names that fit in a sentence, and differ from each other. */
export function namesOf(players: Partial<Record<Seat, Player | null>>, marks: Names = { x: 'X', o: 'O' }): Names {
  const [x, o] = (['x', 'o'] as const).map((seat) => {
    const player = players[seat];
    if (!player) return t('unnamed-player', { mark: marks[seat] });
    return levelOf(player) ? t('computer') : shortened(shownName(player.name));
  });
  return x === o ? { x: `${x} ${marks.x}`, o: `${o} ${marks.o}` } : { x, o };
}

function shortened(name: string): string {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** The values for a sentence about one seat, which reads differently when that seat is the reader's. */
export const about = (seat: Seat, { names, me }: Reader) => ({ name: names[seat], isMe: seat === me });

/** Such as "b2", or "O on b2" where the mark is chosen. */
export function moveName(move: string): string {
  const [square, mark] = move.split('=');
  if (move === 'pass') return t('move-pass');
  return mark ? t('move-with-mark', { square, mark: markOf(mark) }) : square;
}

/** Such as "Bo played a1; b3 is free." */
export function lastMove({ last, vacated, first, ply }: Position, reader: Reader): string {
  const mover = about(ply % 2 ? first : other(first), reader);
  if (!last) return '';
  if (last === 'pass') return t('passed', mover);
  const move = moveName(last);
  return vacated ? t('played-and-freed', { ...mover, move, vacated }) : t('played', { ...mover, move });
}

/** Swap2's stones, of which there may be this many, are placed by either player. So they are told by their colour. */
export const SWAP2_STONES = 5;

/** A game can also end with no winner because nobody finished it. */
export const isDraw = ({ winner, reason }: GameResult): boolean => !winner && DRAWING_REASONS.includes(reason);

export function outcome({ winner, reason, line }: GameResult, reader: Reader): Required<Lines> {
  if (!winner) return { headline: t('no-winner', { reason }), detail: t('no-winner-because', { reason }) };
  const detail = t('won-because', { reason, line: line.join(' '), ...about(other(winner), reader) });
  const mark = reader.colours?.[winner];
  return {
    headline: mark ? t('winner-as', { ...about(winner, reader), mark }) : t('winner', about(winner, reader)),
    detail,
  };
}

export function offerSentence({ what, by }: Offer, reader: Reader): string {
  return what === 'draw' ? t('draw-offered', about(by, reader)) : t('takeback-asked', about(by, reader));
}
