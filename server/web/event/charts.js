// A knockout's bracket, and a round robin's cross-table.
import { SEATS, other } from '../games/seats.js';
import { element } from '../ui/dom.js';
import { isForfeited } from './words.js';
/** @import { EventState, Pairing, Player, Seat, Standing } from '../net/protocol.js' */

/** Empty until a game is decided. A game with neither winner nor id was lost by both, or aborted.
 * @param {Pairing} pairing @param {Seat} seat */
function scoreOf(pairing, seat) {
  const decided = pairing.games.filter(({ reason }) => reason !== 'aborted');
  const points = decided.map(({ winner, id }) => (winner ? 2 * Number(winner === seat) : Number(Boolean(id))));
  return points.length ? `${points.reduce((sum, each) => sum + each)}${isForfeited(pairing) ? 'F' : ''}` : '';
}

/** @type {(event: EventState, player: Player) => Record<string, string>} */
const markIfMe = ({ me }, { id }) => Object.fromEntries(id === me?.id ? [['aria-current', 'true']] : []);

/** A bracket of this many rounds, or sixteen players, can be read from across a room. */
const LEGIBLE_ROUNDS = 4;

/**
 * On a projector, it leaves out rounds that would make the names small: a large field shows as two halves side by
 * side, with only this round and the next.
 * @param {EventState} event @param {Pairing[]} pairings Oldest first. @param {boolean} isStage
 */
export function bracket(event, pairings, isStage) {
  const [rounds, round] = [event.rounds ?? 1, event.round ?? 1];
  const isHalved = isStage && rounds - round >= LEGIBLE_ROUNDS;
  const first = isStage ? Math.max(1, Math.min(round, rounds - LEGIBLE_ROUNDS + 1)) : 1;
  const shown = Array.from({ length: isHalved ? 2 : rounds - first + 1 }, (_, index) => first + index);
  const parts = isHalved ? [0, 1] : [0];
  const columns = parts.flatMap((part) =>
    shown.map((each) => {
      const matches = matchesOf(each, event, pairings);
      const size = matches.length / parts.length;
      const title = ['Final', 'Semi-finals'][rounds - each] ?? `Round ${each}`;
      const list = element('ul', { 'aria-label': title }, ...matches.slice(part * size, (part + 1) * size));
      return element('div', {}, element('small', {}, title), list);
    }),
  );
  return {
    element: element('div', { class: 'bracket' }, ...columns),
    lines: 2 ** (rounds - first + 1) / parts.length + 1,
  };
}

/** Until a round is paired, it holds whoever has gone on from the two matches that feed each of its own.
 * @param {number} round @param {EventState} event @param {Pairing[]} pairings */
function matchesOf(round, event, pairings) {
  const [feeders, made] = [round - 1, round].map((each) => pairings.filter((pairing) => pairing.round === each));

  /** @param {Player} player */
  const line = (player, score = '', marks = {}) =>
    element('p', { ...markIfMe(event, player), ...marks }, element('bdi', {}, player.name), element('b', {}, score));

  /** @param {Pairing} pairing @param {Seat} seat */
  function seated(pairing, seat) {
    const player = pairing[seat];
    if (!player) return element('p', {}, element('small', {}, 'bye'));
    return line(player, scoreOf(pairing, seat), pairing.goes_on === other(seat) ? { 'data-out': '' } : {});
  }

  /** @param {Pairing | undefined} feeder */
  function awaited(feeder) {
    const player = feeder?.goes_on && feeder[feeder.goes_on];
    return player ? line(player) : element('p');
  }

  return Array.from({ length: 2 ** ((event.rounds ?? 1) - round) }, (_, place) => {
    const lines = SEATS.map((seat, side) =>
      made[place] ? seated(made[place], seat) : awaited(feeders[2 * place + side]),
    );
    return element('li', {}, ...lines);
  });
}

/** Each cell is what the row's player scored against the column's. A column is headed by its player's line, since
 * ranks can be shared. A removed player has a column only if their games count.
 * @param {EventState} event @param {Standing[]} rows @param {Pairing[]} pairings */
export function crossTable(event, rows, pairings) {
  const scores = new Map();
  const opponents = new Set(rows.map(({ id }) => id));
  for (const pairing of pairings.filter(({ counted }) => counted)) {
    for (const seat of SEATS) {
      opponents.add(pairing[seat]?.id ?? '');
      scores.set(`${pairing[seat]?.id} ${pairing[other(seat)]?.id}`, scoreOf(pairing, seat) || (pairing.room && '…'));
    }
  }
  const columns = [...opponents];
  const heads = [
    'Player',
    'Points',
    'Tiebreak',
    ...columns.map((_, line) => (rows[line] ? String(line + 1) : 'Removed')),
  ];
  const body = rows.map((row, line) =>
    element(
      'tr',
      markIfMe(event, row),
      element('th', { scope: 'row' }, element('small', {}, `${line + 1} `), element('bdi', {}, row.name)),
      element('td', {}, element('b', {}, String(row.points))),
      element('td', {}, String(row.tiebreak)),
      ...columns.map((id) =>
        element('td', id === row.id ? { class: 'self' } : {}, scores.get(`${row.id} ${id}`) ?? ''),
      ),
    ),
  );
  const head = element('tr', {}, ...heads.map((text) => element('th', { scope: 'col' }, text)));
  const table = element('table', { class: 'cross-table' }, element('thead', {}, head), element('tbody', {}, ...body));
  return { element: table, lines: rows.length + 1 };
}

/** Who played whom in a Swiss, from which a tiebreak can be checked. @param {Pairing[]} pairings */
export function pairingList(pairings) {
  const line = (/** @type {Pairing} */ pairing) => {
    const [x, o] = SEATS.map((seat) => element('bdi', {}, pairing[seat]?.name ?? ''));
    const result = pairing.o ? [` ${scoreOf(pairing, 'x')}–${scoreOf(pairing, 'o')} `, o] : [' had a bye'];
    return element('li', {}, `Round ${pairing.round}: `, x, ...result);
  };
  return element('ul', { class: 'aside', 'aria-label': 'Pairings' }, ...pairings.map(line));
}
