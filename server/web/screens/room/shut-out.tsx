// Why this tab isn't in the room, and the ways on from there.
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Entry, navigate } from '../../app/address';
import { repeat, useModel } from '../../app/model';
import { SEATS, other } from '../../games/seats';
import { nameOf, personWithId, usualPair } from '../../people/people';
import { get } from '../../session/api';
import { goToRoom } from '../../session/create';
import { Place } from '../../session/place';
import type { State } from '../../session/protocol';
import { type Refusal, explain, isRefusal } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { namesOf } from '../../text/game';
import { chime } from '../../ui/attention';
import { Button } from '../../ui/button';
import { BadLink, NewGameButton } from '../../ui/join-form';
import { Notice } from '../../ui/notice';

const LOOK_AGAIN_MS = 3000;

/** Each press is a deliberate entry, with no key yet, so it takes the seat from any other tab. */
function EnterButton({ label, entry, look }: { label: string; entry: Entry; look?: string }) {
  return (
    <Button look={look} onPress={() => goToRoom(entry)}>
      {label}
    </Button>
  );
}

export function ShutOut({ cause, entry: { code = '', seat, who, sought } }: { cause: Refusal; entry: Entry }) {
  switch (cause.error) {
    case 'not_allowed':
    case 'bad_options':
      return (
        <Notice title={t('cannot-start')} text={explain(cause)}>
          <NewGameButton />
        </Notice>
      );
    case 'own_room':
      return <OwnRoom entry={{ code, seat, who }} />;
    case 'replaced':
      return (
        <Notice title={t('open-elsewhere')} text={t('open-elsewhere-detail')}>
          <EnterButton look="primary" label={t('play-here')} entry={{ code, seat, who, sought }} />
        </Notice>
      );
    case 'room_full':
      return <FullRoom code={code} />;
    case 'unseated':
    case 'not_a_player':
      // The seat was probably freed for someone else, so taking it again is the quietest choice.
      return (
        <Notice title={t('no-seat')} text={cause.error === 'unseated' ? t('seat-was-freed') : t('seat-is-gone')}>
          {sought ? (
            <Button look="primary" onPress={() => navigate('./#anyone', { seek: sought })}>
              {t('new-opponent')}
            </Button>
          ) : (
            <NewGameButton look="primary" />
          )}
          <EnterButton look="link" label={t('join-again')} entry={{ code }} />
        </Notice>
      );
    case 'room_closed':
      return (
        <Notice title={t('room-closed')} text={t('room-closed-detail')}>
          <NewGameButton look="primary" />
        </Notice>
      );
    default:
      return <BadLink title={t('no-such-room')} text={explain(cause)} typed={code} />;
  }
}

/** It keeps looking, without counting as a spectator, in case a seat is freed. */
function FullRoom({ code }: { code: string }) {
  const [players, setPlayers] = useState<State['players']>();
  useModel((signal) => {
    async function look(): Promise<void> {
      const room = await get<State>(`rooms/${code}`);
      if (!isRefusal(room)) setPlayers(room.players);
    }
    look();
    repeat(LOOK_AGAIN_MS, signal, () => document.hidden || look());
  });

  if (players && !(players.x && players.o)) {
    return (
      <Notice title={t('seat-is-free')} text={t('seat-is-free-detail')}>
        <EnterButton look="primary" label={t('take-the-seat')} entry={{ code }} />
      </Notice>
    );
  }
  return (
    <Notice title={t('room-full')} text={t('room-full-detail')}>
      <EnterButton look="primary" label={t('watch')} entry={{ code, watch: true }} />
      {SEATS.map((seat) => {
        // A seat may belong to someone else who is kept on this device.
        const who = personWithId(players?.[seat]?.id);
        return (
          who && <EnterButton key={seat} label={t('play-as', { name: nameOf(who) })} entry={{ code, seat, who }} />
        );
      })}
      <NewGameButton />
      <p class="aside">{t('lost-seat-advice')}</p>
    </Notice>
  );
}

/** It watches the room meanwhile, so that the host hears of the friend's arrival. */
function OwnRoom({ entry }: { entry: Entry }) {
  const { code = '', seat = 'x', who } = entry;
  const { state, end } = useModel((signal) => new Place(code, { watch: true, who }, signal));
  const friend = state?.players[other(seat)] && namesOf(state.players)[other(seat)];
  useLayoutEffect(() => (friend ? chime() : undefined), [Boolean(friend)]);

  if (end) return <ShutOut cause={end} entry={entry} />;
  if (friend) {
    return (
      <Notice title={t('has-joined', { name: friend })} text={t('game-has-begun')} isMyTurn={state.turn === seat}>
        <EnterButton look="primary" label={t('play-here')} entry={entry} />
      </Notice>
    );
  }
  return (
    <Notice title={t('own-room')} text={t('own-room-question')}>
      <EnterButton look="primary" label={t('wait-here')} entry={entry} />
      <EnterButton
        label={t('play-both-sides')}
        entry={{ ...entry, partner: usualPair().find((person) => person !== who) }}
      />
    </Notice>
  );
}
