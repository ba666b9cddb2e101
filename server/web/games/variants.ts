// The games that the server has, and what each is called.
import { Resource } from '../session/api';
import type { Seat, VariantInfo } from '../session/protocol';
import { t } from '../text/catalogue';
import { type Sides, isUnsettled, sideOf } from '../text/game';

const known = new Resource<VariantInfo[]>('variants');

/** The list is empty until the server has answered. */
export const variants = (): VariantInfo[] => known.value ?? [];

export const variantOf = (id: string): VariantInfo | undefined => variants().find((each) => each.id === id);

export const gameName = (game: string): string => t('game-name', { game });

/** A game's rules in a few lines. */
export function rulesOf(game: string): string[] {
  if (game === 'infinite') return [t('infinite-rule-line'), t('infinite-rule-pieces'), t('infinite-rule-repeat')];
  return [t('game-goal', { game }), ...(variantOf(game)?.passes ? [t('rule-passes')] : [])];
}

export const goesByOrder = (game: string, sides: Sides): boolean => variantOf(game)?.chooses_mark || isUnsettled(sides);

/** What to call a seat in little space. Where either player places either mark, nobody is "X". Nor is anybody Black until swap2 has settled it. */
export function seatLabel(game: string, seat: Seat, sides: Sides): string {
  return goesByOrder(game, sides) ? t('seat-order', { isFirst: seat === sides.first }) : sideOf(seat, sides);
}

/** The level that is wanted, or the game's strongest if it lacks that one. */
export function nearestLevel(game: string, wanted: string): string {
  const levels = variantOf(game)?.levels ?? [wanted];
  return levels.includes(wanted) ? wanted : levels[levels.length - 1];
}
