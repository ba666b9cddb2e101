// This tab's place in a room: no seat, one, or both when two people share the device.
import { ROOT, amendHistory } from '../address.js';
import { identity, remember } from '../storage.js';
import { Connection } from './connection.js';
import { SEATS, isTemporary, other } from './wire.js';
/** @import { Message, Refusal, Seat, State, Welcome } from './wire.js' */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} changed
 * @property {(cause: Refusal) => void} lost It is reconnecting.
 * @property {(refusal: Refusal) => void} refused
 * @property {(kind: string, message: string) => void} ended It is out of the room, and stays out.
 */

export class Table {
  /** @type {State | undefined} */
  state;
  /** Where share links point. */
  publicRoot = ROOT.href;
  #stateAt = 0;
  #isLeaving = false;
  #closer = new AbortController();
  /** @type {Connection} */
  #first;
  /** @type {Connection | undefined} */
  #second;
  /** @type {Set<Connection | undefined>} Those that have been sent a state since they last connected. */
  #inRoom = new Set();

  /**
   * @param {string} code @param {import('../address.js').Entry} entry
   * @param {AbortSignal} signal @param {Listener} listener
   */
  constructor(code, entry, signal, listener) {
    this.entry = { ...entry, code };
    this.listener = listener;
    signal.addEventListener('abort', () => this.#closer.abort());
    this.#first = this.#connect('first');
  }

  /** The seats played from this tab. */
  get seats() {
    return this.#second ? SEATS : SEATS.filter((seat) => seat === this.entry.seat);
  }

  get isLive() {
    return this.#inRoom.size === (this.#second ? 2 : 1);
  }

  /** The seat that a move or a resignation from this tab is for. */
  get actor() {
    return this.seats.find((seat) => seat === this.state?.turn) ?? this.entry.seat;
  }

  get stateAgeMs() {
    return performance.now() - this.#stateAt;
  }

  /** Acts in the round on screen. @param {object} message */
  act(message, seat = this.actor) {
    this.#connectionOf(seat).send({ ...message, round: this.state?.round });
  }

  /** @param {boolean} want */
  rematch(want) {
    for (const seat of this.seats) this.act({ type: 'rematch', want }, seat);
  }

  /** @param {Seat} seat @param {string} name */
  async rename(seat, name) {
    const connection = this.#connectionOf(seat);
    const answer = await connection.request({ type: 'rename', name });
    if (answer.type === 'error') this.listener.refused(answer);
    if (answer.type !== 'welcome') return;
    remember(connection.who, answer.player);
    return answer.player.name;
  }

  /** Frees this tab's seats. Resolves to whether it did. */
  async leave() {
    const { actor } = this;
    this.#isLeaving = true;
    for (const seat of actor && this.#second ? [actor, other(actor)] : this.seats) {
      const answer = await this.#connectionOf(seat).request({ type: 'leave' });
      if (answer.type === 'error') {
        this.#isLeaving = false;
        this.listener.refused(answer);
        return false;
      }
    }
    return true;
  }

  /** @param {Seat} [seat] */
  #connectionOf(seat) {
    return (seat !== this.entry.seat && this.#second) || this.#first;
  }

  /** @param {import('../storage.js').Who} who */
  #connect(who) {
    /** @type {Connection} */
    const connection = new Connection(who, this.#closer.signal, {
      greeted: (welcome) => this.#enter(connection, welcome),
      received: (message) => this.#receive(connection, message),
      lost: (cause) => {
        this.#inRoom.delete(connection);
        this.listener.lost(cause);
      },
    });
    return connection;
  }

  /** @param {Connection} connection @param {Welcome} welcome */
  async #enter(connection, welcome) {
    const { entry } = this;
    const { code } = entry;
    const isFirst = connection === this.#first;
    const held = welcome.rooms.find((room) => room.code === code);
    if (welcome.public_url) this.publicRoot = welcome.public_url.replace(/\/*$/, '/');
    if (isFirst && held && !held.opponent && !entry.seat && !entry.watch) {
      entry.seat = held.seat;
      return this.#end('own_room', 'Wait here, or play both sides?');
    }
    const seat = (isFirst && entry.seat) || held?.seat;
    const answer = await connection.request(entry.watch ? { type: 'watch', code } : { type: 'join', code, seat });
    if (answer.type === 'joined' && isFirst) {
      Object.assign(entry, { code: answer.code, seat: answer.seat ?? undefined });
      // A second player is brought in once; after that the state says who sits here.
      amendHistory({ entry: { ...entry, pair: false } });
    } else if (answer.type === 'error') {
      if (isTemporary(answer)) connection.drop(answer);
      else this.#end(answer.error, answer.message);
    }
  }

  /** @param {Connection} connection @param {Message} message */
  #receive(connection, message) {
    if (message.type === 'state') this.#adopt(connection, message);
    else if (message.type === 'left') this.#end('not_a_player', 'Your seat was freed.');
    else if (message.type !== 'error') return;
    else if (message.error === 'replaced') this.#end('replaced', 'Your seat is in use in another tab or window.');
    else this.listener.refused(message);
  }

  /** @param {Connection} connection @param {State} state */
  #adopt(connection, state) {
    if (this.#isLeaving) return;
    if (!state.players.x && !state.players.o) return this.#end('closed', 'Both players have left.');
    // Two connections may deliver the same states at different speeds.
    if (!this.state || !this.#inRoom.size || state.seq >= this.state.seq) {
      this.state = state;
      this.#stateAt = performance.now();
    }
    this.#inRoom.add(connection);
    const { seat, pair } = this.entry;
    const opponent = seat && state.players[other(seat)];
    if (opponent ? opponent.id === identity('second').id : seat && pair) this.#second ??= this.#connect('second');
    this.listener.changed(this.state);
  }

  /** @param {string} kind @param {string} message */
  #end(kind, message) {
    if (this.#closer.signal.aborted) return;
    this.#closer.abort();
    this.#inRoom.clear();
    this.listener.ended(kind, message);
  }
}
