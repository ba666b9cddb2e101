// Suggests the computer's next level, after a few wins against one.
import { childOf } from '../app/model';
import { load, save } from '../app/storage';
import { choose, chosen } from '../games/choice';
import { levelOf, other } from '../games/seats';
import { variantOf } from '../games/variants';
import { Connection } from '../session/connection';
import { goToRoom, optionsLike, requestRoom } from '../session/create';
import type { Place } from '../session/place';
import type { Seat, State } from '../session/protocol';
import { type Outcome, isRefusal } from '../session/refusals';
import { leave } from '../session/seat-requests';
import { t } from '../text/catalogue';

/** Counted wins against the level that was last beaten in a game, in any room. */
export interface Rung {
  level: string;
  wins: number;
  /** The id of the latest, which a reload must not count again. */
  game: string;
}

const WINS_TO_MOVE_UP = 3;

/** Called when a game ends. Returns the suggestion, if this win has earned one. */
export function countWin(state: State, me: Seat | undefined): string | undefined {
  const { game, players, counted, result, variant } = state;
  const level = me && levelOf(players[other(me)]);
  if (!level || !game || !counted || result?.winner !== me) return undefined;
  const { ladder } = load();
  const rung = ladder?.[variant];
  const earlier = rung?.level === level ? Number(rung.wins) || 0 : 0;
  const wins = rung?.game === game ? earlier : earlier + 1;
  save({ ladder: { ...ladder, [variant]: { level, wins, game } } });
  const next = nextLevel(state);
  return next && t('ready-for-level', { wins, level: t('level', { level }), next: t('level', { level: next }) });
}

/** The level that this game's win has earned, if any. */
export function nextLevel({ game, variant }: State): string | undefined {
  const rung = load().ladder?.[variant];
  const levels = variantOf(variant)?.levels ?? [];
  return rung && rung.game === game && rung.wins >= WINS_TO_MOVE_UP
    ? levels[levels.indexOf(rung.level) + 1]
    : undefined;
}

/** Trades this room for one at that level. */
export async function moveUp(place: Place, level: string, signal: AbortSignal): Outcome {
  const visit = childOf(signal);
  const options = { ...optionsLike(place.state!), first: chosen().first, computer: level };
  const entry = await requestRoom(new Connection(place.entry.who, visit.signal), options);
  visit.abort();
  if (isRefusal(entry)) return entry;
  choose({ level });
  await leave(place);
  if (!signal.aborted) goToRoom(entry);
}
