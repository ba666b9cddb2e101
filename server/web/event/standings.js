// The standings as a list, and the winners.
import { element } from '../ui/dom.js';
import { count, facts } from '../ui/words.js';
/** @import { EventState, Standing } from '../net/protocol.js' */

const PLACES = ['1st', '2nd', '3rd'];
const MOST_WINNERS = 6;

/** What keeps an entrant from playing, if anything. @param {EventState} event @param {Standing} row */
function absenceOf({ status }, row) {
  if (status === 'finished') return '';
  if (row.status === 'paused' || row.status === 'out') return row.status;
  return row.connected ? '' : 'away';
}

/** What a row's points and rank rest on, besides games that were played.
 * @param {EventState} event @param {Standing} row @param {boolean} isBrief */
function groundsOf({ format }, { byes, forfeit_wins: won = 0, forfeit_losses: lost = 0, tiebreak }, isBrief) {
  const hasTiebreak = format === 'swiss' || format === 'round_robin';
  if (isBrief) return hasTiebreak ? `(${tiebreak})` : '';
  return facts(
    byes > 0 && count(byes, 'bye'),
    won > 0 && `${count(won, 'game')} won by forfeit`,
    lost > 0 && `${count(lost, 'game')} forfeited`,
    hasTiebreak && `tiebreak ${tiebreak}`,
  );
}

/** Before the start it is only names.
 * @param {EventState} event @param {Standing[]} rows
 * @param {boolean} isBrief Whether the rows are in narrow columns. */
export function standingsList(event, rows, isBrief) {
  const items = rows.map((row) => {
    const name = element('bdi', {}, row.name);
    const marks = row.id === event.me?.id ? { 'aria-current': 'true' } : undefined;
    const absence = absenceOf(event, row);
    if (event.status === 'open') return element('li', marks, name, element('small', {}, absence));
    const remark = element('small', {}, absence || `${row.wins}–${row.draws}–${row.losses}`);
    const points = element('b', {}, String(row.points), element('span', { class: 'unseen' }, ' points'));
    const grounds = element('small', { class: 'grounds' }, groundsOf(event, row, isBrief));
    return element('li', marks, element('span', { class: 'rank' }, String(row.rank)), name, remark, points, grounds);
  });
  return element('ul', { class: 'standings' }, ...items);
}

/** Whether a row has earned its place on the podium. A knockout goes by the round reached, whatever the points.
 * @param {EventState} event @param {Standing} row */
export function isPlaced({ format, standings }, { rank, points }) {
  const hasEarnedIt = format === 'knockout' ? standings.some((row) => row.points > 0) : points > 0;
  return rank <= PLACES.length && hasEarnedIt;
}

/** Equals share a place. @param {EventState} event */
export function winners(event) {
  const placed = event.standings.filter((row) => isPlaced(event, row));
  const items = placed
    .slice(0, MOST_WINNERS)
    .map(({ rank, name, points }) =>
      element(
        'li',
        { 'data-rank': rank },
        element('span', { class: 'rank' }, PLACES[rank - 1]),
        element('bdi', {}, name),
        element('small', {}, event.format === 'knockout' ? '' : count(points, 'point')),
      ),
    );
  if (placed.length > MOST_WINNERS) items.push(element('li', {}, 'and more, in the standings'));
  return element('ul', { class: 'winners card', 'aria-label': 'Winners' }, ...items);
}
