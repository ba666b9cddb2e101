// A room, from waiting for a friend to the rematch: turns taps into requests, and states into what is drawn and said.
import { amendHistory, currentEntry, navigate, redirect } from '../address.js';
import { SEATS } from '../games/seats.js';
import { considerSuggestion } from '../identity/suggestion.js';
import { get, variants } from '../net/api.js';
import { Table } from '../net/table.js';
import { announce, setCaption } from '../ui/attention.js';
import { squareOf } from '../ui/board.js';
import { whenLoaded } from '../ui/lazy.js';
import { show } from '../ui/screen.js';
import { share } from '../ui/share.js';
import { Status } from '../ui/status.js';
import { namesOf, sentences } from '../ui/words.js';
import { Actions } from './actions.js';
import { lastRoom } from './last-room.js';
import { goal, pendingNote, reconnecting, status } from './narration.js';
import { tellNews } from './news.js';
import { considerNextLevel } from './next-level.js';
import { Speech } from './phrases.js';
import { OpenQuestion } from './question.js';
import { Search } from './seeking.js';
import { Timeline } from './timeline.js';
import { RoomView } from './view.js';
/** @import { Player, Seat, State, VariantInfo } from '../net/protocol.js' */
/** @import { Refusal } from '../net/refusals.js' */
/** @import { Overlay } from '../ui/board.js' */
/** @import { Pairing } from '../event/pairing.js' */
/** @import { Question } from './question.js' */
/** @import { Viewer } from './narration.js' */

const TICK_MS = 200;

export class RoomScreen {
  /** @type {Seat} The mark to place, where the player chooses. */
  chosenMark = 'x';
  #joining = new Status();
  #timeline = new Timeline();
  #speech = new Speech();
  /** @type {RoomView | undefined} From the first state, until the room is left. */
  #view;
  /** @type {State | undefined} The state last narrated. */
  #state;
  /** @type {VariantInfo[]} */
  #variants = [];
  /** @type {Partial<Record<Seat, Player>>} Kept after a player leaves, to name them in the result. */
  #players = {};
  /** @type {Pick<Overlay, 'pending' | 'aimed' | 'refused'>} */
  #marked = {};
  /** @type {OpenQuestion | undefined} The latest one asked. */
  #question;
  /** @type {number | undefined} How old the state was when the connection was lost. The clocks stop there. */
  #lostAtMs;
  #couldClaim = false;
  #search = new Search(this);
  #signal;
  #pairing;

  /** @param {string} code @param {AbortSignal} signal @param {Pairing} [pairing] When an event shows this room. */
  constructor(code, signal, pairing) {
    this.#signal = signal;
    this.#pairing = pairing;
    this.table = new Table(code, currentEntry(), signal, {
      changed: (state, isOwnDoing) => this.#update(state, isOwnDoing),
      entryChanged: (entry) => {
        amendHistory({ entry }, entry.seek && entry.code ? `r/${entry.code}` : undefined);
        if (!pairing) lastRoom.entry = entry;
      },
      lost: (cause) => this.#lose(cause),
      ended: (cause) => this.#end(cause),
    });
    this.#joining.draw(['Joining…']);
    show('joining', this.#joining.element);

    const ticker = setInterval(() => this.#drawTimed(), TICK_MS);
    signal.addEventListener('abort', () => {
      clearInterval(ticker);
      this.#view = undefined;
    });
    addEventListener('keydown', (event) => this.#onKey(event), { signal });
    addEventListener('resize', () => this.#draw(), { signal });
    variants.then((all) => {
      this.#variants = all;
      this.#draw();
    });
  }

  /** @returns {Viewer} */
  get viewer() {
    const { seats } = this.table;
    const me = seats.length === 1 ? seats[0] : undefined;
    return { names: namesOf(this.#players), seats, me, ownsMarks: !this.#variant?.chooses_mark };
  }

  get #variant() {
    return this.#variants.find(({ id }) => id === this.#state?.variant);
  }

  /** Waits for a request, and says why if it fails. @param {Promise<Refusal | undefined>} request */
  async perform(request) {
    this.#view?.notes.set({ blocked: '', problem: '', reply: '' });
    const failure = await request;
    // After `stale` the newer state says what happened.
    if (failure && failure.error !== 'stale') this.#tell({ blocked: '', problem: failure.message });
    return failure;
  }

  /** Sends any move, even one that looks wrong: the server says why. @param {string} move */
  async play(move) {
    const square = squareOf(move);
    const mark = this.viewer.ownsMarks ? this.table.actor : this.chosenMark;
    const isOpen = this.#view?.board.isOpen(square);
    if (isOpen) this.#view?.board.guard(square);
    this.#marked = isOpen ? { pending: { square, mark } } : {};
    this.#draw();
    const failure = await this.perform(this.table.act({ type: 'move', move }));
    this.#marked = failure && failure.error !== 'stale' ? { refused: square } : {};
    this.#draw();
  }

  /** Gives advice, and points at its square. @param {string} advice @param {string} [square] */
  advise(advice, square) {
    this.#marked = { pending: this.#marked.pending, aimed: square };
    this.#tell({ problem: '', reply: '', advice });
    this.#draw();
  }

  /** @param {Seat} mark */
  chooseMark(mark) {
    this.chosenMark = mark;
    announce(`Placing ${mark.toUpperCase()}.`);
    this.#draw();
  }

  /** @param {string} phrase */
  say(phrase) {
    const request = this.perform(this.table.act({ type: 'say', phrase }));
    this.#view?.actionBar.showPending('Say', request);
  }

  /** @param {string} link */
  async share(link) {
    this.#tell({ problem: '', reply: await share(link) });
  }

  async leave(goOn = () => navigate('./')) {
    if (await this.perform(this.table.leave())) return;
    lastRoom.entry = undefined;
    if (!this.#signal.aborted) goOn();
  }

  /** @param {Question} question */
  ask(question) {
    this.#question = new OpenQuestion(question, {
      reachServer: () => this.table.reachServer(),
      failed: ({ message }) => this.#tell({ blocked: '', problem: message }),
      changed: () => this.#draw(),
    });
    announce(question.text);
    this.#draw();
    this.#view?.actionBar.focus(question.no);
  }

  #dismissQuestion() {
    if (!this.#question?.isSent) this.#question?.close();
  }

  #acceptsInput() {
    if (!this.table.isLive) this.#tell({ blocked: 'Nothing can be sent until the connection is back.' });
    return this.table.isLive;
  }

  /** @param {string} square @param {boolean} byTouch */
  #choose(square, byTouch) {
    if (this.#timeline.browsedPosition) return this.#browse(Infinity);
    if (!this.#acceptsInput() || this.#marked.pending) return;
    this.#dismissQuestion();
    const board = this.#view?.board;
    if (byTouch && board?.isDense && board.isOpen(square) && this.#marked.aimed !== square) {
      this.#marked = { aimed: square };
      this.#tell({ problem: '', reply: `Tap ${square} again to place it.` });
      return this.#draw();
    }
    this.play(this.viewer.ownsMarks ? square : `${square}=${this.chosenMark}`);
  }

  /** @param {Seat} seat */
  async #rename(seat) {
    const dialog = await whenLoaded(import('./rename.js'), this.#signal);
    dialog?.openRename(this.table, seat, this.#signal);
  }

  /** @param {number} ply */
  #browse(ply) {
    this.#timeline.browse(ply);
    this.#view?.notes.set({ problem: '' });
    this.#draw();
    announce(this.#browsingNote());
  }

  #browsingNote() {
    const { browsed } = this.#timeline;
    return browsed === undefined ? '' : `Showing move ${browsed} of ${this.#state?.ply}. Press the board to return.`;
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, ctrlKey, metaKey }) {
    if (ctrlKey || metaKey) return;
    if (key === 'Escape') {
      this.#timeline.browse(Infinity);
      this.#dismissQuestion();
      this.#draw();
    }
    if ((key === 'x' || key === 'o') && !this.viewer.ownsMarks) this.chooseMark(key);
  }

  /** @param {State} state @param {boolean} isOwnDoing */
  #update(state, isOwnDoing) {
    const before = this.#state;
    if (before && !this.table.isLive) return;
    // Only the event's screen goes on to the next pairing.
    if (state.event && !this.#pairing) return redirect(`e/${state.event}`, this.table.entry);
    this.#view ??= new RoomView(state, {
      choose: (square, byTouch) => this.#choose(square, byTouch),
      rename: (seat) => this.#acceptsInput() && this.#rename(seat),
      browse: (ply) => this.#browse(ply),
      acceptsInput: () => this.#acceptsInput(),
    });
    this.#state = state;
    this.#timeline.record(state);
    this.#rememberPlayers(state);
    // A question named the cost as the game stood then.
    const hasMovedOn = state.game !== before?.game || state.status !== before?.status || state.ply !== before.ply;
    const isOpponentBack = typeof before?.claim_in_ms === 'number' && typeof state.claim_in_ms !== 'number';
    if (hasMovedOn || isOpponentBack) this.#question?.close();
    if (state.result && !before?.result) considerSuggestion();
    const change = { before, state, isOwnDoing, isBack: this.#lostAtMs !== undefined };
    // A move on its way stays pending until its own request finishes.
    if (tellNews(change, this.viewer, this.#view.notes)) this.#marked = { pending: this.#marked.pending };
    this.#speech.hear(before, state, this.viewer);
    this.#lostAtMs = undefined;
    this.#pairing?.changed(state, this.viewer);
    this.#draw();
    if (state.result && !before?.result) considerNextLevel(this, state, this.#variant);
  }

  /** @param {State} state */
  async #rememberPlayers({ players, result, game }) {
    for (const seat of SEATS) this.#players[seat] = players[seat] ?? this.#players[seat];
    if (!result || result.reason === 'aborted' || (this.#players.x && this.#players.o)) return;
    // The player left before this tab came, and only the game's record has their name.
    const record = await get(`games/${game}`);
    for (const seat of SEATS) this.#players[seat] ??= record.players?.[seat];
    this.#draw();
  }

  /** @param {Refusal} cause */
  #lose(cause) {
    if (!this.#state) return this.#joining.draw(['Joining…', cause.message]);
    if (this.#lostAtMs === undefined) announce(sentences(...reconnecting(this.#state, this.viewer)));
    this.#lostAtMs ??= this.table.stateAgeMs;
    this.#view?.notes.set({ news: cause.error === 'offline' ? '' : cause.message });
    this.#draw();
  }

  /** @param {Refusal} cause */
  async #end(cause) {
    this.#view = undefined;
    lastRoom.entry = undefined;
    if (this.#pairing) return this.#pairing.ended(cause);
    const notices = await whenLoaded(import('./shut-out.js'), this.#signal);
    notices?.showShutOut(cause, this.table.entry, this.#signal);
  }

  /** Shows notes, and speaks them. @param {Parameters<RoomView['notes']['set']>[0]} notes */
  #tell(notes) {
    this.#view?.notes.set(notes);
    if (this.#view) announce(sentences(...Object.values(notes)));
  }

  #draw() {
    const [state, view, variant] = [this.#state, this.#view, this.#variant];
    if (!state || !view) return;
    const { viewer } = this;
    const isCalledOff = state.result?.reason === 'aborted' && !(state.players.x && state.players.o);
    const isInviting = Boolean(viewer.me) && !state.event && (state.status === 'waiting' || isCalledOff);
    const canMove = this.table.isLive && state.status === 'playing';
    const mover = canMove ? viewer.seats.find((seat) => seat === state.turn) : undefined;
    view.arrange(state, isInviting);

    const earlier = this.#timeline.browsedPosition;
    const owner = viewer.ownsMarks ? viewer.me : undefined;
    const preview = mover && !viewer.ownsMarks ? this.chosenMark : mover;
    view.board.draw(earlier ?? state, earlier ? { owner } : { ...this.#marked, owner, preview });
    view.moveList.draw(this.#timeline.moves, (earlier ?? state).ply);
    if (view.moveList.isShown) this.#timeline.fillHoles().then((isFilled) => isFilled && this.#draw());

    const aim = variant && !isInviting ? goal(state, variant, viewer) : '';
    view.notes.set({
      question: this.#question?.text,
      browsing: this.#browsingNote(),
      standing: pendingNote(state, viewer),
      goal: aim,
    });
    this.#drawTimed();
  }

  /** The parts that change with time alone. */
  #drawTimed() {
    const [state, view] = [this.#state, this.#view];
    if (!state || !view) return;
    const { viewer } = this;
    const elapsedMs = this.#lostAtMs ?? this.table.stateAgeMs;
    const isClaimant = typeof state.claim_in_ms === 'number' && viewer.me && viewer.me !== state.turn;
    const claimInMs = isClaimant ? (state.claim_in_ms ?? 0) - elapsedMs : undefined;
    const canClaim = this.table.isLive && claimInMs !== undefined && claimInMs <= 0;
    if (canClaim && !this.#couldClaim) announce('You can claim the win, or wait.');
    this.#couldClaim = canClaim;

    view.status.draw(this.#lostAtMs === undefined ? status(state, viewer, claimInMs) : reconnecting(state, viewer));
    view.drawCards(state, viewer, elapsedMs, this.#speech);
    const isMyTurn = this.table.isLive && state.status === 'playing' && state.turn === viewer.me;
    setCaption(this.#pairing?.caption(state) ?? view.captionOf(state, this.#variant), isMyTurn);

    const usual = new Actions(this, state, this.#variant).list(canClaim);
    const occasion = state.seeking && viewer.me ? this.#search : this.#pairing;
    view.notes.set(occasion?.notes(state, elapsedMs) ?? { deadline: '', next: '' });
    view.actionBar.draw(this.#question?.actions ?? occasion?.actions(state, usual) ?? usual);
    view.keepFocus();
  }
}
