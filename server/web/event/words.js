// What an event says: where it stands, where the player stands, and what they are waiting for.
import { FORMATS, count, facts, minutes, sentences, timeControl } from '../ui/words.js';
import { isPlaced } from './standings.js';
/** @import { EventFormat, EventState, GameResult, OwnStanding, Pairing, Seat, Standing } from '../net/protocol.js' */

/** @type {Record<string, string>} */
const WHY_PAUSED = {
  no_show: "You didn't make your first move in time, so you lost that pairing.",
  left: 'You left your game, so you lost that pairing.',
};

/** @type {Record<string, string>} */
const COST_OF_PAUSE = {
  round_robin: 'You lose each round that starts while you are paused.',
  knockout: 'You are out if a round starts while you are paused.',
};

/** @type {Record<string, string>} */
const WHY_HELD = {
  organiser: 'The organiser has held the event.',
  absence: 'Too few players are here. It goes on by itself when they are back.',
};

/** @type {Record<string, string>} */
const WHY_ENDED_EARLY = {
  everyone_met: 'Everyone had played everyone else',
  no_pairing: 'No further round could give everyone a new opponent',
  organiser: 'Ended by the organiser',
  lapsed: 'Closed before its end',
};

/** @type {Record<string, string>} */
const SCORING = {
  arena: 'Among equal points, fewer games ranks higher.',
  swiss: "Tiebreak (Buchholz): the sum of your opponents' points. A bye or a win by forfeit adds your own.",
  round_robin: "Tiebreak (Sonneborn–Berger): your points against each opponent, times that opponent's points.",
  knockout: 'Places go by the round reached. Whoever has no points, no bye and no move is last.',
};

const MOST_MISSING_NAMED = 12;

/** @type {(event: EventState) => boolean} */
const hasFixedField = ({ format }) => format in COST_OF_PAUSE;

/** Such as "Swiss · 5 rounds · Classic · 2 min + 2 s". @param {EventState} event @param {string | undefined} game */
export function terms({ format, duration_ms: duration, rounds, clock }, game) {
  const length = duration ? timeControl({ initial_ms: duration, increment_ms: 0 }) : rounds && count(rounds, 'round');
  return facts(FORMATS[format], length, game, timeControl(clock));
}

/** The time left, or the round. @param {EventState} event @param {number} ageMs */
export function stage({ status, held, format, round, rounds, ends_in_ms: endsIn }, ageMs) {
  if (status !== 'running') return status === 'open' ? 'Not started' : 'Finished';
  if (format === 'arena' && held && endsIn) return `${minutes(endsIn)} left`;
  if (format === 'arena') return endsIn && endsIn > ageMs ? `${minutes(endsIn - ageMs)} left` : 'Last games';
  return format === 'knockout' && round === rounds ? 'Final' : `Round ${round ?? 1} of ${rounds}`;
}

/** A headline and a detail, for the whole room. @param {EventState} event @param {number} ageMs */
export function progress(event, ageMs) {
  const players = count(event.entrants, 'player');
  const entry = !event.entry_open && 'Entry is closed';
  if (event.status === 'finished') return ['Finished', facts(players, WHY_ENDED_EARLY[event.ended_early ?? ''])];
  if (event.status === 'open') {
    const toMeetAll = event.entrants + (event.entrants % 2) - 1;
    const isTooFew = event.entrants > 1 && toMeetAll < (event.rounds_asked ?? 0);
    const shorter = isTooFew && `So few will all have met after ${count(toMeetAll, 'round')}`;
    return [event.entrants ? players : 'No players yet', facts(entry || 'Entry is open', shorter)];
  }
  const next = nextRound(event, ageMs) || `${count(event.pairings_under_way, 'game')} under way`;
  if (event.held) return ['On hold', sentences(`${stage(event, ageMs)}.`, WHY_HELD[event.held])];
  const isCutShort = (event.rounds ?? 0) < (event.rounds_asked ?? 0);
  const field = isCutShort ? `${players}, who will all have met after ${count(event.rounds ?? 0, 'round')}` : players;
  return [stage(event, ageMs), facts(field, next, !hasFixedField(event) && entry)];
}

/** Names the entrants who would be paired and aren't there to play. While the event waits, the paused are named too.
 * @param {EventState} event @param {Standing[]} rows */
export function missing({ status, held }, rows) {
  const isMissing = (/** @type {Standing} */ row) =>
    row.status === 'paused' ? held === 'absence' : row.status !== 'out' && !row.connected;
  const names = rows.filter(isMissing).map(({ name }) => `\u2068${name}\u2069`);
  if (status === 'finished' || !names.length) return '';
  const more = names.length > MOST_MISSING_NAMED ? ` and ${names.length - MOST_MISSING_NAMED} more` : '';
  return `Missing: ${names.slice(0, MOST_MISSING_NAMED).join(', ')}${more}.`;
}

/** @param {EventFormat} format */
export function costOfGoingOn(format) {
  if (format === 'knockout') return 'Whoever misses a game is out.';
  if (format === 'round_robin') return 'They lose each round that they miss.';
  return 'They lose any game that is waiting, and are paired again once they are back. A round needs two players.';
}

/** How the standings are worked out. @param {EventState} event @param {Pairing[]} pairings */
export function scoring({ format, games }, pairings) {
  const hasForfeits = format !== 'arena' && format !== 'swiss' && pairings.some(isForfeited);
  return sentences(
    format !== 'knockout' && 'A win is 2 points, and a draw 1.',
    format === 'swiss' && `A bye is ${count(2 * games, 'point')}.`,
    SCORING[format],
    hasForfeits && 'F marks a forfeit.',
    pairings.some(({ counted }) => !counted) && 'A player who was removed before half their games counts for nobody.',
  );
}

/** @type {(pairing: Pairing) => boolean} */
export const isForfeited = ({ games }) => games.some(({ id, reason }) => !id && reason !== 'aborted');

/** A sentence for each of a knockout's pairings that points didn't decide. @param {Pairing[]} pairings */
export function lots(pairings) {
  return pairings.flatMap(({ round, decided_by: decidedBy, goes_on: seat, x, o }) => {
    const who = `Round ${round}: \u2068${(seat === 'o' && o ? o : x).name}\u2069 went on`;
    if (decidedBy === 'lot') return `${who} by lot, since neither played.`;
    return decidedBy === 'second_move'
      ? `${who} for drawing the deciding game as second mover, a side given by lot.`
      : [];
  });
}

/** @type {(event: EventState, ageMs: number) => string} */
const nextRound = ({ next_round_in_ms: inMs }, ageMs) =>
  typeof inMs === 'number' ? `Next round in ${minutes(inMs - ageMs)}` : '';

/** @param {EventState} event @param {OwnStanding} me */
export function ownRank({ entrants }, { rank, points }) {
  return facts(`Rank ${rank} of ${entrants}`, count(points, 'point'));
}

/** @param {GameResult} result @param {Seat} me */
export function lastGameFor({ winner, reason }, me) {
  if (reason === 'aborted') return 'Your last game was called off.';
  if (winner === me) return reason === 'no_show' ? "You won: your opponent didn't start." : 'You won your last game.';
  return winner || reason === 'no_show' ? 'You lost your last game.' : 'You drew your last game.';
}

/** Why an entrant has no game in this round, if so. @param {EventState} event @param {Pairing[]} pairings */
export function roundOff({ format, round, me, status }, pairings) {
  const thisRound = pairings.filter((pairing) => pairing.round === round);
  if (status !== 'running' || !thisRound.length) return '';
  const own = thisRound.find(({ x, o }) => x.id === me?.id || o?.id === me?.id);
  if (!own) return format === 'round_robin' ? 'You sit this round out.' : '';
  if (own.o) return '';
  return format === 'knockout' ? 'You have a bye to the next round.' : 'You have a bye, which scores as a won pairing.';
}

/** A headline and a detail, for an entrant. Neither counts down, so both can be spoken.
 * @param {EventState} event @param {OwnStanding} me @param {boolean} isOrganiser */
export function situation(event, me, isOrganiser) {
  if (event.status === 'finished') return [verdict(event, me), ''];
  if (me.room) return ['Your game is on', ''];
  if (me.status === 'out') return ['You are out', 'You can watch the other games.'];
  if (me.paused) return ['You are paused', sentences(WHY_PAUSED[me.paused], costOfPause(event))];
  if (event.status === 'open') {
    const wait = isOrganiser ? 'You play from this device.' : 'Waiting for the organiser to start.';
    return ['You are in', `${wait} Your games open here by themselves.`];
  }
  if (me.status === 'playing') return ['Your game is starting', ''];
  if (event.held) return ['Waiting for the event to go on', 'Keep this page open. Your game starts by itself.'];
  const isLast = event.format === 'arena' ? !event.ends_in_ms : event.round === event.rounds;
  if (isLast) return ['Waiting for the results', 'The last games are being played out.'];
  if (event.format === 'arena') return ['Waiting for an opponent', 'Keep this page open. Your game starts by itself.'];
  return ['Waiting for the next round', event.pairings_under_way ? 'The other games are still being played.' : ''];
}

/** @param {EventState} event */
function costOfPause(event) {
  if (event.status === 'open' && hasFixedField(event)) return 'Resume before the start, or you are left out.';
  return COST_OF_PAUSE[event.format] ?? 'You get no games until you resume.';
}

/** @param {EventState} event @param {OwnStanding} me */
function verdict(event, me) {
  if (me.rank > 1 || !isPlaced(event, me)) return 'The event is over';
  return event.standings[1]?.rank === 1 ? 'You share first place' : 'You won the event';
}
