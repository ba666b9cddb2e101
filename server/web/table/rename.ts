// Typing over a name at the table. A seat belongs to its player, so when the name is somebody else's, this decides
// where that person plays. A game under way always stays with the player who began it.
import { navigate, redirect } from '../app/address';
import { save } from '../app/storage';
import { chosen } from '../games/choice';
import { levelOf, other } from '../games/seats';
import { isDefaultName } from '../people/default-names';
import { openNameDialog } from '../people/name-dialog';
import { type Who, everyone, nameOf } from '../people/people';
import { playAs } from '../people/switching';
import { Connection } from '../session/connection';
import { createRoom, optionsLike } from '../session/create';
import type { Place } from '../session/place';
import type { Seat, State } from '../session/protocol';
import type { Outcome } from '../session/refusals';
import { can, leave } from '../session/seat-requests';
import { t } from '../text/catalogue';
import { sentences } from '../text/format';

interface HandOver {
  /** What it does, in words for the person who is about to agree. */
  consequence: string;
  /** Whether the former player leaves the room first. */
  freesSeat: boolean;
  /** Takes the newcomer to their game. */
  start: (person: Who) => Outcome | void;
}

export function openRename(place: Place, seat: Seat, signal: AbortSignal): void {
  const { who, outbox } = place.connectionOf(seat);
  const isShared = place.seats.length === 2;
  const plan = () => (isShared ? forSharedDevice : forOneSeat)(place, seat, signal);
  openNameDialog({
    who,
    outbox,
    here: place.entry.code,
    title: isShared ? t('who-plays-this-side') : undefined,
    intro: isShared ? t('who-plays-intro') : undefined,
    shortcuts: isShared ? everyone().filter((person) => person !== who) : [],
    alwaysAsks: !isDefaultName(nameOf(who)) && (isShared || hasMoved(place.state!, seat)),
    consequence: () => plan().consequence,
    async handOver(person) {
      const { freesSeat, start } = plan();
      const failure = freesSeat ? await leave(place) : undefined;
      if (failure) return failure;
      if (!isShared) playAs(person);
      return (await start(person)) ?? undefined;
    },
  });
}

/** Whether that seat has made a move in the game on the board. */
function hasMoved({ ply, start_ply: start, turn }: State, seat: Seat): boolean {
  return ply - start >= (turn === seat ? 2 : 1);
}

const keptGame = ({ clock }: State) => t('game-is-kept', { hasClock: Boolean(clock) });

function forSharedDevice(place: Place, seat: Seat, signal: AbortSignal): HandOver {
  const state = place.state!;
  const isUnderWay = state.status === 'playing' && !can(place, 'abort');
  const [here, across] = [place.connectionOf(seat).who, place.connectionOf(other(seat)).who];
  return {
    consequence: sentences(t('new-game-starts'), isUnderWay && keptGame(state)),
    freesSeat: !isUnderWay,
    start(person) {
      // Picking the other side's name swaps the two.
      const opponent = person === across ? here : across;
      const pair = seat === 'x' ? [person, opponent] : [opponent, person];
      save({ pair });
      return createRoom(new Connection(pair[0], signal), optionsLike(state), pair[1]);
    },
  };
}

function forOneSeat(place: Place, seat: Seat, signal: AbortSignal): HandOver {
  const state = place.state!;
  const opponent = state.players[other(seat)];
  const computer = levelOf(opponent);
  const isUnderWay = state.status === 'playing' && (!can(place, 'abort') || hasMoved(state, seat));
  const openRoom = (person: Who) =>
    createRoom(new Connection(person, signal), { ...optionsLike(state), first: chosen().first, computer });

  if (state.event)
    return { consequence: t('hand-over-in-event'), freesSeat: false, start: () => redirect(`e/${state.event}`) };
  if (state.seeking) {
    return {
      consequence: t('hand-over-in-search'),
      freesSeat: true,
      start: () => redirect('./#anyone', { seek: optionsLike(state) }),
    };
  }
  if (computer) {
    return {
      consequence: sentences(t('new-game-starts'), isUnderWay && keptGame(state)),
      freesSeat: !isUnderWay,
      start: openRoom,
    };
  }
  if (!opponent) return { consequence: t('hand-over-new-room'), freesSeat: false, start: openRoom };
  if (isUnderWay) return { consequence: keptGame(state), freesSeat: false, start: () => navigate('./') };
  return { consequence: t('hand-over-this-seat'), freesSeat: true, start: () => redirect(`r/${state.code}`) };
}
