// This tab's connection to an event: the newest `event`, and what a player or the organiser asks of it.
import { amendHistory, redirect } from '../../app/address';
import { Model } from '../../app/model';
import { load, save } from '../../app/storage';
import { owner } from '../../people/people';
import { Connection } from '../../session/connection';
import { type Reply, type Request, newKey } from '../../session/outbox';
import type { EventAction, EventState, Welcome } from '../../session/protocol';
import { type Outcome, type Refusal, failureIn, isTemporary } from '../../session/refusals';
import { hasTouchOnly } from '../../ui/attention';

/** A `welcome` lists no more than this. */
const MOST_EVENTS_LISTED = 20;

export class Following extends Model<Following> {
  readonly connection: Connection;
  readonly event?: EventState;
  readonly isLive: boolean = false;
  /** Set if there is no such event, or not any more. */
  readonly end?: Refusal;
  /** The code of the player's group that it is for. A `welcome` names it only until the event has finished. */
  readonly group?: string = history.state?.group;
  private eventAt = 0;
  /** What the server was last told of whether the player is here. */
  private saidPresent = false;

  constructor(
    readonly code: string,
    signal: AbortSignal,
    private onEvent: (event: EventState) => void,
  ) {
    super();
    this.connection = new Connection(owner(), signal, {
      enter: (welcome) => {
        this.noteGroup(welcome);
        this.attend();
        // It only follows, so that a reconnection never resumes a player who is paused.
        this.connection.send({ type: 'join_event', code, play: false });
      },
      isHurried: () => this.event?.status === 'running' && Boolean(this.event.me),
      received: (message) => this.receive(message),
      lost: () => this.update({ isLive: false }),
    });
    document.addEventListener('visibilitychange', () => this.attend(), { signal });
  }

  get isOrganiser(): boolean {
    return this.event?.organiser.id === this.connection.welcome?.player.id;
  }

  /** Whether it is for a group that the player isn't in, so that entering would be refused. */
  get isShutOut(): boolean {
    const { event, code } = this;
    const { events = [], groups = [] } = this.connection.welcome ?? {};
    const mayBeMember =
      events.some((each) => each.code === code) || (groups.length > 0 && events.length >= MOST_EVENTS_LISTED);
    return Boolean(
      event?.members_only && event.status !== 'finished' && !event.me && !this.isOrganiser && !mayBeMember,
    );
  }

  /** Whether the player's games open on this device. An organiser may play from a phone, and leave the projector be. */
  get isPlayedHere(): boolean {
    const device = this.event?.me?.device;
    return device ? device === load().device : !this.isOrganiser;
  }

  get eventAgeMs(): number {
    return performance.now() - this.eventAt;
  }

  /** Enters or resumes, and makes this the device that the player plays from. */
  enter(): Outcome {
    const device = load().device ?? newKey();
    save({ device });
    return this.request({ type: 'join_event', code: this.code, device });
  }

  pause(): Outcome {
    return this.request({ type: 'pause_event' });
  }

  /** Takes the entry back, or pauses a player who has been paired already. */
  leave(): Outcome {
    return this.request({ type: 'leave_event' });
  }

  manage(action: EventAction, player?: string): Outcome {
    return this.request({ type: 'manage_event', action, player });
  }

  private async request(message: Request): Outcome {
    const reply = await this.connection.outbox.request(message);
    if (reply.type === 'event') this.adopt(reply);
    // The player has been taken out of the group since they came.
    if (failureIn(reply)?.cause === 'members_only') this.connection.refresh();
    return failureIn(reply);
  }

  private noteGroup({ events }: Welcome): void {
    const group = events.find(({ code }) => code === this.code)?.group ?? this.group;
    amendHistory({ group });
    this.update({ group });
  }

  private receive(message: Reply): void {
    if (message.type === 'event') this.adopt(message);
    if (message.type === 'roll_call') this.attend();
    if (message.type !== 'error') return;
    if (message.error === 'code_is_group') redirect(`c/${this.code}`);
    else if (isTemporary(message)) this.connection.drop(message);
    else this.update({ end: message });
  }

  private adopt(event: EventState): void {
    if (this.isLive && this.event && event.seq < this.event.seq) return;
    this.eventAt = performance.now();
    this.update({ event, isLive: true });
    this.connection.outbox.open();
    if (this.isPresent() !== this.saidPresent) this.attend();
    this.onEvent(event);
  }

  /** A hidden tab on a computer can still call its player with a chime. A phone that hides the page may be locked. */
  private isPresent(): boolean {
    return Boolean(this.event) && this.isPlayedHere && !(document.hidden && hasTouchOnly());
  }

  private attend(): void {
    this.saidPresent = this.isPresent();
    this.connection.send({ type: 'attend', present: this.saidPresent });
  }
}
