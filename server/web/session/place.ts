// This tab's place in a room: no seat, one, or both when two people share the device. A connection speaks for one
// player, so sharing takes two.
import type { Entry } from '../app/address';
import { Model, childOf } from '../app/model';
import { isSlow } from '../games/pace';
import { SEATS, other } from '../games/seats';
import { type Who, identity, owner, personWithId } from '../people/people';
import { type Answer, get } from './api';
import { Connection } from './connection';
import { type Outbox, type Reply, newKey } from './outbox';
import type { Seat, State, Welcome } from './protocol';
import { type Refusal, isRefusal, isTemporary, refusal } from './refusals';
import { setSharedRoom, sharedRooms } from './shared-rooms';

interface Listener {
  changed?: (state: State) => void;
  /** Takes the way back to this place after a reload. */
  entryChanged?: (entry: Entry) => void;
  lost?: (cause: Refusal) => void;
  ended?: (cause: Refusal) => void;
}

export class Place extends Model<Place> {
  readonly entry: Entry & { code: string; who: Who };
  readonly state?: State;
  /** Why this tab is out of the room for good, if it is. */
  readonly end?: Refusal;
  readonly own: Connection;
  /** The other seat's connection, when two share the device. */
  readonly partner?: Connection;
  /** While this is set, losing the seat is what was asked for, and is not reported. */
  isLeaving = false;
  private stateAt = 0;
  private lifetime: AbortController;
  private partnerLifetime: AbortController;
  /** A player whom the server has never greeted can hold no seat. */
  private isNewcomer: boolean;
  /** The connections that have been sent a state since they last connected. */
  private inRoom = new Set<Connection>();

  /** The code is empty for a seeker who has no room yet. */
  constructor(
    code: string,
    entry: Entry,
    signal: AbortSignal,
    private listener: Listener = {},
  ) {
    super();
    // The tab's history may name someone who has since signed out.
    const who = entry.who && identity(entry.who).id ? entry.who : owner();
    this.entry = { ...entry, code, who };
    this.isNewcomer = !identity(who).token;
    // A seeker who goes elsewhere has stopped looking. This must be sent before the connection closes.
    signal.addEventListener('abort', () => this.state?.seeking && this.entry.seat && this.own.send({ type: 'leave' }));
    this.lifetime = childOf(signal);
    this.partnerLifetime = childOf(this.lifetime.signal);
    this.own = this.connect(who, this.lifetime.signal, (welcome) => this.enter(welcome));
  }

  /** The seats that are played from this tab. */
  get seats(): Seat[] {
    return this.partner ? SEATS : SEATS.filter((seat) => seat === this.entry.seat);
  }

  /** The seat that a move or a resignation from this tab is for. */
  get actor(): Seat {
    return this.seats.find((seat) => seat === this.state?.turn) ?? this.entry.seat ?? 'x';
  }

  get isLive(): boolean {
    return this.inRoom.size === (this.partner ? 2 : 1);
  }

  get isClosed(): boolean {
    return this.lifetime.signal.aborted;
  }

  get stateAgeMs(): number {
    return performance.now() - this.stateAt;
  }

  /** The opponent, if they are away and are kept on this device, and so could play here too. */
  get absentHousemate(): Who | undefined {
    const { state, entry } = this;
    const opponent = entry.seat && state?.players[other(entry.seat)];
    if (!opponent || opponent.connected || state?.event || this.partner) return undefined;
    const person = personWithId(opponent.id);
    return person === entry.who ? undefined : person;
  }

  connectionOf(seat: Seat): Connection {
    return (seat !== this.entry.seat && this.partner) || this.own;
  }

  outboxOf(seat: Seat): Outbox {
    return this.connectionOf(seat).outbox;
  }

  private connect(who: Who, signal: AbortSignal, enter: (welcome: Welcome) => void): Connection {
    const connection: Connection = new Connection(who, signal, {
      enter,
      isHurried: () => this.mayBeOnTheClock(),
      mayRest: () => this.mayRest(),
      received: (message) => this.receive(connection, message),
      lost: (cause) => {
        this.inRoom.delete(connection);
        this.listener.lost?.(cause);
      },
    });
    return connection;
  }

  /** It needn't be this tab's turn, since the other side may move while this one is away. */
  private mayBeOnTheClock(): boolean {
    const { state } = this;
    return (
      this.seats.length > 0 &&
      Boolean(state?.event || (state?.clock && !isSlow(state.clock) && state.status === 'playing'))
    );
  }

  private mayRest(): boolean {
    const { state, own } = this;
    if (!state || state.seeking || state.event || this.seats.length !== 1) return false;
    const isNotified = own.welcome?.is_notified && identity(own.who).pushedTo;
    return Boolean(isNotified) && (isSlow(state.clock) || state.status === 'waiting');
  }

  private async enter(welcome: Welcome): Promise<void> {
    const { code, watch, seek, seat, hasEntered, key = newKey() } = this.entry;
    if (watch) return this.own.send({ type: 'watch', code });
    if (seek && !welcome.rooms.some((room) => room.code === code)) {
      this.amendEntry({ key });
      return this.own.send({ type: 'seek', ...seek, key });
    }
    const held = seat ? undefined : await this.findOwnSeat(welcome);
    // The screen may have gone, or the connection may have been made again, while the seat was looked up.
    if (this.isClosed || welcome !== this.own.welcome) return;
    if (isRefusal(held)) return this.own.drop(held);
    if (held?.isAlone && !this.entry.key) {
      this.update({ entry: { ...this.entry, seat: held.seat } });
      return this.finish(refusal('own_room'));
    }
    // The key is saved before it is sent, so that a reload is a repeat too.
    this.amendEntry({ key });
    this.own.send({ type: 'join', code, seat: seat ?? held?.seat, key, reconnect: hasEntered });
  }

  /**
   * A `join` that names no seat prefers the free one to a seat that the player has open elsewhere, and so would seat
   * them against themselves. The `welcome` lists only some of their rooms, so the room itself is asked about the rest.
   */
  private async findOwnSeat({ rooms, player }: Welcome): Promise<Answer<{ seat: Seat; isAlone: boolean } | undefined>> {
    const listed = rooms.find(({ code }) => code === this.entry.code);
    if (listed) return { seat: listed.seat, isAlone: !listed.opponent };
    if (this.isNewcomer) return undefined;
    const room = await get<State>(`rooms/${this.entry.code}`);
    if (isRefusal(room)) return isTemporary(room) ? room : undefined;
    const seat = SEATS.find((each) => room.players[each]?.id === player.id);
    return seat && { seat, isAlone: !room.players[other(seat)] };
  }

  private enterPartner(): void {
    const { code, key = 0, seat = 'x', isShared } = this.entry;
    const isSeated = isShared || this.state?.players[other(seat)];
    this.partner?.send({
      type: 'join',
      code,
      seat: isSeated ? other(seat) : undefined,
      key: key + 1,
      reconnect: isShared,
    });
  }

  private amendEntry(changes: Entry): void {
    this.update({ entry: { ...this.entry, ...changes } });
    this.listener.entryChanged?.(this.entry);
  }

  private receive(connection: Connection, message: Reply): void {
    switch (message.type) {
      case 'state':
        return this.adopt(connection, message);
      case 'joined':
        if (connection === this.own) return this.noteJoined(message.code, message.seat ?? undefined);
        setSharedRoom(this.entry.code, true);
        // From here on, the state says who has the other seat.
        return this.amendEntry({ partner: undefined, isShared: true });
      case 'left':
        return this.finish(refusal('unseated'));
      case 'error':
        if (connection === this.partner && message.error === 'replaced') return this.releasePartner();
        return isTemporary(message) ? connection.drop(message) : this.finish(message);
    }
  }

  /** A seeker may be moved to another's room, whose states are numbered afresh. */
  private noteJoined(code: string, seat: Seat | undefined): void {
    if (code !== this.entry.code) this.inRoom.clear();
    this.amendEntry({ code, seat, hasEntered: true });
  }

  private adopt(connection: Connection, received: State): void {
    const before = this.state;
    // Two connections may deliver the same states at different speeds.
    const state = before && this.inRoom.size && received.seq < before.seq ? before : received;
    if (state === received) this.stateAt = performance.now();
    this.inRoom.add(connection);
    this.update({ state });
    connection.outbox.open();
    if (this.isLeaving) return;
    if (!state.players.x && !state.players.o) return this.finish(refusal('room_closed'));
    if (this.entry.seek && !state.seeking) this.amendEntry({ seek: undefined, sought: this.entry.seek });
    if (!before) this.bringPartner(state);
    connection.restIfUnseen();
    this.listener.changed?.(state);
  }

  /**
   * Takes the other seat too, if this tab was asked to or the game was begun that way. It is decided once, on entering,
   * so that an opponent who drops out for a moment never loses their seat.
   */
  private bringPartner({ players, event }: State): void {
    const { code, seat, who, partner, isShared } = this.entry;
    if (!seat || event) return;
    const opponent = players[other(seat)];
    const person = opponent ? personWithId(opponent.id) : partner;
    const isResumed = sharedRooms().includes(code) && !opponent?.connected;
    if (!person || person === who || !(person === partner || isShared || isResumed)) return setSharedRoom(code, false);
    this.update({ partner: this.connect(person, this.partnerLifetime.signal, () => this.enterPartner()) });
  }

  /** The other player has taken their seat to a device of their own, so this tab goes on with one. */
  private releasePartner(): void {
    if (this.partner) this.inRoom.delete(this.partner);
    this.partnerLifetime.abort();
    this.update({ partner: undefined });
    setSharedRoom(this.entry.code, false);
    this.amendEntry({ partner: undefined, isShared: false });
    if (this.state && this.isLive) this.listener.changed?.(this.state);
  }

  private finish(cause: Refusal): void {
    if (this.isClosed) return;
    this.lifetime.abort();
    this.inRoom.clear();
    if (this.isLeaving) return;
    this.update({ end: cause });
    this.listener.ended?.(cause);
  }
}
