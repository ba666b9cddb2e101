// A knockout's bracket, and a round robin's cross-table.
import { SEATS, other } from '../games/seats.js';
import { element } from '../ui/dom.js';
/** @import { EventState, Pairing, Player, Seat, Standing } from '../net/protocol.js' */

/** Pairings keep a removed player's name, which may be just why they were removed.
 * @type {(player: Player, rows: Standing[]) => string} */
export const nameIn = (player, rows) => rows.find(({ id }) => id === player.id)?.name ?? 'Removed';

/** Empty until a game is decided. A game with neither winner nor id was lost by both, or aborted.
 * @param {Pairing} pairing @param {Seat} seat */
function scoreOf({ games }, seat) {
  const decided = games.filter(({ reason }) => reason !== 'aborted');
  const points = decided.map(({ winner, id }) => (winner ? 2 * Number(winner === seat) : Number(Boolean(id))));
  return points.length ? String(points.reduce((sum, each) => sum + each)) : '';
}

/** @type {(event: EventState, player: Player) => Record<string, string>} */
const markIfMe = ({ me }, { id }) => Object.fromEntries(id === me?.id ? [['aria-current', 'true']] : []);

/** @param {EventState} event @param {Standing[]} rows @param {Pairing[]} pairings Oldest first. */
export function bracket(event, rows, pairings) {
  const rounds = event.rounds ?? 0;
  const inRound = (/** @type {number} */ round) => pairings.filter((pairing) => pairing.round === round);

  /** @param {Player | null | undefined} player */
  const line = (player, score = '', marks = {}) =>
    player
      ? element(
          'p',
          { ...markIfMe(event, player), ...marks },
          element('bdi', {}, nameIn(player, rows)),
          element('b', {}, score),
        )
      : element('p', {}, element('small', {}, score));

  /** @param {Pairing} pairing */
  const played = (pairing) =>
    SEATS.map((seat) => {
      const marks = pairing.goes_on === other(seat) ? { 'data-out': '' } : {};
      return line(pairing[seat], pairing[seat] ? scoreOf(pairing, seat) : 'bye', marks);
    });

  /** @param {Pairing | undefined} feeder */
  const awaited = (feeder) => line(feeder?.goes_on && feeder[feeder.goes_on]);

  const columns = Array.from({ length: rounds }, (_, index) => {
    const [made, feeders, left] = [inRound(index + 1), inRound(index), rounds - index - 1];
    const matches = Array.from({ length: 2 ** left }, (_, place) => {
      const lines = made[place] ? played(made[place]) : [feeders[2 * place], feeders[2 * place + 1]].map(awaited);
      return element('li', {}, ...lines);
    });
    const title = ['Final', 'Semi-finals'][left] ?? `Round ${index + 1}`;
    return element('div', {}, element('small', {}, title), element('ul', { 'aria-label': title }, ...matches));
  });
  return element('div', { class: 'bracket' }, ...columns);
}

/** Each cell is what the row's player scored against the column's.
 * @param {EventState} event @param {Standing[]} rows @param {Pairing[]} pairings */
export function crossTable(event, rows, pairings) {
  const scores = new Map();
  for (const pairing of pairings) {
    for (const seat of SEATS) {
      scores.set(`${pairing[seat]?.id} ${pairing[other(seat)]?.id}`, scoreOf(pairing, seat) || (pairing.room && '…'));
    }
  }
  const heads = ['Player', 'Points', ...rows.map((_, index) => String(index + 1))];
  const body = rows.map((row, index) =>
    element(
      'tr',
      markIfMe(event, row),
      element('th', { scope: 'row' }, element('small', {}, `${index + 1} `), element('bdi', {}, row.name)),
      element('td', {}, element('b', {}, String(row.points))),
      ...rows.map(({ id }) =>
        element('td', id === row.id ? { class: 'self' } : {}, scores.get(`${row.id} ${id}`) ?? ''),
      ),
    ),
  );
  const head = element('tr', {}, ...heads.map((text) => element('th', { scope: 'col' }, text)));
  return element('table', { class: 'cross-table' }, element('thead', {}, head), element('tbody', {}, ...body));
}
