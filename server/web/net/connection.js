// One player's WebSocket: says hello, notices silence, and comes back for ever.
import { ROOT } from '../address.js';
import { identity, remember } from '../storage.js';
import { OFFLINE } from './wire.js';
/** @import { Message, Refusal, Welcome } from './wire.js' */

/** Quiet before a ping, and then the wait for any answer. */
const PATIENCE_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} greeted Called on every connection, first or later.
 * @property {(cause: Refusal) => void} lost
 * @property {(message: Message) => void} [received] Whatever answers no `request`.
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number | undefined, (answer: Message) => void>} */
  #unanswered = new Map();
  #lastRef = 0;
  #timer = 0;
  #dialledAt = 0;
  #retryMs = FIRST_RETRY_MS;
  #isGreeted = false;

  /** @param {import('../storage.js').Who} who @param {AbortSignal} signal Closes it for good.
   * @param {Listener} listener */
  constructor(who, signal, listener) {
    this.who = who;
    this.signal = signal;
    this.listener = listener;
    const wake = () => (this.#socket ? this.#isGreeted && this.#ping() : this.#dial());
    for (const event of ['online', 'pageshow', 'visibilitychange']) addEventListener(event, wake, { signal });
    addEventListener('keydown', () => this.#socket ?? this.#dial(), { signal });
    signal.addEventListener('abort', () => this.#hangUp());
    this.#dial();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** For messages with an answer of their own. @param {object} message @returns {Promise<Message>} */
  async request(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return OFFLINE;
    const ref = ++this.#lastRef;
    this.send({ ...message, ref });
    return new Promise((resolve) => this.#unanswered.set(ref, resolve));
  }

  /** Gives this socket up, and dials again after a pause. */
  drop(cause = OFFLINE) {
    if (!this.#socket) return;
    this.#hangUp();
    const age = Date.now() - this.#dialledAt;
    this.#retryMs = age > PATIENCE_MS ? FIRST_RETRY_MS : Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    // Spread out, so that a restarted server isn't met by everyone at once.
    this.#after(this.#retryMs * (0.5 + Math.random() / 2), () => this.#dial());
    this.listener.lost(cause);
  }

  #dial() {
    if (this.signal.aborted) return;
    const socket = new WebSocket(new URL('ws', ROOT).href.replace(/^http/, 'ws'));
    this.#socket = socket;
    this.#dialledAt = Date.now();
    this.#after(PATIENCE_MS, () => this.drop());
    socket.onopen = () => this.#greet();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
  }

  async #greet() {
    this.#after(PATIENCE_MS, () => this.drop());
    const { token, name = this.who === 'second' ? 'Player 2' : undefined } = identity(this.who);
    const answer = await this.request({ type: 'hello', protocol: 1, token, name });
    if (answer.type === 'welcome') {
      // Two new tabs were each issued a token: the one saved first holds.
      if (identity(this.who).token !== token) return this.drop();
      remember(this.who, { token: answer.token, ...answer.player });
      this.#isGreeted = true;
      this.listener.greeted(answer);
    } else if (answer.type === 'error') {
      if (answer.error === 'bad_token') remember(this.who, { token: undefined });
      if (answer.error === 'bad_name') remember(this.who, { name: undefined });
      this.drop(answer);
    }
  }

  /** @param {Message} message */
  #receive(message) {
    this.#after(PATIENCE_MS, () => this.#ping());
    const resolve = this.#unanswered.get(message.ref);
    this.#unanswered.delete(message.ref);
    if (resolve) resolve(message);
    else if (this.#isGreeted) this.listener.received?.(message);
    else if (message.type === 'error') this.drop(message);
  }

  #ping() {
    this.send({ type: 'ping' });
    this.#after(PATIENCE_MS, () => this.drop());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    this.#isGreeted = false;
    if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
    socket?.close();
    for (const resolve of this.#unanswered.values()) resolve(OFFLINE);
    this.#unanswered.clear();
  }

  /** Replaces the one timer. @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
