// An event, from its code to its winners. It follows the event throughout, and takes a player to each game and back.
import { amendHistory, currentEntry, redirect } from '../address.js';
import { showBadLink } from '../home/join-form.js';
import { isDefaultName } from '../identity/default-names.js';
import { nameOf, owner } from '../identity/people.js';
import { WhoAmI } from '../identity/who-am-i.js';
import { save } from '../storage.js';
import { announce, chime, flagTurn } from '../ui/attention.js';
import { closeDialogs } from '../ui/dialog.js';
import { setText } from '../ui/dom.js';
import { show } from '../ui/screen.js';
import { Status } from '../ui/status.js';
import { actionsIn, resultActions } from './actions.js';
import { Details } from './details.js';
import { askName } from './dialogs.js';
import { Following } from './following.js';
import { Overview } from './overview.js';
import { Pairing } from './pairing.js';
import { showResults } from './results.js';
import { ScreenLock } from './screen-lock.js';
import { missing, situation } from './words.js';
/** @import { Entry } from '../address.js' */
/** @import { EventState } from '../net/protocol.js' */
/** @import { Refusal } from '../net/refusals.js' */

const CODE_LENGTH = 6;
const TICK_MS = 250;
/** How long a new player is kept waiting while the entry that was made in another's name is taken back. */
const WITHDRAWAL_PATIENCE_MS = 2000;

/** @type {(codeOrId: string, signal: AbortSignal) => unknown} */
export const showEvent = (codeOrId, signal) =>
  codeOrId.length === CODE_LENGTH ? new EventScreen(codeOrId, signal) : showResults(codeOrId, signal);

export class EventScreen {
  /** @type {Overview | undefined} From the first `event`. */
  #overview;
  /** @type {Pairing | undefined} The room on screen, if any. */
  #pairing;
  /** @type {string | undefined} The player's latest room. This tab goes to each only once unasked. */
  #ownRoom;
  #wasEntered = false;
  #lastGame = '';
  #spoken = '';
  #closer = new AbortController();
  #details;
  #screenLock;
  #whoAmI = new WhoAmI(() => this.restartForNewOwner());

  /** @param {string} code @param {AbortSignal} visit */
  constructor(code, visit) {
    const { signal } = this.#closer;
    visit.addEventListener('abort', () => this.#closer.abort());
    const joining = new Status();
    joining.draw(['Joining…']);
    show('joining', joining.element);
    this.#details = new Details(code, signal, () => this.#draw());
    this.#screenLock = new ScreenLock(signal, () => this.#drawTimed());
    this.following = new Following(code, signal, {
      changed: (event) => this.#update(event),
      lost: ({ message }) => joining.draw(['Joining…', message]),
      ended: ({ message }) => {
        this.#closer.abort();
        showBadLink('No such event', message, code);
      },
    });
    const ticker = setInterval(() => this.#drawTimed(), TICK_MS);
    signal.addEventListener('abort', () => clearInterval(ticker));
  }

  /** Waits for a request, and says why if it fails. @param {Promise<Refusal | undefined>} request */
  async perform(request) {
    this.#report('');
    const failure = await request;
    if (failure) this.#report(failure.message);
  }

  /** A name that the page made up would tell the group nothing, so it asks for one first. */
  enter() {
    const { following } = this;
    const enter = () => {
      if (following.isOrganiser) save({ playsInOwnEvent: following.event?.id });
      amendHistory({ hasEnteredHere: true });
      return following.enter();
    };
    return isDefaultName(nameOf(owner())) ? askName(this, 'Enter', enter) : this.perform(enter());
  }

  /** Shows the event afresh to the person who now plays on this device. Opening the link entered whoever played here
   * before, who may have gone home long ago, so that entry is taken back. */
  async restartForNewOwner() {
    if (history.state?.hasEnteredHere && this.following.event?.me) {
      await Promise.race([this.following.leave(), new Promise((giveUp) => setTimeout(giveUp, WITHDRAWAL_PATIENCE_MS))]);
    }
    redirect(`e/${this.following.code}`);
  }

  /** Names the entrants who aren't there to play, in a sentence. */
  get missing() {
    const { event } = this.following;
    return event ? missing(event, this.#details.rowsOf(event)) : '';
  }

  /** Takes the seat from any other tab or device. */
  playHere() {
    const { room, seat } = this.following.event?.me ?? {};
    if (room && seat) this.#openRoom({ code: room, seat });
  }

  /** @param {EventState} event */
  #update(event) {
    const isFirst = !this.#overview;
    this.#overview ??= new Overview(this.#details, this.following.isOrganiser, {
      watch: (code) => this.#openRoom({ code, watch: true }),
      whoAmI: this.following.isOrganiser ? undefined : this.#whoAmI,
    });
    if (isFirst && this.following.isOrganiser && event.code) {
      save({ lastEvent: { id: event.id, code: event.code, name: event.name, organiser: event.organiser.id } });
    }
    const isRemoved = this.#wasEntered && !event.me;
    if (isRemoved) this.#report('You are no longer in this event, but you can watch.');
    this.#wasEntered = Boolean(event.me);
    this.#screenLock.keepOn(event.status !== 'finished' && (this.following.isOrganiser || Boolean(event.me)));
    this.#followOwnRoom(event);
    if (isFirst && !this.#pairing) this.#arrive(event);
    this.#draw();
  }

  /** @param {EventState} event */
  #arrive({ me, entry_open: isOpen, status }) {
    const entry = currentEntry();
    if (entry.watch && entry.code) return this.#openRoom(entry);
    this.#overview?.show();
    // Opening the link is asking to play. Reloading isn't.
    const isAsking = !me && !this.following.isOrganiser && !history.state?.hasArrived;
    amendHistory({ hasArrived: true });
    if (isAsking && isOpen) this.enter();
    else if (isAsking && status !== 'finished') this.#report('Entry to this event is closed, but you can watch.');
  }

  /** @param {EventState} event */
  #followOwnRoom({ me }) {
    if (!me?.room || !me.seat) return this.#pairing?.isWatched || this.#pairing?.goBackSoon();
    if (me.room === this.#ownRoom) return;
    this.#ownRoom = me.room;
    const entry = currentEntry();
    const isReturning = entry.code === me.room && !entry.watch;
    if (!this.following.isPlayedHere && !isReturning) return;
    // A tab that is out of sight gives way to one that is in use.
    this.#openRoom(isReturning ? entry : { code: me.room, seat: me.seat, hasEntered: document.hidden });
    announce('Your game is starting.');
    flagTurn(true);
    chime();
  }

  /** @param {Entry} entry */
  #openRoom(entry) {
    this.#pairing?.close();
    closeDialogs();
    scrollTo(0, 0);
    this.#report('');
    amendHistory({ entry, hasArrived: true });
    this.#pairing = new Pairing(entry.code ?? '', this.following, this.#closer.signal, (cause) =>
      this.#closeRoom(cause),
    );
  }

  /** @param {Refusal} [cause] Why the room turned this tab away, if it did. */
  #closeRoom(cause) {
    if (this.#pairing && !this.#pairing.isWatched) this.#lastGame = this.#pairing.lastGame;
    this.#pairing?.close();
    this.#pairing = undefined;
    closeDialogs();
    amendHistory({ entry: {} });
    delete document.body.dataset.game;
    this.#overview?.show();
    if (cause?.error === 'replaced') this.#report('Your game is open in another tab, or on another device.');
    this.#draw();
  }

  /** @param {string} problem */
  #report(problem) {
    if (this.#overview) setText(this.#overview.problem, problem);
  }

  #draw() {
    const { event, isOrganiser } = this.following;
    const overview = this.#overview;
    if (!event || !overview || this.#pairing) return;
    overview.draw(event, event.status === 'finished' ? '' : this.#lastGame);
    overview.actionBar.draw(
      event.status === 'finished' ? resultActions(event, overview.reply) : actionsIn(this, event),
    );
    this.#drawTimed();
    this.#details.refresh(event, isOrganiser);
    const spoken = event.me ? situation(event, event.me, isOrganiser).join('. ').trim() : '';
    if (spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
  }

  #drawTimed() {
    const { event, eventAgeMs, isLive } = this.following;
    if (!event) return;
    this.#overview?.drawProgress(event, eventAgeMs, isLive);
    const isWaiting = event.status !== 'finished' && this.following.isPlayedHere && event.me?.status === 'ready';
    this.#overview?.drawReadiness(isWaiting, this.#screenLock.isRefused);
  }
}
