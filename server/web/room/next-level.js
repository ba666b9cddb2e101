// Suggests the computer's next level, after a few wins against one.
import { choose } from '../games/choice.js';
import { levelOf, other } from '../games/seats.js';
import { Connection } from '../net/connection.js';
import { requestRoom } from '../net/create.js';
import { load, save } from '../storage.js';
/** @import { State, VariantInfo } from '../net/protocol.js' */
/** @import { RoomScreen } from './screen.js' */

/**
 * Counted wins against the level last beaten in a game, in any room.
 * @typedef {{level: string, wins: number, game: string}} Rung `game` is the latest, which a reload must not add again.
 */

const WINS_TO_MOVE_UP = 3;

/** Called when a game ends. @param {RoomScreen} room @param {State} state @param {VariantInfo | undefined} variant */
export function considerNextLevel(room, state, variant) {
  const { me } = room.viewer;
  const { game, players, counted, result } = state;
  const level = me && levelOf(players[other(me)]);
  if (!level || !game || !counted || result?.winner !== me) return;
  const { ladder } = load();
  const rung = ladder?.[state.variant];
  const earlier = rung?.level === level ? Number(rung.wins) || 0 : 0;
  const wins = rung?.game === game ? earlier : earlier + 1;
  save({ ladder: { ...ladder, [state.variant]: { level, wins, game } } });
  const next = nextLevel(state, variant);
  if (next) room.advise(`That's ${wins} wins against ${level}. Ready for ${next}?`);
}

/** The level that this game's win has earned, if any. @param {State} state @param {VariantInfo | undefined} variant */
export function nextLevel({ game }, variant) {
  const rung = variant && load().ladder?.[variant.id];
  if (!rung || rung.game !== game || rung.wins < WINS_TO_MOVE_UP) return undefined;
  return variant.levels[variant.levels.indexOf(rung.level) + 1];
}

/** Trades this room for one at that level. Resolves to the failure, if any.
 * @param {RoomScreen} room @param {State} state @param {string} level */
export async function moveUp({ table }, { variant, clock }, level) {
  const errand = new AbortController();
  addEventListener('popstate', () => errand.abort(), { signal: errand.signal });
  const timeControl = clock && { initial_ms: clock.initial_ms, increment_ms: clock.increment_ms };
  const connection = Connection.readyOnWelcome(table.entry.who, errand.signal);
  const opened = await requestRoom(connection, { variant, clock: timeControl, computer: level });
  if ('enter' in opened) {
    choose({ level });
    await table.leave();
    if (!errand.signal.aborted) opened.enter();
  }
  errand.abort();
  return 'error' in opened ? opened : undefined;
}
