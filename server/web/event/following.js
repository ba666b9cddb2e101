// This tab's connection to an event: the newest `event`, and what a player or the organiser asks of it.
import { owner, remember } from '../identity/people.js';
import { Connection } from '../net/connection.js';
import { isTemporary } from '../net/refusals.js';
import { load } from '../storage.js';
import { hasTouchOnly } from '../ui/dom.js';
/** @import { Reply } from '../net/outbox.js' */
/** @import { ClientMessageEnvelope, EventAction, EventState } from '../net/protocol.js' */
/** @import { Refusal } from '../net/refusals.js' */

/**
 * @typedef {object} Listener
 * @property {(event: EventState) => void} changed
 * @property {(cause: Refusal) => void} lost It is reconnecting.
 * @property {(cause: Refusal) => void} ended There is no such event, or not any more.
 */

export class Following {
  /** @type {EventState | undefined} */
  event;
  isLive = false;
  #eventAt = 0;
  #playerId = '';
  #connection;
  /** What the server was last told of whether the player is here. */
  #saidPresent = false;

  /** @param {string} code @param {AbortSignal} signal @param {Listener} listener */
  constructor(code, signal, listener) {
    this.code = code;
    this.listener = listener;
    this.#connection = new Connection(owner(), signal, {
      greeted: ({ player }) => {
        this.#playerId = player.id;
        this.#attend();
        // Only following, so that a reconnection never resumes a player who is paused.
        this.#connection.send({ type: 'join_event', code, play: false });
      },
      isHurried: () => this.event?.status === 'running' && Boolean(this.event.me),
      received: (message) => this.#receive(message),
      lost: (cause) => {
        this.isLive = false;
        listener.lost(cause);
      },
    });
    document.addEventListener('visibilitychange', () => this.#attend(), { signal });
  }

  get isOrganiser() {
    return this.event?.organiser.id === this.#playerId;
  }

  /** An organiser who plays from a phone leaves the standings on the projector. */
  get isPlayedHere() {
    return Boolean(this.event) && (!this.isOrganiser || load().playsInOwnEvent === this.event?.id);
  }

  get outbox() {
    return this.#connection.outbox;
  }

  get eventAgeMs() {
    return performance.now() - this.#eventAt;
  }

  /** Enters, or resumes. Like the other requests, it resolves to its failure, if any. */
  enter() {
    return this.#request({ type: 'join_event', code: this.code });
  }

  pause() {
    return this.#request({ type: 'pause_event' });
  }

  /** Takes the entry back, or pauses a player who has been paired already. */
  leave() {
    return this.#request({ type: 'leave_event' });
  }

  /** @param {EventAction} action @param {string} [player] */
  manage(action, player) {
    return this.#request({ type: 'manage_event', action, player });
  }

  /** @param {string} name */
  rename(name) {
    return this.#request({ type: 'rename', name });
  }

  /** @param {ClientMessageEnvelope} message */
  async #request(message) {
    const reply = await this.#connection.outbox.request(message);
    if (reply.type === 'event') this.#adopt(reply);
    if (reply.type === 'welcome') remember(this.#connection.who, reply.player);
    return reply.type === 'error' ? reply : undefined;
  }

  /** @param {Reply} message */
  #receive(message) {
    if (message.type === 'event') this.#adopt(message);
    if (message.type === 'roll_call') this.#attend();
    if (message.type !== 'error') return;
    if (isTemporary(message)) this.#connection.drop(message);
    else this.listener.ended(message);
  }

  /** @param {EventState} event */
  #adopt(event) {
    if (this.isLive && this.event && event.seq < this.event.seq) return;
    this.event = event;
    this.#eventAt = performance.now();
    this.isLive = true;
    this.#connection.outbox.open();
    if (this.#isPresent !== this.#saidPresent) this.#attend();
    this.listener.changed(event);
  }

  /** A hidden tab on a computer can still call its player with a chime. A phone that hides the page may be locked. */
  get #isPresent() {
    return this.isPlayedHere && !(document.hidden && hasTouchOnly());
  }

  #attend() {
    this.#saidPresent = this.#isPresent;
    this.#connection.send({ type: 'attend', present: this.#saidPresent });
  }
}
