// A room, from waiting for a friend to the rematch.
import { currentEntry } from '../address.js';
import { variants } from '../net/api.js';
import { Table } from '../net/table.js';
import { SEATS } from '../net/wire.js';
import { Actions } from '../room/actions.js';
import { invitation } from '../room/invite.js';
import { events, reconnecting, rematchOffer, status } from '../room/narration.js';
import { showShutOut } from '../room/shut-out.js';
import { announce, chime, setCaption } from '../ui/attention.js';
import { Board, squareOf } from '../ui/board.js';
import { element, hasTouchOnly, setText, show } from '../ui/dom.js';
import { PlayerCard } from '../ui/players.js';
import { Status } from '../ui/status.js';
import { count, namesOf, sentences, spaced } from '../ui/words.js';
/** @import { Refusal, State, Variant } from '../net/wire.js' */

/** @typedef {{text?: string, aimed?: string, tried?: string, refused?: string}} Remark */

/** After the last move, so that a tap meant for the board doesn't land on a button. */
const GAME_OVER_PAUSE_MS = 500;
const TICK_MS = 200;

export class RoomScreen {
  #status = new Status();
  #board = new Board((square, byTouch) => this.#choose(square, byTouch));
  #cards = SEATS.map((seat) => new PlayerCard(seat, (name) => this.#table.rename(seat, name)));
  #invite = element('div', { class: 'invite', hidden: '' });
  #note = element('p', { class: 'note' });
  #table;
  #actions;
  /** @type {Variant[] | undefined} */
  #variants;
  /** @type {State | undefined} The state last narrated. */
  #state;
  /** @type {Partial<State['players']>} Kept after a player leaves, to name them in the result. */
  #lastSeated = {};
  /** @type {Remark} Stays until the next action. */
  #remark = {};
  /** @type {string | undefined} */
  #pending;
  #wasLost = false;
  #couldClaim = false;
  #pausedUntil = 0;

  /** @param {string} code @param {AbortSignal} signal */
  constructor(code, signal) {
    this.#table = new Table(code, currentEntry(), signal, {
      changed: (state) => this.#update(state),
      lost: (cause) => this.#lose(cause),
      refused: (refusal) => this.#refuse(refusal),
      ended: (kind, message) => showShutOut(kind, message, this.#table.entry),
    });
    this.#actions = new Actions(this.#table, this);
    this.#status.draw(['Joining…']);
    show('room', this.#status.element);

    const ticker = setInterval(() => this.#drawTimed(), TICK_MS);
    signal.addEventListener('abort', () => clearInterval(ticker));
    addEventListener('keydown', (event) => this.#onKey(event), { signal });
    variants.then((all) => {
      this.#variants = all;
      this.draw();
    });
  }

  /** @returns {import('../room/narration.js').Viewer} */
  get viewer() {
    const { seats } = this.#table;
    return { names: namesOf(this.#lastSeated), seats, me: seats.length === 1 ? seats[0] : undefined };
  }

  get #variant() {
    return this.#variants?.find(({ id }) => id === this.#state?.variant);
  }

  acceptsInput() {
    if (!this.#table.isLive) this.#say({ text: 'Nothing can be sent until the connection is back.' });
    return this.#table.isLive && performance.now() >= this.#pausedUntil;
  }

  /** Sends any move, even one that looks wrong: the server says why. @param {string} move */
  play(move) {
    const square = squareOf(move) ?? '';
    if (this.#board.isOpen(square)) this.#pending = square;
    this.#table.act({ type: 'move', ply: this.#state?.ply, move });
    this.#say({ tried: square });
  }

  draw() {
    const state = this.#state;
    if (!state || !this.#note.isConnected) return;
    const { isLive, seats } = this.#table;
    const { viewer } = this;
    const variant = this.#variant;
    const isWaiting = state.status === 'waiting';
    const mover = isLive && !isWaiting ? seats.find((seat) => seat === state.turn) : undefined;

    const isInviting = isWaiting && seats.length === 1;
    if (isInviting && this.#variants && !this.#invite.children.length) {
      this.#invite.append(...invitation(state.code, this.#table.publicRoot, variant));
    }
    this.#invite.hidden = !isInviting;
    this.#board.element.hidden = isInviting;
    const preview = mover && variant?.chooses_mark ? this.#actions.chosenMark : mover;
    const owner = variant?.chooses_mark ? undefined : viewer.me;
    this.#board.draw(state, { ...this.#remark, owner, preview, pending: this.#pending });

    const news = this.#actions.question?.text ?? this.#remark.text ?? rematchOffer(state, viewer);
    setText(this.#note, news || (!isInviting && variant?.goal) || '');
    this.#note.classList.toggle('news', Boolean(news));
    const watchers = state.spectators && `${state.spectators} watching`;
    const caption = [spaced(state.code), watchers, variant?.name, state.round > 1 && `Round ${state.round}`];
    setCaption(caption.filter(Boolean).join(' · '), Boolean(mover && viewer.me));
    this.#drawTimed();
    if (!hasTouchOnly()) this.#takeFocusFrom('body, main');
  }

  /** To the board, or to the invitation's button. @param {string} selector */
  #takeFocusFrom(selector) {
    if (!document.activeElement?.matches(selector)) return;
    (this.#invite.hidden ? this.#board : this.#invite.querySelector('button'))?.focus({ preventScroll: true });
  }

  /** The parts that change with time alone. */
  #drawTimed() {
    const state = this.#state;
    if (!state) return;
    const { isLive, stateAgeMs } = this.#table;
    const { viewer } = this;
    const { clock, turn, claim_in_ms: claimMs } = state;
    const claimInMs = claimMs !== null && viewer.me && viewer.me !== turn ? claimMs - stateAgeMs : undefined;
    const canClaim = isLive && claimInMs !== undefined && claimInMs <= 0;
    if (canClaim && !this.#couldClaim) announce('You can claim the win, or wait.');
    this.#couldClaim = canClaim;

    this.#status.draw(this.#wasLost ? reconnecting(state, viewer) : status(state, viewer, claimInMs));
    this.#actions.draw(state, this.#variant, canClaim);
    this.#takeFocusFrom('[hidden], [hidden] *');
    SEATS.forEach((seat, index) => {
      const player = state.players[seat];
      const isMine = viewer.seats.includes(seat);
      const role = !isMine && !player?.connected ? 'away' : seat === viewer.me && 'you';
      this.#cards[index].draw({
        name: player?.name ?? 'Free seat',
        facts: player ? [role, count(player.wins, 'win'), seat === state.first && 'first'] : [],
        isToMove: state.status === 'playing' && seat === turn,
        isMine,
        leftMs: clock ? clock[`${seat}_ms`] - (clock.running === seat ? stateAgeMs : 0) : undefined,
      });
    });
  }

  /** @param {State} state */
  #update(state) {
    const before = this.#state;
    if (before && !this.#table.isLive) return;
    if (!before) {
      const players = element('div', { class: 'players' }, ...this.#cards.map((card) => card.element));
      show('room', players, this.#status.element, this.#invite, this.#board.element, this.#note, this.#actions.element);
    }
    this.#state = state;
    for (const seat of SEATS) this.#lastSeated[seat] = state.players[seat] ?? this.#lastSeated[seat];
    const { viewer } = this;
    const hasMoved = state.game !== before?.game || state.ply !== before.ply;
    const lostMove = this.#wasLost && !hasMoved && !state.result && this.#pending;
    const news = sentences(this.#wasLost && 'Back.', events(before, state, viewer),
      lostMove && `Your move on ${lostMove} didn't arrive; play it again.`);

    if (hasMoved || this.#wasLost || state.status !== before.status) this.#pending = undefined;
    if (state.game !== before?.game || state.result) this.#actions.question = undefined;
    if (state.result && before?.status === 'playing') this.#pausedUntil = performance.now() + GAME_OVER_PAUSE_MS;
    const isAboutPresence = this.#wasLost || (!hasMoved && state.status === 'playing');
    if (news) this.#remark = isAboutPresence ? { text: news } : {};
    const hasFriendArrived = before?.status === 'waiting' && state.game;
    if (viewer.me && (hasFriendArrived || (hasMoved && state.turn === viewer.me && document.hidden))) chime();

    this.#wasLost = false;
    announce(news);
    this.draw();
  }

  /** @param {Refusal} cause */
  #lose(cause) {
    if (!this.#state) return this.#status.draw(['Joining…', cause.message]);
    if (!this.#wasLost) announce(sentences(...reconnecting(this.#state, this.viewer)));
    this.#wasLost = true;
    this.#remark = cause.error === 'offline' ? {} : { text: cause.message };
    this.draw();
  }

  /** @param {Refusal} refusal */
  #refuse({ error, message }) {
    if (error !== 'offline') this.#pending = undefined;
    this.#say(error === 'stale' ? {} : { text: message, refused: this.#remark.tried });
  }

  /** @param {string} square @param {boolean} byTouch */
  #choose(square, byTouch) {
    if (!this.acceptsInput() || this.#pending) return;
    this.#actions.question = undefined;
    if (byTouch && this.#board.isDense && this.#board.isOpen(square) && this.#remark.aimed !== square) {
      return this.#say({ text: `Tap ${square} again to place it.`, aimed: square });
    }
    this.play(this.#variant?.chooses_mark ? `${square}=${this.#actions.chosenMark}` : square);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, target, ctrlKey, metaKey }) {
    if (target instanceof HTMLInputElement || ctrlKey || metaKey) return;
    if (key === 'Escape') this.#actions.answer(false);
    if ((key === 'x' || key === 'o') && this.#variant?.chooses_mark) this.#actions.chooseMark(key);
  }

  /** @param {Remark} remark */
  #say(remark) {
    this.#remark = remark;
    announce(remark.text ?? '');
    this.draw();
  }
}
