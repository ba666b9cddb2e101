// The standings as a list, and the winners.
import type { EventState, Standing } from '../../session/protocol';
import { t } from '../../text/catalogue';
import { facts, score } from '../../text/format';
import { shownName } from '../../text/game';
import { isPlaced } from './words';

const MOST_WINNERS = 6;
/** About this much of a winner's name fits on a line. The style sheet sizes the podium's type by its lines. */
const LETTERS_IN_A_LINE = 14;

/** Marks the reader's own line. */
export const ifMine = ({ me }: EventState, id: string) => (id === me?.id ? 'true' : undefined);

/** What keeps an entrant from playing, if anything. */
function absenceOf({ status }: EventState, row: Standing): string {
  if (status === 'finished') return '';
  if (row.status === 'paused' || row.status === 'out') return t('entrant-status', { status: row.status });
  return row.connected ? '' : t('away');
}

/** What a row's points and rank rest on, besides games that were played. */
function groundsOf({ format }: EventState, row: Standing, isBrief: boolean): string {
  const hasTiebreak = format === 'swiss' || format === 'round_robin';
  if (isBrief) return hasTiebreak ? `(${row.tiebreak})` : '';
  return facts(
    row.byes && t('byes', { count: row.byes }),
    row.forfeit_wins && t('forfeit-wins', { count: row.forfeit_wins }),
    row.forfeit_losses && t('forfeit-losses', { count: row.forfeit_losses }),
    hasTiebreak && t('tiebreak-value', { value: row.tiebreak }),
  );
}

/** Before the start it is only names. `isBrief` is for rows that are in narrow columns. */
export function StandingsList({ event, rows, isBrief }: { event: EventState; rows: Standing[]; isBrief: boolean }) {
  const hasBegun = event.status !== 'open';
  // Until a knockout ends, all who are still in share first place, which would tell a reader nothing.
  const isUnranked = event.format === 'knockout' && event.status === 'running';
  const sorted = isUnranked
    ? [...rows].sort((one, another) => one.rank - another.rank || another.points - one.points)
    : rows;
  return (
    <ul class="standings" data-if-empty={t('names-appear-here')}>
      {sorted.map((row) => (
        <li key={row.id} aria-current={ifMine(event, row.id)}>
          {hasBegun && !isUnranked && (
            <span class="rank" data-rank={event.status === 'finished' && isPlaced(event, row) ? row.rank : undefined}>
              {row.rank}
            </span>
          )}
          <bdi>{shownName(row.name)}</bdi>
          <small>{absenceOf(event, row) || (hasBegun && score(row.wins, row.draws, row.losses))}</small>
          {hasBegun && (
            <>
              <b>
                <span aria-hidden="true">{row.points}</span>
                <span class="unseen">{t('points', { count: row.points })}</span>
              </b>
              <small class="grounds">{groundsOf(event, row, isBrief)}</small>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Equals share a place. */
export function Winners({ event }: { event: EventState }) {
  const placed = event.standings.filter((row) => isPlaced(event, row));
  if (!placed.length) return null;
  const shown = placed.slice(0, MOST_WINNERS);
  const lines = shown.reduce((sum, { name }) => sum + 0.5 + Math.ceil(name.length / LETTERS_IN_A_LINE), 1);
  return (
    <ul class="winners" aria-label={t('winners')} style={{ '--lines': lines }}>
      {shown.map(({ id, rank, name, points }) => (
        <li key={id} data-place={rank}>
          <span class="rank" data-rank={rank}>
            {t('place', { rank })}
          </span>
          <bdi>{shownName(name)}</bdi>
          <small>{event.format !== 'knockout' && t('points', { count: points })}</small>
        </li>
      ))}
      {placed.length > MOST_WINNERS && (
        <li>
          <small>{t('more-winners')}</small>
        </li>
      )}
    </ul>
  );
}
