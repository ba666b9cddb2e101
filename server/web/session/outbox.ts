// The one path for what a player asks over the WebSocket. A request is kept until the server answers it, is sent again
// after a reconnection, and fails if that takes too long.
//
// Sending again is safe because each request names what it applies to: a round and a ply, or an entry's key.
import type { ClientMessageEnvelope, ServerMessageEnvelope } from './protocol';
import { GAVE_UP, GIVE_UP_MS, type Outcome, type Refusal, STALE, failureIn } from './refusals';

export type Request = ClientMessageEnvelope;
export type Reply = (Exclude<ServerMessageEnvelope, { type: 'error' }> | Refusal) & { ref?: number | null };

interface Waiting {
  message: Request;
  isStillWanted: () => boolean;
  timesSent: number;
  finish: (reply: Reply) => void;
}

const RETRY_MS = 1000;

/** A key for a request that makes or enters something. It leaves room for a second seat's, which is one more. */
export const newKey = (): number => Math.floor(Math.random() * 2 ** 52);

export class Outbox {
  /** Resolves once every request made so far has finished. */
  finished: Promise<unknown> = Promise.resolve();
  /** By `ref`, in the order asked. */
  private waiting = new Map<number, Waiting>();
  private lastRef = 0;
  private isOpen = false;

  constructor(private send: (message: Request) => void) {}

  /** `isStillWanted` is asked before each sending, for a request that can't itself name all that it applies to. */
  request(message: Request, isStillWanted = () => true): Promise<Reply> {
    const ref = ++this.lastRef;
    const reply = new Promise<Reply>((resolve) => {
      const timer = setTimeout(() => finish(GAVE_UP), GIVE_UP_MS);
      const finish = (answer: Reply) => {
        clearTimeout(timer);
        this.waiting.delete(ref);
        resolve(answer);
      };
      this.waiting.set(ref, { message: { ...message, ref }, isStillWanted, timesSent: 0, finish });
    });
    this.finished = Promise.all([this.finished, reply]).then(() => {});
    this.transmit(ref);
    return reply;
  }

  /** For a request whose answer matters only if it is a refusal. */
  async perform(message: Request, isStillWanted?: () => boolean): Outcome {
    return failureIn(await this.request(message, isStillWanted));
  }

  /**
   * Waits until the server answers. A message that is written to a dead link may still arrive much later, so a request
   * that the player can cancel is held back until this has succeeded.
   */
  reachServer(): Outcome {
    return this.perform({ type: 'ping' });
  }

  /** Sends the requests that are waiting, now that the server is ready for them. */
  open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    for (const ref of this.waiting.keys()) this.transmit(ref);
  }

  close(): void {
    this.isOpen = false;
  }

  receive(ref: number, reply: Reply): void {
    const request = this.waiting.get(ref);
    if (!request) return;
    const error = failureIn(reply)?.error;
    // An event's first move can meet the address's limit on games, and not making it would forfeit.
    const isWorthRepeating = error === 'unavailable' || (error === 'rate_limited' && request.message.type === 'move');
    // If the first copy ended the game and only its answer was lost, then the second finds no game. A second copy
    // of a choice has the right ply, and finds no choice due.
    const isChoiceMade = request.message.type === 'choose' && error === 'not_allowed';
    const isLateCopy = request.timesSent > 1 && (error === 'not_playing' || isChoiceMade);
    if (isWorthRepeating) setTimeout(() => this.transmit(ref), RETRY_MS);
    else request.finish(isLateCopy ? STALE : reply);
  }

  failAll(cause: Refusal): void {
    for (const { finish } of this.waiting.values()) finish(cause);
  }

  private transmit(ref: number): void {
    const request = this.waiting.get(ref);
    if (!request || !this.isOpen) return;
    if (!request.isStillWanted()) return request.finish(STALE);
    request.timesSent += 1;
    this.send(request.message);
  }
}
