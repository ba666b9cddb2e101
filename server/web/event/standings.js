// The standings as a list, and the winners.
import { element } from '../ui/dom.js';
import { count } from '../ui/words.js';
/** @import { EventState, Standing } from '../net/protocol.js' */

const PLACES = ['1st', '2nd', '3rd'];
const MOST_WINNERS = 6;

/** Before the start it is only names. @param {EventState} event @param {Standing[]} rows */
export function standingsList({ status, me }, rows) {
  const items = rows.map((row) => {
    const name = element('bdi', {}, row.name);
    const isAway = status !== 'finished' && (row.status === 'paused' || row.status === 'out');
    const record = status === 'open' ? '' : `${row.wins}–${row.draws}–${row.losses}`;
    const remark = element('small', {}, isAway ? row.status : record);
    const marks = row.id === me?.id ? { 'aria-current': 'true' } : undefined;
    if (status === 'open') return element('li', marks, name, remark);
    const points = element('b', {}, String(row.points), element('span', { class: 'unseen' }, ' points'));
    return element('li', marks, element('span', { class: 'rank' }, String(row.rank)), name, remark, points);
  });
  return element('ul', { class: 'standings' }, ...items);
}

/** Equals share a place. Nobody wins with no points. @param {Standing[]} rows */
export function winners(rows) {
  const placed = rows.filter(({ rank, points }) => rank <= PLACES.length && points > 0);
  const items = placed
    .slice(0, MOST_WINNERS)
    .map(({ rank, name, points }) =>
      element(
        'li',
        { 'data-rank': rank },
        element('span', { class: 'rank' }, PLACES[rank - 1]),
        element('bdi', {}, name),
        element('small', {}, count(points, 'point')),
      ),
    );
  if (placed.length > MOST_WINNERS) items.push(element('li', {}, 'and more, in the standings'));
  return element('ul', { class: 'winners card', 'aria-label': 'Winners' }, ...items);
}
