// What Home knows of the player, and the rooms that it opens.
import { amendHistory, currentEntry, lastRoom, navigate } from '../../app/address';
import { Model, repeat } from '../../app/model';
import { chosen } from '../../games/choice';
import { nearestLevel } from '../../games/variants';
import { owner, personWithId, usualPair } from '../../people/people';
import { takeSuggestion } from '../../people/suggestion';
import { get } from '../../session/api';
import { Connection } from '../../session/connection';
import { createRoom } from '../../session/create';
import type { EventPage, EventSummary, State } from '../../session/protocol';
import { type Refusal, failureIn, isRefusal } from '../../session/refusals';
import { setSharedRoom, sharedRooms } from '../../session/shared-rooms';

export type Opponent = 'friend' | 'computer' | 'housemate';

const REFRESH_MS = 10_000;
/** Out of sight, only the count in the tab's title needs to be kept up. */
const HIDDEN_REFRESH_MS = 60_000;
/** How many of the newest rooms that were shared on this device are looked up. */
const SHARED_ROOMS_SHOWN = 3;

export class Home extends Model<Home> {
  readonly connection: Connection;
  /** Against whom a room is being opened. */
  readonly opening?: Opponent;
  /** Why the latest room wasn't opened. */
  readonly failure?: Refusal;
  /** Games on this device between two people, neither of whom is its owner. The `welcome` doesn't list those. */
  readonly guestGames: State[] = [];
  readonly lastFinishedEvent?: EventSummary;
  readonly suggestsKey = takeSuggestion();
  readonly hasLeftRoomToWait = Boolean(lastRoom.entry && lastRoom.isWaitingForFriend);

  constructor(private signal: AbortSignal) {
    super();
    this.connection = new Connection(owner(), signal, {
      enter: ({ player }) => {
        this.connection.outbox.open();
        this.findGuestGames(player.id);
        this.findLastResults(player.id);
      },
    });
    const refresh = () => document.hidden || this.connection.refresh();
    repeat(REFRESH_MS, signal, refresh);
    repeat(
      HIDDEN_REFRESH_MS,
      signal,
      () => document.hidden && this.connection.welcome?.rooms.length && this.connection.refresh(),
    );
    lastRoom.isWaitingForFriend = false;
    addEventListener('visibilitychange', refresh, { signal });
    const { create } = currentEntry();
    if (create) this.openRoom(create);
    amendHistory({ entry: {} });
  }

  async openRoom(opponent: Opponent): Promise<void> {
    if (this.opening) return;
    this.update({ opening: opponent, failure: undefined });
    const [host, partner] = opponent === 'housemate' ? usualPair() : [owner()];
    const connection = host === this.connection.who ? this.connection : new Connection(host, this.signal);
    const { variant, opening, clock, first, level } = chosen();
    const computer = opponent === 'computer' ? nearestLevel(variant, level) : undefined;
    this.update({
      failure: await createRoom(connection, { variant, opening, clock, first, computer }, partner),
      opening: undefined,
    });
  }

  /** The room's own connection asks, so that an opponent never sees this player drop out and return. */
  seek(): void {
    const { variant, opening, clock } = chosen();
    navigate('./#anyone', { seek: { variant, opening, clock } });
  }

  private async findGuestGames(ownerId: string): Promise<void> {
    const isBetweenGuests = ({ players: { x, o } }: State) =>
      [x, o].every((each) => each?.id !== ownerId && personWithId(each?.id));
    const listed = this.connection.welcome?.rooms.map(({ code }) => code) ?? [];
    const codes = sharedRooms().filter((code) => !listed.includes(code));
    const rooms = codes.slice(0, SHARED_ROOMS_SHOWN).map(async (code) => {
      const room = await get<State>(`rooms/${code}`);
      if (failureIn(room)?.error === 'room_not_found') setSharedRoom(code, false);
      return !isRefusal(room) && isBetweenGuests(room) ? [room] : [];
    });
    this.update({ guestGames: (await Promise.all(rooms)).flat() });
  }

  private async findLastResults(playerId: string): Promise<void> {
    const page = await get<EventPage>(`players/${playerId}/events?limit=10`);
    if (!isRefusal(page)) this.update({ lastFinishedEvent: page.events.find(({ status }) => status === 'finished') });
  }
}
