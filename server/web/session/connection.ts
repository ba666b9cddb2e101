// One player's WebSocket: it says hello, notices silence, and comes back for ever.
import { ROOT } from '../app/address';
import { isOutdated } from '../app/assets';
import { Model } from '../app/model';
import { type Who, forget, identity, nameOf, remember } from '../people/people';
import { isServerUp } from './api';
import { setPublicAddress } from './links';
import { Outbox, type Reply, type Request } from './outbox';
import type { Welcome } from './protocol';
import { CANCELLED, OFFLINE, type Refusal, refusal } from './refusals';

/** The quiet before a ping, and then the wait for any answer. */
const PATIENCE_MS = 5000;
/** The wait for an answer after waking, while a clock may be running. A sleeping phone's socket is usually dead. */
const HURRIED_PATIENCE_MS = 2000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export interface Listener {
  /** Called on every connection, to enter a room or an event. Whoever gives it opens the outbox once that is done. */
  enter?: (welcome: Welcome) => void;
  lost?: (cause: Refusal) => void;
  /** Takes whatever answers no request. */
  received?: (message: Reply) => void;
  /** Whether time spent reconnecting may be charged to the player's clock. */
  isHurried?: () => boolean;
  /** Whether to hang up while the page is out of sight, since the server notifies only a player who isn't connected. */
  mayRest?: () => boolean;
  /** Returns true if it has dealt with the token's having stopped working, so that the page needn't. */
  signedOut?: () => boolean;
}

/** What the page does, on any screen, when the server greets a player or turns them away, or another tab forgets them. */
export const identityAlerts: {
  welcomed?: (connection: Connection, welcome: Welcome) => void;
  signedOut?: (name: string) => void;
  banned?: (cause: Refusal) => void;
  forgotten?: () => void;
} = {};

const openSocket = (): WebSocket => new WebSocket(new URL('ws', ROOT).href.replace(/^http/, 'ws'));

export class Connection extends Model<Connection> {
  readonly outbox = new Outbox((message) => this.send(message));
  /** The latest one, whichever request it answered. */
  readonly welcome?: Welcome;
  /** Why it is reconnecting, if it is. */
  readonly trouble?: Refusal;
  private socket?: WebSocket;
  /** The token that the latest `hello` carried, or was answered with. */
  private token?: string;
  private timer = 0;
  private dialledAt = 0;
  private retryMs = FIRST_RETRY_MS;
  private isGreeted = false;
  private isResting = false;
  private hasRested = false;

  /** The signal closes it for good. */
  constructor(
    readonly who: Who,
    private signal: AbortSignal,
    private listener: Listener = {},
  ) {
    super();
    for (const event of ['online', 'pageshow', 'visibilitychange'])
      addEventListener(event, () => this.wake(), { signal });
    addEventListener('keydown', () => this.socket ?? this.redial(), { signal });
    addEventListener('storage', () => this.token && !identity(who).token && identityAlerts.forgotten?.(), { signal });
    signal.addEventListener('abort', () => {
      this.hangUp();
      this.outbox.failAll(CANCELLED);
    });
    this.dial();
  }

  /** Sends once, or not at all. What a player asks goes through the outbox instead. */
  send(message: Request): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Asks for a fresh `welcome`, unless a reconnection is about to bring one. */
  refresh(): void {
    if (this.isGreeted) this.send({ type: 'refresh' });
  }

  /** Gives this socket up, and dials again after a pause. */
  drop(cause = OFFLINE): void {
    if (!this.socket) return;
    this.hangUp();
    if (Date.now() - this.dialledAt > PATIENCE_MS) this.retryMs = FIRST_RETRY_MS;
    this.redialLater();
    this.update({ trouble: cause });
    this.listener.lost?.(cause);
  }

  /** A request that is under way is seen through first. */
  async restIfUnseen(): Promise<void> {
    await this.outbox.finished;
    if (!document.hidden || !this.isGreeted || !this.listener.mayRest?.()) return;
    this.hangUp();
    this.isResting = this.hasRested = true;
  }

  private wake(): void {
    this.restIfUnseen();
    if (this.isResting) {
      if (!document.hidden) this.dial();
    } else if (this.isGreeted) this.ping(this.listener.isHurried?.() ? HURRIED_PATIENCE_MS : PATIENCE_MS);
    else if (!this.socket) this.redial();
  }

  private redialLater(): void {
    // The waits are spread out, so that a restarted server isn't met by everyone at once.
    this.after(this.retryMs * (0.5 + Math.random() / 2), () => this.redial());
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  /** Firefox holds a WebSocket back for up to a minute after others have failed, so this asks over HTTP first. */
  private async redial(): Promise<void> {
    const isUp = await isServerUp(PATIENCE_MS);
    if (this.socket || this.signal.aborted) return;
    if (isUp) return this.dial();
    // A clock runs again as soon as the server is back, so the wait doesn't grow. It still does when the server answers
    // and turns the socket away.
    if (this.listener.isHurried?.()) this.retryMs = FIRST_RETRY_MS;
    this.redialLater();
  }

  private dial(): void {
    if (this.signal.aborted) return;
    this.isResting = false;
    const socket = openSocket();
    this.socket = socket;
    this.dialledAt = Date.now();
    this.after(PATIENCE_MS, () => this.drop());
    socket.onopen = () => this.sayHello();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
  }

  private sayHello(): void {
    this.after(PATIENCE_MS, () => this.drop());
    const { token } = identity(this.who);
    // What one player asked must never be sent as another.
    if (this.token && token !== this.token) this.outbox.failAll(refusal('bad_token'));
    this.token = token;
    // The server keeps the name, so that no device undoes a change that was made on another.
    this.send({ type: 'hello', protocol: 1, token, default_name: nameOf(this.who) });
  }

  private receive(message: Reply): void {
    this.after(PATIENCE_MS, () => this.ping());
    if (!this.isGreeted) {
      if (message.type === 'welcome') this.onGreeting(message);
      if (message.type === 'error') this.onTurnedAway(message);
      return;
    }
    if (message.type === 'welcome') this.learnFrom(message);
    if (message.ref) this.outbox.receive(message.ref, message);
    else this.listener.received?.(message);
  }

  private onGreeting(welcome: Welcome): void {
    // If two new tabs were each issued a token, the one that was saved first holds.
    if (identity(this.who).token !== this.token) return this.drop();
    if (this.trouble || this.hasRested) this.reloadIfOutdated();
    this.token = welcome.token;
    this.isGreeted = true;
    remember(this.who, { token: welcome.token });
    this.learnFrom(welcome);
    if (this.listener.enter) this.listener.enter(welcome);
    else this.outbox.open();
  }

  private learnFrom(welcome: Welcome): void {
    // The player may have signed out in another tab since this was asked for.
    if (identity(this.who).token === welcome.token) remember(this.who, welcome.player);
    setPublicAddress(welcome.public_url);
    this.update({ welcome, trouble: undefined });
    identityAlerts.welcomed?.(this, welcome);
  }

  private onTurnedAway(cause: Refusal): void {
    if (cause.error === 'not_allowed') return identityAlerts.banned?.(cause);
    if (cause.error === 'bad_name') remember(this.who, { name: undefined });
    if (cause.error === 'bad_token' && identity(this.who).token === this.token) {
      const name = nameOf(this.who);
      forget(this.who);
      if (!this.listener.signedOut?.()) identityAlerts.signedOut?.(name);
    }
    this.drop(cause);
  }

  /** A lost connection may have been an upgrade. A reload keeps the seat, but would lose a waiting request. */
  private async reloadIfOutdated(): Promise<void> {
    if (!(await isOutdated())) return;
    await this.outbox.finished;
    location.reload();
  }

  private ping(patienceMs = PATIENCE_MS): void {
    this.send({ type: 'ping' });
    this.after(patienceMs, () => this.drop());
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = undefined;
    this.isGreeted = false;
    this.outbox.close();
    if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
    socket?.close();
  }

  /** A connection waits for one thing at a time, so each timer replaces the one before. */
  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
