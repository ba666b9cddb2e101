// A knockout's bracket, a round robin's cross-table, and a Swiss's list of pairings.
import { SEATS, other } from '../../games/seats';
import type { EventState, Pairing, Player, Seat, Standing } from '../../session/protocol';
import { t } from '../../text/catalogue';
import { score } from '../../text/format';
import { shownName } from '../../text/game';
import { flag } from '../../ui/pieces';
import { ifMine } from './standings';
import { hasForfeited } from './words';

/** A bracket of this many rounds, or sixteen players, can be read from across a room. */
const LEGIBLE_ROUNDS = 4;
/** A bracket of eight players has the height for a long name to wrap. */
const MOST_LINES_WITH_WHOLE_NAMES = 9;

/** It is empty until a game is decided. A game with neither winner nor id was lost by both, or aborted. */
function scoreOf(pairing: Pairing, seat: Seat): string {
  const decided = pairing.games.filter(({ reason }) => reason !== 'aborted');
  const points = decided.map(({ winner, id }) => (winner ? 2 * Number(winner === seat) : Number(Boolean(id))));
  return points.length
    ? t('pairing-score', { points: points.reduce((sum, each) => sum + each), isForfeited: hasForfeited(pairing, seat) })
    : '';
}

/**
 * Which rounds of a bracket are shown. A projector leaves out those that would make the names small: there a large
 * field shows as two halves side by side, with only this round and the next.
 */
export function bracketShape(event: EventState, isStage: boolean) {
  const [rounds, round] = [event.rounds ?? 1, event.round ?? 1];
  const isHalved = isStage && rounds - round >= LEGIBLE_ROUNDS;
  const first = isStage ? Math.max(1, Math.min(round, rounds - LEGIBLE_ROUNDS + 1)) : 1;
  const shown = Array.from({ length: isHalved ? 2 : rounds - first + 1 }, (_, index) => first + index);
  const parts = isHalved ? [0, 1] : [0];
  return { shown, parts, lines: 2 ** (rounds - first + 1) / parts.length + 1 };
}

export function Bracket({ event, pairings, isStage }: { event: EventState; pairings: Pairing[]; isStage: boolean }) {
  const { shown, parts, lines } = bracketShape(event, isStage);
  const column = (part: number, round: number) => {
    const matches = matchesOf(round, event, pairings);
    const size = matches.length / parts.length;
    const title = t('knockout-round', { round, toGo: (event.rounds ?? 1) - round });
    return (
      <div>
        <small>{title}</small>
        <ul aria-label={title}>{matches.slice(part * size, (part + 1) * size)}</ul>
      </div>
    );
  };
  return (
    <div class="bracket" data-roomy={flag(lines <= MOST_LINES_WITH_WHOLE_NAMES)}>
      {parts.map((part) => shown.map((round) => column(part, round)))}
    </div>
  );
}

/** Until a round is paired, it holds whoever has gone on from the two matches that feed each of its own. */
function matchesOf(round: number, event: EventState, pairings: Pairing[]) {
  const [feeders, made] = [round - 1, round].map((each) => pairings.filter((pairing) => pairing.round === each));

  const line = (player: Player, score = '', isOut = false) => (
    <p aria-current={ifMine(event, player.id)} data-out={flag(isOut)}>
      <bdi>{shownName(player.name)}</bdi>
      <b>{score}</b>
    </p>
  );

  function seated(pairing: Pairing, seat: Seat) {
    const player = pairing[seat];
    return player ? (
      line(player, scoreOf(pairing, seat), pairing.goes_on === other(seat))
    ) : (
      <p>
        <small>{t('bye')}</small>
      </p>
    );
  }

  function awaited(feeder: Pairing | undefined) {
    const player = feeder?.goes_on && feeder[feeder.goes_on];
    return player ? line(player) : <p />;
  }

  return Array.from({ length: 2 ** ((event.rounds ?? 1) - round) }, (_, place) => (
    <li>{SEATS.map((seat, side) => (made[place] ? seated(made[place], seat) : awaited(feeders[2 * place + side])))}</li>
  ));
}

/**
 * Each cell is what the row's player scored against the column's. A column is headed by its player's letter, since ranks
 * can be shared. A removed player has a column only if their games count.
 */
export function CrossTable({ event, rows, pairings }: { event: EventState; rows: Standing[]; pairings: Pairing[] }) {
  const scores = new Map<string, string>();
  const opponents = new Set(rows.map(({ id }) => id));
  for (const pairing of pairings.filter(({ counted }) => counted)) {
    for (const seat of SEATS) {
      opponents.add(pairing[seat]?.id ?? pairing.x.id);
      scores.set(
        `${pairing[seat]?.id} ${pairing[other(seat)]?.id}`,
        scoreOf(pairing, seat) || (pairing.room ? '…' : ''),
      );
    }
  }
  const columns = [...opponents];
  return (
    <table class="cross-table">
      <thead>
        <tr>
          {[t('player'), t('points-heading'), t('tiebreak-heading')].map((text) => (
            <th scope="col">{text}</th>
          ))}
          {columns.map((_, line) => (
            <th scope="col" title={rows[line]?.name}>
              {rows[line] ? letterOf(line) : t('removed-heading')}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, line) => (
          <tr key={row.id} aria-current={ifMine(event, row.id)}>
            <th scope="row">
              <small>{letterOf(line)} </small>
              <bdi>{shownName(row.name)}</bdi>
            </th>
            <td>
              <b>{row.points}</b>
            </td>
            <td>{row.tiebreak}</td>
            {columns.map((id) => (
              <td class={id === row.id ? 'self' : undefined}>{scores.get(`${row.id} ${id}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A to Z, and then AA, as a spreadsheet names its columns. */
function letterOf(line: number): string {
  return (line < 26 ? '' : letterOf(Math.floor(line / 26) - 1)) + String.fromCharCode(65 + (line % 26));
}

/** Who played whom in a Swiss, from which a tiebreak can be checked. */
export function PairingList({ pairings }: { pairings: Pairing[] }) {
  function line(pairing: Pairing): string {
    const { round, x, o } = pairing;
    if (!o) return t('pairing-bye', { round, name: shownName(x.name) });
    return t('pairing-result', {
      round,
      x: shownName(x.name),
      o: shownName(o.name),
      score: score(scoreOf(pairing, 'x'), scoreOf(pairing, 'o')),
    });
  }
  return (
    <ul class="aside" aria-label={t('pairings')}>
      {pairings.map((pairing) => (
        <li>{line(pairing)}</li>
      ))}
    </ul>
  );
}
