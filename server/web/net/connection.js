// One player's WebSocket: says hello, notices silence, and comes back for ever.
import { ROOT } from '../address.js';
import { isOutdated } from '../assets.js';
import { forget, identity, nameOf, remember } from '../identity/people.js';
import { isServerUp } from './api.js';
import { Outbox } from './outbox.js';
import { OFFLINE, refusal } from './refusals.js';
import { learnFrom } from './server-info.js';
/** @import { Who } from '../identity/people.js' */
/** @import { Reply } from './outbox.js' */
/** @import { ClientMessageEnvelope, Welcome } from './protocol.js' */
/** @import { Refusal } from './refusals.js' */

/** Quiet before a ping, and then the wait for any answer. */
const PATIENCE_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** The wait for an answer after waking, while a clock may be running. A sleeping phone's socket is usually dead. */
const HURRIED_PATIENCE_MS = 2000;

/** What a request finishes with when its screen has gone. */
const CLOSED = refusal('closed', '');

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} greeted Called on every connection. It opens the outbox when it is ready.
 * @property {(cause: Refusal) => void} [lost]
 * @property {(message: Reply) => void} [received] Whatever answers no request.
 * @property {() => boolean} [isHurried] Whether time spent reconnecting may be charged to the player's clock.
 */

/** What the page does, on any screen, when the server turns an identity away or another tab forgets it.
 * @type {{signedOut?: (name: string) => void, barred?: (message: string) => void, forgotten?: () => void}} */
export const identityAlerts = {};

export const openSocket = () => new WebSocket(new URL('ws', ROOT).href.replace(/^http/, 'ws'));

export class Connection {
  outbox = new Outbox((message) => this.send(message));
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {string | undefined} The token that the latest `hello` carried, or was answered with. */
  #token;
  #timer = 0;
  #dialledAt = 0;
  #retryMs = FIRST_RETRY_MS;
  #isGreeted = false;
  #wasLost = false;

  /** @param {Who} who @param {AbortSignal} signal Closes it for good. @param {Listener} listener */
  constructor(who, signal, listener) {
    this.who = who;
    this.signal = signal;
    this.listener = listener;
    for (const event of ['online', 'pageshow', 'visibilitychange'])
      addEventListener(event, () => this.#wake(), { signal });
    addEventListener('keydown', () => this.#socket ?? this.#redial(), { signal });
    addEventListener('storage', () => this.#noticeIfForgotten(), { signal });
    signal.addEventListener('abort', () => {
      this.#hangUp();
      this.outbox.failAll(CLOSED);
    });
    this.#dial();
  }

  /** A connection in no room, which can take requests as soon as it is greeted.
   * @param {Who} who @param {AbortSignal} signal @param {Partial<Listener>} [listener] */
  static readyOnWelcome(who, signal, listener = {}) {
    /** @type {Connection} */
    const connection = new Connection(who, signal, {
      ...listener,
      greeted(welcome) {
        listener.greeted?.(welcome);
        connection.outbox.open();
      },
    });
    return connection;
  }

  /** Sends once, or not at all. What a player asks goes through the outbox. @param {ClientMessageEnvelope} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Gives this socket up, and dials again after a pause. */
  drop(cause = OFFLINE) {
    if (!this.#socket) return;
    this.#hangUp();
    this.#wasLost = true;
    if (Date.now() - this.#dialledAt > PATIENCE_MS) this.#retryMs = FIRST_RETRY_MS;
    this.#redialLater();
    this.listener.lost?.(cause);
  }

  #wake() {
    if (this.#isGreeted) this.#ping(this.listener.isHurried?.() ? HURRIED_PATIENCE_MS : PATIENCE_MS);
    else if (!this.#socket) this.#redial();
  }

  #noticeIfForgotten() {
    if (this.#token && !identity(this.who).token) identityAlerts.forgotten?.();
  }

  #redialLater() {
    // Spread out, so that a restarted server isn't met by everyone at once.
    this.#after(this.#retryMs * (0.5 + Math.random() / 2), () => this.#redial());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  /** Firefox holds a WebSocket back for up to a minute after others have failed, so this asks over HTTP first. */
  async #redial() {
    const isUp = await isServerUp(PATIENCE_MS);
    if (this.#socket || this.signal.aborted) return;
    if (isUp) return this.#dial();
    // A clock runs again as soon as the server is back, so the wait doesn't grow. It still does when the server answers
    // and turns the socket away.
    if (this.listener.isHurried?.()) this.#retryMs = FIRST_RETRY_MS;
    this.#redialLater();
  }

  #dial() {
    if (this.signal.aborted) return;
    const socket = openSocket();
    this.#socket = socket;
    this.#dialledAt = Date.now();
    this.#after(PATIENCE_MS, () => this.drop());
    socket.onopen = () => this.#sayHello();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
  }

  #sayHello() {
    this.#after(PATIENCE_MS, () => this.drop());
    const { token } = identity(this.who);
    // What one player asked must never be sent as another.
    if (this.#token && token !== this.#token) this.outbox.failAll(refusal('bad_token', 'You were signed out.'));
    this.#token = token;
    this.send({ type: 'hello', protocol: 1, token, name: nameOf(this.who) });
  }

  /** @param {Reply & {ref?: number | null}} message */
  #receive(message) {
    this.#after(PATIENCE_MS, () => this.#ping());
    if (message.ref) this.outbox.receive(message);
    else if (this.#isGreeted) this.listener.received?.(message);
    else if (message.type === 'welcome') this.#onWelcome(message);
    else if (message.type === 'error') this.#onTurnedAway(message);
  }

  /** @param {Welcome} welcome */
  #onWelcome(welcome) {
    // Two new tabs were each issued a token: the one saved first holds.
    if (identity(this.who).token !== this.#token) return this.drop();
    this.#token = welcome.token;
    remember(this.who, { token: welcome.token, ...welcome.player });
    learnFrom(welcome);
    this.#isGreeted = true;
    this.listener.greeted(welcome);
    if (this.#wasLost) this.#reloadIfOutdated();
  }

  /** @param {Refusal} cause */
  #onTurnedAway(cause) {
    if (cause.error === 'not_allowed') return identityAlerts.barred?.(cause.message);
    if (cause.error === 'bad_name') remember(this.who, { name: undefined });
    if (cause.error === 'bad_token' && identity(this.who).token === this.#token) {
      identityAlerts.signedOut?.(nameOf(this.who));
      forget(this.who);
    }
    this.drop(cause);
  }

  /** A lost connection may have been an upgrade. A reload keeps the seat, but would lose a waiting request. */
  async #reloadIfOutdated() {
    if (!(await isOutdated())) return;
    await this.outbox.finished;
    location.reload();
  }

  #ping(patienceMs = PATIENCE_MS) {
    this.send({ type: 'ping' });
    this.#after(patienceMs, () => this.drop());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    this.#isGreeted = false;
    this.outbox.close();
    if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
    socket?.close();
  }

  /** Replaces the one timer. @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
