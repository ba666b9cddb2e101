// What an event says: where it stands, where the player stands, and what they are waiting for.
import type { EventState, GameResult, OwnStanding, Pairing, Seat, Standing } from '../../session/protocol';
import { t } from '../../text/catalogue';
import { countdown, facts, list, sentences } from '../../text/format';
import type { Lines } from '../../text/game';
import { shownName } from '../../text/game';

const MOST_MISSING_NAMED = 12;
const PLACES_ON_PODIUM = 3;

const hasFixedField = ({ format }: EventState) => format === 'round_robin' || format === 'knockout';

/** Whether that seat lost a game without playing it. Without a seat, it asks about either. */
export function hasForfeited({ games }: Pairing, seat?: Seat): boolean {
  return games.some(({ id, reason, winner }) => !id && reason !== 'aborted' && (!seat || winner !== seat));
}

/** Whether a row has earned its place on the podium. A knockout goes by the round reached, whatever the points. */
export function isPlaced({ format, standings }: EventState, { rank, points }: Standing): boolean {
  const hasEarnedIt = format === 'knockout' ? standings.some((row) => row.points > 0) : points > 0;
  return rank <= PLACES_ON_PODIUM && hasEarnedIt;
}

/** Such as "Swiss · 5 rounds · Classic · 2 min + 2 sec". */
/** The time left, or the round. */
export function stageOf(
  { status, held, format, round, rounds, ends_in_ms: endsInMs }: EventState,
  ageMs: number,
): string {
  if (status !== 'running') return t('event-status', { status });
  if (format !== 'arena')
    return format === 'knockout' && round === rounds ? t('final') : t('round-of', { round: round ?? 1, count: rounds });
  const leftMs = (endsInMs ?? 0) - (held ? 0 : ageMs);
  return leftMs > 0 ? t('time-left', { time: countdown(leftMs) }) : t('last-games');
}

/** Where the event stands, for the whole room. */
export function progressOf(event: EventState, ageMs: number): Lines {
  const { status, entrants, rounds, held, ended_early: endedEarly, next_round_in_ms: nextRoundMs } = event;
  const [players, roundsAsked] = [t('player-count', { count: entrants }), event.rounds_asked ?? 0];
  const closed = !event.entry_open && t('entry-is-closed');
  const stage = stageOf(event, ageMs);
  if (status === 'finished')
    return { headline: stage, detail: facts(players, endedEarly && t('ended-early', { cause: endedEarly })) };
  if (status === 'open') {
    const toMeetAll = entrants + (entrants % 2) - 1;
    const shorter = entrants > 1 && toMeetAll < roundsAsked && t('few-will-meet', { count: toMeetAll });
    return { headline: entrants ? players : t('no-players-yet'), detail: facts(closed || t('entry-is-open'), shorter) };
  }
  if (held) return { headline: t('on-hold'), detail: facts(stage, t('why-held', { cause: held })) };
  const field = (rounds ?? 0) < roundsAsked ? t('players-will-meet', { players: entrants, count: rounds }) : players;
  const next =
    typeof nextRoundMs === 'number'
      ? t('next-round-in', { time: countdown(nextRoundMs - ageMs) })
      : t('games-under-way', { count: event.pairings_under_way });
  return { headline: stage, detail: facts(field, next, event.paced && t('paced'), !hasFixedField(event) && closed) };
}

/** Names the entrants who would be paired and aren't there to play. While the event waits, the paused are named too. */
export function missingFrom({ status, held }: EventState, rows: Standing[]): string {
  const isMissing = (row: Standing) =>
    row.status === 'paused' ? held === 'absence' : row.status !== 'out' && !row.connected;
  const names = rows.filter(isMissing).map(({ name }) => shownName(name));
  if (status === 'finished' || !names.length) return '';
  const unnamed = names.splice(MOST_MISSING_NAMED).length;
  return t('missing', { names: list(unnamed ? [...names, t('more-players', { count: unnamed })] : names) });
}

/** How the standings are worked out, and each of a knockout's pairings that points didn't decide. */
export function scoringOf(event: EventState, pairings: Pairing[]): string {
  const { format, games } = event;
  const tiebreaks = pairings.map(({ round, decided_by: by, goes_on: seat, x, o }) => {
    const { name } = seat === 'o' && o ? o : x;
    return (by === 'lot' || by === 'second_move') && t('went-on', { round, name: shownName(name), by });
  });
  return sentences(
    format !== 'knockout' && t('points-explained'),
    format === 'swiss' && t('bye-explained', { count: 2 * games }),
    t('tiebreak-explained', { format }),
    hasFixedField(event) && pairings.some((pairing) => hasForfeited(pairing)) && t('forfeit-explained'),
    pairings.some(({ counted }) => !counted) && t('removal-explained'),
    ...tiebreaks,
  );
}

export function ownRank({ entrants }: EventState, { rank, points }: OwnStanding): string {
  return facts(t('rank-of', { rank, count: entrants }), t('points', { count: points }));
}

export function lastGameFor({ winner, reason }: GameResult, me: Seat): string {
  if (reason === 'aborted') return t('last-game-called-off');
  if (winner === me) return t('last-game-won', { reason });
  return winner || reason === 'no_show' ? t('last-game-lost') : t('last-game-drawn');
}

/** Why an entrant has no game in this round, if so. */
export function roundOff({ format, round, me, status }: EventState, pairings: Pairing[]): string {
  const thisRound = pairings.filter((pairing) => pairing.round === round);
  if (status !== 'running' || !thisRound.length) return '';
  const own = thisRound.find(({ x, o }) => x.id === me?.id || o?.id === me?.id);
  if (!own) return format === 'round_robin' ? t('sitting-out') : '';
  return own.o ? '' : t('you-have-a-bye', { format });
}

/** Where an entrant stands. Neither line counts down, so both can be spoken. */
export function situationOf(event: EventState, me: OwnStanding, isOrganiser: boolean, isPlayedHere: boolean): Lines {
  const { status, format } = event;
  if (status === 'finished') return { headline: verdictOn(event, me) };
  if (me.room) return { headline: t('your-game-is-on') };
  if (me.status === 'out') return { headline: t('you-are-out'), detail: t('watch-the-others') };
  if (me.paused) {
    const cost = status === 'open' && hasFixedField(event) ? t('resume-before-start') : t('cost-of-pause', { format });
    return { headline: t('you-are-paused'), detail: sentences(t('why-paused', { cause: me.paused }), cost) };
  }
  if (!isPlayedHere) return { headline: t('you-are-in'), detail: t('games-open-elsewhere') };
  if (status === 'open') return { headline: t('you-are-in'), detail: t('games-open-here', { isOrganiser }) };
  if (me.status === 'playing') return { headline: t('game-starting') };
  if (event.held) return { headline: t('waiting-for-event'), detail: t('keep-page-open') };
  const isLast = format === 'arena' ? !event.ends_in_ms : event.round === event.rounds;
  if (isLast) return { headline: t('waiting-for-results'), detail: t('last-games-detail') };
  if (format === 'arena') return { headline: t('waiting-for-opponent'), detail: t('keep-page-open') };
  return { headline: t('waiting-for-round'), detail: event.pairings_under_way ? t('others-still-playing') : '' };
}

function verdictOn(event: EventState, me: OwnStanding): string {
  if (me.rank > 1 || !isPlaced(event, me)) return t('event-is-over');
  return event.standings[1]?.rank === 1 ? t('you-share-first') : t('you-won-event');
}
