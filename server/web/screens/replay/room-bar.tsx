// Keeps a player in their room while they look at a replay, so that a rematch offer or their turn still reaches them.
import { useLayoutEffect } from 'preact/hooks';
import type { Entry } from '../../app/address';
import { goToRoom } from '../../session/create';
import { Place } from '../../session/place';
import type { Seat } from '../../session/protocol';
import { rematch } from '../../session/seat-requests';
import { t } from '../../text/catalogue';
import { spaced } from '../../text/format';
import { namesOf } from '../../text/game';
import { chime, useAnnouncement } from '../../ui/attention';
import { Button } from '../../ui/button';
import { useProblem } from '../../ui/form';
import { useGuard } from '../../ui/guard';
import { flag } from '../../ui/pieces';

export class RoomInSight {
  readonly place: Place;
  private wasOver = false;

  constructor(entry: Entry, signal: AbortSignal) {
    this.place = new Place(entry.code ?? '', entry, signal, {
      changed: ({ status }) => {
        if (status === 'playing' && this.wasOver) goToRoom(this.place.entry);
        this.wasOver = status === 'over';
      },
    });
  }

  get isMyTurn(): boolean {
    const { state, seats, isLive } = this.place;
    return isLive && state?.status === 'playing' && seats.some((seat) => seat === state.turn);
  }

  /** The opponent's seat, if they are asking for a rematch. */
  get asker(): Seat | undefined {
    const { state, seats, isLive } = this.place;
    return isLive && seats.length === 1 ? state?.rematch.find((seat) => seat !== seats[0]) : undefined;
  }

  get news(): string {
    const { state, end, own } = this.place;
    if (end) return t('no-longer-in-room');
    if (own.trouble) return t('reconnecting');
    if (!state) return '';
    const names = namesOf(state.players);
    if (this.asker) return t('wants-a-rematch', { name: names[this.asker] });
    if (this.isMyTurn) return state.clock?.running ? t('your-turn-on-clock') : t('your-turn');
    return state.status === 'playing' && state.turn ? t('turn', { name: names[state.turn], isMe: false }) : '';
  }
}

export function RoomBar({ room }: { room: RoomInSight }) {
  const { place, asker, isMyTurn, news } = room;
  const [problem, report] = useProblem();
  const bar = useGuard<HTMLDivElement>(asker);
  useAnnouncement(problem || news);
  useLayoutEffect(() => (asker || isMyTurn ? chime() : undefined), [asker, isMyTurn]);
  return (
    <div class="room-bar" ref={bar} data-urgent={flag(isMyTurn)}>
      <span>{(asker && problem) || news || <small>{t('room-named', { code: spaced(place.entry.code) })}</small>}</span>
      {asker && (
        <Button look="primary" onPress={() => report(rematch(place, true))}>
          {t('rematch')}
        </Button>
      )}
      <Button look={isMyTurn ? 'primary' : ''} onPress={() => goToRoom(place.entry)}>
        {asker ? t('go-back') : t('back-to-room')}
      </Button>
    </div>
  );
}
