// The one path for what a player asks over the WebSocket. A request is kept until the server confirms or refuses it,
// is sent again after a reconnection, and fails with a sentence if that takes too long.
//
// Sending again is safe because each request names what it applies to: a round and a ply, or an entry's key.
import { GAVE_UP, GIVE_UP_MS } from './refusals.js';
/** @import { ClientMessageEnvelope, ServerMessageEnvelope, State } from './protocol.js' */
/** @import { Refusal } from './refusals.js' */

/** @typedef {Exclude<ServerMessageEnvelope, {type: 'error'}> | Refusal} Reply */
/**
 * @typedef {object} Request
 * @property {ClientMessageEnvelope} message
 * @property {(state: State) => boolean} [isSettled] For a request that is answered by a state, which has no `ref`.
 * @property {(reply: Reply) => void} finish
 */

const RETRY_MS = 1000;

/** A key for `create`, `create_event` or `join`. It leaves room for a second seat's, which is one more. */
export const newKey = () => Math.floor(Math.random() * 2 ** 52);

export class Outbox {
  /** @type {Map<number | null | undefined, Request>} By `ref`, in the order asked. */
  #requests = new Map();
  #lastRef = 0;
  #isOpen = false;
  #send;
  /** @type {Promise<unknown>} Resolves once every request made so far has finished. */
  finished = Promise.resolve();

  /** @param {(message: ClientMessageEnvelope) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {ClientMessageEnvelope} message @param {Request['isSettled']} [isSettled] @returns {Promise<Reply>} */
  request(message, isSettled) {
    const ref = ++this.#lastRef;
    const reply = new Promise((resolve) => {
      const timer = setTimeout(() => this.#requests.get(ref)?.finish(GAVE_UP), GIVE_UP_MS);
      /** @type {Request['finish']} */
      const finish = (answer) => {
        clearTimeout(timer);
        this.#requests.delete(ref);
        resolve(answer);
      };
      this.#requests.set(ref, { message: { ...message, ref }, isSettled, finish });
    });
    this.finished = Promise.allSettled([this.finished, reply]).then(() => {});
    this.#transmit(ref);
    return reply;
  }

  /**
   * Waits until the server answers, and resolves to the failure if it doesn't. A message that is written to a dead link
   * may still arrive much later, so a request that the player can cancel is held back until this has resolved.
   */
  async reachServer() {
    const reply = await this.request({ type: 'ping' });
    return reply.type === 'error' ? reply : undefined;
  }

  /** The server is ready for requests: sends those that are waiting. */
  open() {
    if (this.#isOpen) return;
    this.#isOpen = true;
    for (const ref of this.#requests.keys()) this.#transmit(ref);
  }

  close() {
    this.#isOpen = false;
  }

  /** Takes a message that carries a `ref`. @param {Reply & {ref?: number | null}} reply */
  receive(reply) {
    const request = this.#requests.get(reply.ref);
    const error = reply.type === 'error' && reply.error;
    // An event's first move can meet the address's limit on games, and not making it would forfeit.
    const isWorthRepeating = error === 'unavailable' || (error === 'rate_limited' && request?.message.type === 'move');
    if (isWorthRepeating) setTimeout(() => this.#transmit(reply.ref), RETRY_MS);
    else request?.finish(reply);
  }

  /** Finishes the requests that a state settles, and says whether there were any. @param {State} state */
  settle(state) {
    const settled = [...this.#requests.values()].filter(({ isSettled }) => isSettled?.(state));
    for (const { finish } of settled) finish({ ...state, type: 'state' });
    return settled.length > 0;
  }

  /** @param {Refusal} cause */
  failAll(cause) {
    for (const { finish } of this.#requests.values()) finish(cause);
  }

  /** @param {number | null | undefined} ref */
  #transmit(ref) {
    const request = this.#requests.get(ref);
    if (request && this.#isOpen) this.#send(request.message);
  }
}
