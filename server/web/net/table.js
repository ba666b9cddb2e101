// This tab's place in a room: no seat, one, or both when two people share the device.
import { SEATS, other } from '../games/seats.js';
import { identity, owner, personWithId, remember } from '../identity/people.js';
import { get } from './api.js';
import { Connection } from './connection.js';
import { newKey } from './outbox.js';
import { isTemporary, refusal } from './refusals.js';
import { isSettled } from './settled.js';
import { isSharedRoom, setSharedRoom } from './shared-rooms.js';
/** @import { Entry } from '../address.js' */
/** @import { Who } from '../identity/people.js' */
/** @import { Answer } from './api.js' */
/** @import { Reply } from './outbox.js' */
/** @import { ClientMessageEnvelope, Seat, State, Welcome } from './protocol.js' */
/** @import { Refusal } from './refusals.js' */

/**
 * @typedef {object} Listener
 * @property {(state: State, isOwnDoing: boolean) => void} changed `isOwnDoing`: it settled one of this tab's requests.
 * @property {(entry: Entry) => void} [entryChanged] How to come back to this place after a reload.
 * @property {(cause: Refusal) => void} [lost] It is reconnecting.
 * @property {(cause: Refusal) => void} ended It is out of the room, and stays out.
 */

/** @type {(reply: Reply) => Refusal | undefined} */
const failureIn = (reply) => (reply.type === 'error' ? reply : undefined);

export class Table {
  /** @type {State | undefined} */
  state;
  #stateAt = 0;
  #isLeaving = false;
  #closer = new AbortController();
  /** @type {Connection} */
  #own;
  /** @type {Connection | undefined} The other seat's, when two share the device. */
  #partner;
  #partnerCloser = new AbortController();
  /** A player whom the server has never greeted can hold no seat. */
  #isNewcomer;
  /** @type {Welcome | undefined} The latest one for this tab's own player. */
  #welcome;
  /** @type {Set<Connection>} Those that have been sent a state since they last connected. */
  #inRoom = new Set();

  /** @param {string} code Empty for a seeker who has no room yet.
   * @param {Entry} entry @param {AbortSignal} signal @param {Listener} listener */
  constructor(code, entry, signal, listener) {
    // The tab's history may name someone who has since signed out.
    const who = entry.who && identity(entry.who).id ? entry.who : owner();
    this.entry = { ...entry, code, who };
    this.#isNewcomer = !identity(who).token;
    this.listener = listener;
    signal.addEventListener('abort', () => this.#closer.abort());
    this.#closer.signal.addEventListener('abort', () => this.#partnerCloser.abort());
    this.#own = this.#connect(who, this.#closer.signal, (welcome) => this.#enter(welcome));
  }

  /** The seats played from this tab. */
  get seats() {
    return this.#partner ? SEATS : SEATS.filter((seat) => seat === this.entry.seat);
  }

  get isLive() {
    return this.#inRoom.size === (this.#partner ? 2 : 1);
  }

  /** The seat that a move or a resignation from this tab is for. */
  get actor() {
    return this.seats.find((seat) => seat === this.state?.turn) ?? this.entry.seat ?? 'x';
  }

  get stateAgeMs() {
    return performance.now() - this.#stateAt;
  }

  /** Whether the game can still be called off at no cost. */
  get canAbort() {
    const { state } = this;
    return state?.status === 'playing' && !state.event && state.ply - (state.start_ply ?? 0) < 2;
  }

  /** The opponent, if they are away and are kept on this device, and so could play here too. */
  get absentHousemate() {
    const { state, entry } = this;
    const opponent = entry.seat && state?.players[other(entry.seat)];
    if (!opponent || opponent.connected || state?.event || this.#partner) return undefined;
    const person = personWithId(opponent.id);
    return person === entry.who ? undefined : person;
  }

  /** See `Outbox.reachServer`. */
  reachServer() {
    return this.#own.outbox.reachServer();
  }

  /** @param {Seat} seat */
  personIn(seat) {
    return this.#connectionOf(seat).who;
  }

  /**
   * Acts on the state on screen, and on no later one. Like the other requests, it resolves to its failure, if any.
   * @param {{type: ClientMessageEnvelope['type']} & Record<string, unknown>} fields
   */
  async act(fields, seat = this.actor) {
    const then = /** @type {State} */ (this.state);
    const { round, ply, takebacks } = then;
    const request = /** @type {ClientMessageEnvelope} */ ({ ...fields, round, ply, takebacks });
    const { outbox } = this.#connectionOf(seat);
    return failureIn(await outbox.request(request, (now) => isSettled(request, seat, then, now)));
  }

  /** Asks for the best move in the state on screen. */
  hint() {
    const { round, ply } = /** @type {State} */ (this.state);
    return this.#own.outbox.request({ type: 'hint', round, ply });
  }

  /** @param {boolean} want */
  async rematch(want) {
    const seats = this.seats.filter((seat) => !want || !this.state?.rematch.includes(seat));
    const failures = await Promise.all(seats.map((seat) => this.act({ type: 'rematch', want }, seat)));
    return failures.find(Boolean);
  }

  /** Makes an offer. When two share the device, the other accepts it too. @param {'draw' | 'takeback'} what */
  async offer(what) {
    if (!this.#partner) return this.act({ type: 'offer', what });
    const [lastMover, toMove] = [other(this.actor), this.actor];
    const failure = this.state?.offer ? undefined : await this.act({ type: 'offer', what }, lastMover);
    return failure ?? this.act({ type: 'offer', what }, toMove);
  }

  /** @param {Seat} seat @param {string} name */
  async rename(seat, name) {
    const { outbox, who } = this.#connectionOf(seat);
    const reply = await outbox.request({ type: 'rename', name });
    if (reply.type === 'welcome') remember(who, reply.player);
    return failureIn(reply);
  }

  /** Frees this tab's seats. A game that has barely begun is called off first, so that nobody loses it. */
  async leave() {
    const { actor, seats } = this;
    const cannotAbort = seats.length && this.canAbort ? await this.act({ type: 'abort' }) : undefined;
    if (cannotAbort) return cannotAbort;
    this.#isLeaving = true;
    for (const seat of this.#partner ? [actor, other(actor)] : seats) {
      const failure = failureIn(await this.#connectionOf(seat).outbox.request({ type: 'leave' }));
      // If only the answer was lost, the reconnection finds the seat gone, which is what was wanted.
      if (this.#closer.signal.aborted) return undefined;
      if (!failure) continue;
      this.#isLeaving = false;
      return failure;
    }
    return undefined;
  }

  /** It needn't be this tab's turn, since the other side may move while this one is away. */
  get #mayBeOnTheClock() {
    const { state } = this;
    return this.seats.length > 0 && Boolean(state?.event || (state?.clock && state.status === 'playing'));
  }

  /** @param {Seat} seat */
  #connectionOf(seat) {
    return (seat !== this.entry.seat && this.#partner) || this.#own;
  }

  /** @param {Who} who @param {AbortSignal} signal @param {(welcome: Welcome) => void} greeted */
  #connect(who, signal, greeted) {
    /** @type {Connection} */
    const connection = new Connection(who, signal, {
      greeted,
      isHurried: () => this.#mayBeOnTheClock,
      received: (message) => this.#receive(connection, message),
      lost: (cause) => {
        this.#inRoom.delete(connection);
        this.listener.lost?.(cause);
      },
    });
    return connection;
  }

  /** @param {Welcome} welcome */
  async #enter(welcome) {
    this.#welcome = welcome;
    const { entry } = this;
    const { code } = entry;
    if (entry.watch) return this.#own.send({ type: 'watch', code });
    if (entry.seek && !welcome.rooms.some((room) => room.code === code)) {
      this.#amendEntry({ key: entry.key ?? newKey() });
      return this.#own.send({ type: 'seek', ...entry.seek, key: entry.key });
    }
    const held = entry.seat ? undefined : await this.#findOwnSeat(welcome);
    // The screen may have gone, or the connection may have been made again, while the seat was looked up.
    if (this.#closer.signal.aborted || welcome !== this.#welcome) return;
    if (held && 'error' in held) return this.#own.drop(held);
    if (held?.isAlone && !entry.key) {
      entry.seat = held.seat;
      return this.#end(refusal('own_room', 'Wait here, or play both sides?'));
    }
    // The key is saved before it is sent, so that a reload is a repeat too.
    this.#amendEntry({ key: entry.key ?? newKey() });
    this.#own.send({ type: 'join', code, seat: entry.seat ?? held?.seat, key: entry.key, reconnect: entry.hasEntered });
  }

  /**
   * A `join` that names no seat prefers the free one to a seat that the player has open elsewhere, and so would seat
   * them against themselves. The `welcome` lists only some of their rooms, so the room itself is asked about the rest.
   * @param {Welcome} welcome @returns {Promise<Answer<{seat: Seat, isAlone: boolean}> | undefined>}
   */
  async #findOwnSeat({ rooms, player }) {
    const listed = rooms.find(({ code }) => code === this.entry.code);
    if (listed) return { seat: listed.seat, isAlone: !listed.opponent };
    if (this.#isNewcomer) return undefined;
    /** @type {Answer<State>} */
    const room = await get(`rooms/${this.entry.code}`);
    if ('error' in room) return isTemporary(room) ? room : undefined;
    const seat = SEATS.find((each) => room.players[each]?.id === player.id);
    return seat && { seat, isAlone: !room.players[other(seat)] };
  }

  #enterPartner() {
    const { code, key = 0, seat = 'x', isShared } = this.entry;
    const isSeated = isShared || this.state?.players[other(seat)];
    const request = { code, seat: isSeated ? other(seat) : undefined, key: key + 1, reconnect: isShared };
    this.#partner?.send({ type: 'join', ...request });
  }

  /** @param {Entry} changes */
  #amendEntry(changes) {
    Object.assign(this.entry, changes);
    this.listener.entryChanged?.(this.entry);
  }

  /** @param {Connection} connection @param {Reply} message */
  #receive(connection, message) {
    switch (message.type) {
      case 'state':
        return this.#adopt(connection, message);
      case 'joined':
        if (connection === this.#own) return this.#noteJoined(message.code, message.seat ?? undefined);
        setSharedRoom(this.entry.code, true);
        // From here on, the state says who has the other seat.
        return this.#amendEntry({ partner: undefined, isShared: true });
      case 'left':
        return this.#end(refusal('not_a_player', 'Your seat was freed. It cost you nothing.'));
      case 'error':
        if (connection === this.#partner && message.error === 'replaced') return this.#releasePartner();
        return isTemporary(message) ? connection.drop(message) : this.#end(message);
    }
  }

  /** A seeker may be moved to another's room, whose states are numbered afresh.
   * @param {string} code @param {Seat | undefined} seat */
  #noteJoined(code, seat) {
    if (code !== this.entry.code) this.#inRoom.clear();
    this.#amendEntry({ code, seat, hasEntered: true });
  }

  /** @param {Connection} connection @param {State} state */
  #adopt(connection, state) {
    const isFirst = !this.state;
    // Two connections may deliver the same states at different speeds.
    if (!this.state || !this.#inRoom.size || state.seq >= this.state.seq) {
      this.state = state;
      this.#stateAt = performance.now();
    }
    const newest = this.state;
    const settled = [this.#own, this.#partner].map((each) => each?.outbox.settle(newest));
    this.#inRoom.add(connection);
    connection.outbox.open();
    if (this.#isLeaving) return;
    if (!state.players.x && !state.players.o) return this.#end(refusal('closed', 'Nobody is seated there any more.'));
    if (this.entry.seek && !newest.seeking) this.#amendEntry({ seek: undefined });
    if (isFirst) this.#bringPartner(newest);
    this.listener.changed(newest, settled.includes(true));
  }

  /** Takes the other seat too, if this tab was asked to or the game was begun that way. It is decided once, on
   * entering, so that an opponent who drops out for a moment never loses their seat. @param {State} state */
  #bringPartner({ players, event }) {
    const { code, seat, who, partner, isShared } = this.entry;
    if (!seat || event) return;
    const opponent = players[other(seat)];
    const person = opponent ? personWithId(opponent.id) : partner;
    const isResumed = isSharedRoom(code) && !opponent?.connected;
    if (!person || person === who || !(person === partner || isShared || isResumed)) return setSharedRoom(code, false);
    this.#partner = this.#connect(person, this.#partnerCloser.signal, () => this.#enterPartner());
  }

  /** The other player has taken their seat to a device of their own. This tab goes on with one seat. */
  #releasePartner() {
    if (this.#partner) this.#inRoom.delete(this.#partner);
    this.#partnerCloser.abort();
    this.#partner = undefined;
    setSharedRoom(this.entry.code, false);
    this.#amendEntry({ partner: undefined, isShared: false });
    if (this.state && this.isLive) this.listener.changed(this.state, false);
  }

  /** @param {Refusal} cause */
  #end(cause) {
    if (this.#closer.signal.aborted) return;
    this.#closer.abort();
    this.#inRoom.clear();
    if (!this.#isLeaving) this.listener.ended(cause);
  }
}
