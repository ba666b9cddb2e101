// The player's rooms, events, challenges and groups. They arrive late, so a place is kept for two of them.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Entry, navigate } from '../../app/address';
import { callingRooms, isCalling, isSlow, runningMs } from '../../games/pace';
import { Picture } from '../../games/picture';
import { gameName } from '../../games/variants';
import { personWithId } from '../../people/people';
import type { Challenge, HeldSeat, OwnEvent, OwnGroup, State } from '../../session/protocol';
import { isolated, t } from '../../text/catalogue';
import { facts, slowCountdown, spaced } from '../../text/format';
import { namesOf, shownName } from '../../text/game';
import { Button } from '../../ui/button';
import { Dialog, openDialog } from '../../ui/dialog';
import { guard, useGuard } from '../../ui/guard';
import { Icon, type IconName } from '../../ui/icon';
import { Token, flag } from '../../ui/pieces';
import type { Home } from './model';

interface Row {
  path: string;
  entry?: Entry;
  picture: VNode;
  title: string;
  detail: string;
  /** What is waiting for the player there, if anything is. */
  call?: string;
}

const ROWS_SHOWN = 2;

export function OwnGames({ home }: { home: Home }) {
  const rows = rowsOf(home);
  const shown = rows.filter(({ call }, index) => call || index < ROWS_SHOWN);
  const title = home.connection.welcome?.groups.length ? t('your-games-and-groups') : t('your-games');
  const list = useGuard<HTMLElement>(shown.map(({ path }) => path).join());
  // Further rows push down whatever follows, perhaps from under a finger.
  useLayoutEffect(() => {
    if (shown.length > ROWS_SHOWN)
      document.querySelectorAll<HTMLElement>('.unfinished ~ *').forEach((moved) => guard(moved));
  }, [shown.length]);
  const showAll = () =>
    void openDialog(() => (
      <Dialog title={title}>
        <Rows rows={rowsOf(home)} />
      </Dialog>
    ));
  return (
    <section class="unfinished" ref={list}>
      <div class="heading">
        <h2>{rows.length ? title : t('how-it-goes')}</h2>
        {rows.length > shown.length && (
          <Button look="link" onPress={showAll}>
            {t('all-games', { count: rows.length })}
          </Button>
        )}
      </div>
      {rows.length ? <Rows rows={shown} /> : <HowItGoes />}
    </section>
  );
}

/** What waits for the player comes first, and rooms in which nothing is happening come last. */
function rowsOf({ connection: { welcome }, guestGames }: Home): Row[] {
  // A computer never waits for a rematch, and a search ends with its screen.
  const rooms =
    welcome?.rooms.filter((room) => !room.seeking && !(room.against_computer && room.status === 'over')) ?? [];
  const calling = callingRooms(welcome);
  const playing = rooms.filter((room) => !isCalling(room) && room.status === 'playing');
  const resting = rooms.filter((room) => !isCalling(room) && room.status !== 'playing');
  const { events = [], challenges = [], groups = [] } = welcome ?? {};
  const eventRows = events.map((event) =>
    eventRow(
      event,
      groups.find(({ code }) => code === event.group),
    ),
  );
  return [
    ...eventRows.filter(({ call }) => call),
    ...calling.map(roomRow),
    ...challenges.map(challengeRow),
    ...eventRows.filter(({ call }) => !call),
    ...guestGames.map(guestRow),
    ...playing.map(roomRow),
    ...groups.map(groupRow),
    ...resting.map(roomRow),
  ];
}

function roomRow(room: HeldSeat): Row {
  const { code, seat, variant, status } = room;
  const name = room.against_computer ? t('computer') : room.opponent && shownName(room.opponent);
  // A quick clock would be wrong before the list is next refreshed.
  const leftMs = isSlow(room.clock) ? runningMs(room) : undefined;
  const timeLeft = leftMs !== undefined && t('time-left', { time: slowCountdown(leftMs) });
  return {
    path: `r/${code}`,
    entry: { seat },
    picture: <Picture game={variant} rows={room.board} first={room.first} />,
    title: name ? t('room-against', { name }) : t('waiting-for-friend'),
    detail: facts(
      timeLeft,
      gameName(variant),
      !isCalling(room) && !timeLeft && (status === 'over' ? t('between-games') : spaced(code)),
    ),
    call: isCalling(room) ? (room.rematch_asked ? t('rematch-call') : t('your-turn')) : undefined,
  };
}

function guestRow({ code, variant, players, board, first }: State): Row {
  return {
    path: `r/${code}`,
    entry: { seat: 'x', who: personWithId(players.x?.id) },
    picture: <Picture game={variant} rows={board} first={first} />,
    title: t('versus', namesOf(players)),
    detail: facts(t('on-this-device'), gameName(variant)),
  };
}

const iconPicture = (name: IconName) => (
  <span class="picture">
    <Icon name={name} />
  </span>
);

function eventRow({ code, name, is_organiser: isOrganiser }: OwnEvent, group?: OwnGroup): Row {
  const row = { path: `e/${code}`, picture: iconPicture('event'), title: isolated(name) };
  if (group && !isOrganiser) return { ...row, detail: group.name, call: t('event-call') };
  return { ...row, detail: facts(group?.name ?? spaced(code), t('your-event', { isOrganiser })) };
}

function groupRow({ code, name, is_organiser: isOrganiser }: OwnGroup): Row {
  return {
    path: `c/${code}`,
    picture: iconPicture('group'),
    title: isolated(name),
    detail: t('your-group', { isOrganiser }),
  };
}

function challengeRow({ code, from, variant }: Challenge): Row {
  return {
    path: `r/${code}`,
    picture: <Picture game={variant} />,
    title: t('room-against', from),
    detail: gameName(variant),
    call: t('challenge-call'),
  };
}

function Rows({ rows }: { rows: Row[] }) {
  return (
    <div class="rows">
      {rows.map(({ path, entry, picture, title, detail, call }) => (
        <Button key={path} look="row" data-calling={flag(call)} onPress={() => navigate(path, entry)}>
          {picture}
          <span>
            <strong>{title}</strong>
            <small>
              {call && <b class="badge">{call}</b>} {detail}
            </small>
          </span>
        </Button>
      ))}
    </div>
  );
}

/** A newcomer has no games, and gets the idea of the game in their place. */
function HowItGoes() {
  return (
    <ol class="steps card">
      <li>
        <Token mark="x" />
        {t('step-place')}
      </li>
      <li>
        <Token mark="o" look="leaving" />
        {t('step-leave')}
      </li>
      <li>
        <Picture game="infinite" rows={['o.x', '.xo', 'x..']} />
        {t('step-win')}
      </li>
    </ol>
  );
}
