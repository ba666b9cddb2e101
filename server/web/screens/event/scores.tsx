// An event's standings, in the form that suits its format and the screen, and the games that can be watched.
import { useState } from 'preact/hooks';
import type { EventState, Pairing } from '../../session/protocol';
import { t } from '../../text/catalogue';
import { shownName } from '../../text/game';
import { Button } from '../../ui/button';
import { Dialog, openDialog } from '../../ui/dialog';
import { useGuard } from '../../ui/guard';
import { Bracket, CrossTable, PairingList, bracketShape } from './charts';
import { type Details, hasChart } from './details';
import { StandingsList } from './standings';
import { scoringOf } from './words';

/** The style sheet sizes the standings' type by their lines and columns. */
const LINES_IN_A_COLUMN = 16;
const MOST_COLUMNS = 3;
const LIVE_GAMES_SHOWN = 3;

interface Props {
  event: EventState;
  details: Details;
  /** Whether it is to be read from across a room. */
  isStage: boolean;
}

export function Scores({ event, details, isStage }: Props) {
  const [isExpanded, setExpanded] = useState(isStage);
  const { standings, me, status, format } = event;
  const firstAndOwn = me && !standings.some(({ id }) => id === me.id) ? [...standings, me] : standings;
  const rows = isExpanded ? details.rowsOf(event) : firstAndOwn;
  const pairings = details.pairingsOf(event);
  const chart = hasChart(event) && pairings.length > 0 && format;
  const hasList = !chart || !isStage;
  const columns = chart ? 1 : Math.min(MOST_COLUMNS, Math.ceil(rows.length / LINES_IN_A_COLUMN)) || 1;
  const lines =
    chart === 'knockout'
      ? bracketShape(event, isStage).lines
      : Math.ceil(rows.length / columns) + Number(Boolean(chart));
  return (
    <div class="event-scores card">
      <h2>
        {status === 'open' ? t('players') : t('standings')}
        {status !== 'open' && hasList && <small>{t('standings-key')}</small>}
      </h2>
      <div
        class="event-table"
        tabIndex={0}
        role="group"
        aria-label={t('standings')}
        style={{ '--columns': columns, '--lines': lines || 1 }}
      >
        {hasList && <StandingsList event={event} rows={rows} isBrief={isStage && columns > 1} />}
        {chart === 'knockout' && <Bracket event={event} pairings={pairings} isStage={isStage} />}
        {chart === 'round_robin' && <CrossTable event={event} rows={details.rowsOf(event)} pairings={pairings} />}
        {format === 'swiss' && !isStage && status === 'finished' && <PairingList pairings={pairings} />}
      </div>
      {!isExpanded && event.entrants > standings.length && (
        <Button look="quiet" onPress={() => setExpanded(true)}>
          {t('show-everyone')}
        </Button>
      )}
      {status !== 'open' && <p class="scoring">{scoringOf(event, pairings)}</p>}
    </div>
  );
}

/** The leaders' games come first. */
export function liveGames(event: EventState, details: Details): Pairing[] {
  const rows = details.rowsOf(event);
  const bestPlace = ({ x, o }: Pairing) => rows.findIndex(({ id }) => id === x.id || id === o?.id);
  const isWatchable = ({ room, x, o }: Pairing) =>
    event.pairings_under_way && room && x.id !== event.me?.id && o?.id !== event.me?.id;
  return details
    .pairingsOf(event)
    .filter(isWatchable)
    .sort((one, another) => bestPlace(one) - bestPlace(another));
}

/** `games` is a function, so that the dialog's list stays fresh. */
export function LiveGames({ games, watch }: { games: () => Pairing[]; watch: (room: string) => void }) {
  const shown = games().slice(0, LIVE_GAMES_SHOWN);
  const group = useGuard<HTMLDivElement>(shown.map(({ room }) => room).join());
  const button = ({ room, x, o }: Pairing) => (
    <Button key={room} onPress={() => watch(room!)}>
      {t('watch-game', { x: shownName(x.name), o: o && shownName(o.name) })}
    </Button>
  );
  const showAll = () =>
    void openDialog(() => (
      <Dialog title={t('games-to-watch')}>
        <div class="rows">{games().map(button)}</div>
      </Dialog>
    ));
  return (
    <div class="live-games chips" ref={group} role="group" aria-label={t('games-to-watch')}>
      {shown.map(button)}
      {games().length > shown.length && <Button onPress={showAll}>{t('more-games')}</Button>}
    </div>
  );
}
