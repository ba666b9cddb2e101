// A visit to an event. It follows the event throughout, and takes a player to each game and back.
import { type Entry, amendHistory, currentEntry, redirect } from '../../app/address';
import { Model, pause } from '../../app/model';
import { isDefaultName } from '../../people/default-names';
import { openNameDialog } from '../../people/name-dialog';
import { nameOf, owner } from '../../people/people';
import { playAs } from '../../people/switching';
import type { EventState } from '../../session/protocol';
import { type Outcome, type Refusal, explain } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { announce, chime } from '../../ui/attention';
import { closeDialog } from '../../ui/dialog';
import { Details } from './details';
import { Following } from './following';
import { PairingRoom } from './pairing-room';
import { ScreenLock } from './screen-lock';

/** How long a new player is kept waiting while the entry that was made in another's name is taken back. */
const WITHDRAWAL_PATIENCE_MS = 2000;

/** A refusal holds for as long as these stay as they are. */
const circumstances = (event?: EventState) =>
  [event?.status, event?.held, event?.entry_open, event?.entrants, event?.me?.room].join();

export class EventVisit extends Model<EventVisit> {
  readonly following: Following;
  readonly details: Details;
  readonly screenLock: ScreenLock;
  /** The room that is on screen, if any. */
  readonly room?: PairingRoom;
  /** How the player's last game ended. */
  readonly lastGame: string = '';
  readonly failure?: { text: string; circumstances: string };
  /** The player's latest room. This tab goes to each only once unasked. */
  private ownRoom?: string;
  private hasArrived = false;

  constructor(
    code: string,
    private signal: AbortSignal,
  ) {
    super();
    this.details = new Details(code, signal);
    this.screenLock = new ScreenLock(signal);
    this.following = new Following(code, signal, (event) => this.adopt(event));
  }

  /** Why the latest request failed, unless the event has since changed in a way that may have cured it. */
  get problem(): string {
    return this.failure?.circumstances === circumstances(this.following.event) ? this.failure.text : '';
  }

  /** Waits for a request, and says why if it fails. */
  async perform(request: Outcome): Promise<void> {
    this.report('');
    this.report(explain(await request));
  }

  /** A name that the page made up would tell the group nothing, so it asks for one first. */
  enter(): unknown {
    const enter = () => {
      amendHistory({ hasEnteredHere: true });
      return this.following.enter();
    };
    return isDefaultName(nameOf(owner())) ? this.askName(t('enter'), enter) : this.perform(enter());
  }

  askName(verb: string, afterRename?: () => Outcome): void {
    const { connection, code, event } = this.following;
    openNameDialog({
      who: owner(),
      outbox: connection.outbox,
      here: code,
      alwaysAsks: Boolean(event?.me && event.status !== 'open'),
      intro: t('name-in-event'),
      verb,
      afterRename,
      handOver: async (person) => {
        playAs(person);
        await this.restartForNewOwner();
        return undefined;
      },
    });
  }

  /**
   * Shows the event afresh to the person who now plays on this device. Opening the link entered whoever played here
   * before, who may have gone home long ago, so that entry is taken back.
   */
  async restartForNewOwner(): Promise<void> {
    const { following } = this;
    if (history.state?.hasEnteredHere && following.event?.me)
      await Promise.race([following.leave(), pause(WITHDRAWAL_PATIENCE_MS)]);
    redirect(`e/${following.code}`);
  }

  /** Takes the seat from any other tab or device, and has later games open here too. */
  playHere(): void {
    const { room, seat, paused } = this.following.event?.me ?? {};
    if (room && seat) this.openRoom({ code: room, seat });
    if (!paused && !this.following.isPlayedHere) this.perform(this.following.enter());
  }

  openRoom(entry: Entry): void {
    this.room?.close();
    closeDialog();
    scrollTo(0, 0);
    amendHistory({ entry, hasArrived: true });
    this.update({
      failure: undefined,
      room: new PairingRoom(entry, this.following, this.signal, (cause) => this.closeRoom(cause)),
    });
  }

  /** `cause` is why the room turned this tab away, if it did. */
  private closeRoom(cause?: Refusal): void {
    const { room, following } = this;
    room?.close();
    closeDialog();
    amendHistory({ entry: {} });
    this.update({ room: undefined, lastGame: room && !room.isWatched ? room.lastGame : this.lastGame });
    if (cause?.error === 'replaced') this.report(t('event-game-elsewhere'));
    this.details.refresh(following.event!, following.isOrganiser);
  }

  private report(text: string): void {
    this.update({ failure: { text, circumstances: circumstances(this.following.event) } });
  }

  private adopt(event: EventState): void {
    const { isOrganiser } = this.following;
    this.screenLock.keepOn(event.status !== 'finished' && (isOrganiser || Boolean(event.me)));
    this.followOwnRoom(event);
    if (!this.hasArrived && !this.room) this.arrive(event);
    this.hasArrived = true;
    if (!this.room) this.details.refresh(event, isOrganiser);
  }

  private arrive({ me, entry_open: isOpen, removed, status }: EventState): void {
    const entry = currentEntry();
    if (entry.watch && entry.code) return this.openRoom(entry);
    // Opening the link is asking to play from this device. Reloading isn't.
    const isAsking = !this.following.isOrganiser && !history.state?.hasArrived && status !== 'finished';
    amendHistory({ hasArrived: true });
    if (isAsking && me) this.playHere();
    else if (isAsking && isOpen && !removed && !this.following.isShutOut) this.enter();
  }

  private followOwnRoom({ me }: EventState): void {
    if (!me?.room || !me.seat) {
      if (!this.room?.isWatched) this.room?.goBackSoon();
      return;
    }
    if (me.room === this.ownRoom) return;
    this.ownRoom = me.room;
    const entry = currentEntry();
    const isReturning = entry.code === me.room && !entry.watch;
    if (!this.following.isPlayedHere && !isReturning) return;
    // A tab that is out of sight gives way to one that is in use.
    this.openRoom(isReturning ? entry : { code: me.room, seat: me.seat, hasEntered: document.hidden });
    announce(t('game-starting-spoken'));
    chime();
  }
}
