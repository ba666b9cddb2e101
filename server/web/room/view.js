// Lays a room out and draws it. It decides nothing.
import { SEATS } from '../games/seats.js';
import { Board } from '../ui/board.js';
import { guard } from '../ui/controls.js';
import { element, find, hasTouchOnly } from '../ui/dom.js';
import { MoveList } from '../ui/move-list.js';
import { PlayerCard } from '../ui/players.js';
import { show } from '../ui/screen.js';
import { Status } from '../ui/status.js';
import { count, facts, seatLabel, spaced, timeControl } from '../ui/words.js';
import { ActionBar } from './action-bar.js';
import { invitation } from './invite.js';
import { Notes } from './notes.js';
import { seekingCard } from './seeking.js';
/** @import { Seat, State, VariantInfo } from '../net/protocol.js' */
/** @import { Viewer } from './narration.js' */
/** @import { Speech } from './phrases.js' */

/**
 * @typedef {object} Handlers
 * @property {(square: string, byTouch: boolean) => void} choose
 * @property {(seat: Seat) => unknown} rename
 * @property {(ply: number) => void} browse
 * @property {() => boolean} acceptsInput
 */

export class RoomView {
  status = new Status();
  notes = new Notes();
  #cards;
  #players;
  /** @type {'seeking' | 'waiting' | 'room' | undefined} */
  #layout;

  /** @param {State} state @param {Handlers} handlers */
  constructor(state, { choose, rename, browse, acceptsInput }) {
    this.board = new Board(state.variant, state.board, choose);
    this.moveList = new MoveList(browse);
    this.actionBar = new ActionBar(acceptsInput);
    this.#cards = SEATS.map((seat) => new PlayerCard(seat, () => rename(seat)));
    this.#players = element('div', { class: 'players' }, ...this.#cards.map((card) => card.element));
    document.body.dataset.game = state.variant;
  }

  /** Shows the search, the invitation or the board. @param {State} state @param {boolean} isInviting */
  arrange(state, isInviting) {
    const wait = state.seeking ? 'seeking' : 'waiting';
    const layout = isInviting ? wait : 'room';
    if (layout === this.#layout) return;
    const top = [this.#players, this.status.element];
    const bottom = [this.notes.element, this.actionBar.element];
    if (layout === 'seeking') {
      show(layout, ...top, seekingCard(state), ...bottom);
    } else if (isInviting) {
      const { card, details } = invitation(state);
      show(layout, ...top, card, details, ...bottom);
    } else {
      show(layout, ...top, this.board.element, ...bottom, this.moveList.element);
    }
    if (this.#layout) guard(find('main'));
    this.#layout = layout;
  }

  /** Gives focus to the board or the invitation's button, if its owner has gone. */
  keepFocus() {
    if (hasTouchOnly() || !document.activeElement?.matches('body, main')) return;
    if (this.#layout === 'seeking') return this.actionBar.focus('Cancel');
    const target = this.#layout === 'waiting' ? find('.link-card button') : this.board;
    target.focus({ preventScroll: true });
  }

  /** @param {State} state @param {VariantInfo | undefined} variant */
  captionOf({ code, clock, round, spectators }, variant) {
    return facts(
      spaced(code),
      variant?.name,
      clock && timeControl(clock),
      round > 1 && `Round ${round}`,
      spectators && `${spectators} watching`,
    );
  }

  /** @param {State} state @param {Viewer} viewer @param {number} elapsedMs Since the state. @param {Speech} speech */
  drawCards(state, viewer, elapsedMs, speech) {
    const { clock, first } = state;
    SEATS.forEach((seat, index) => {
      const player = state.players[seat];
      const isMine = viewer.seats.includes(seat);
      const isAway = !isMine && !player?.connected;
      const standing = isAway ? 'away' : seat === viewer.me && 'you';
      this.#cards[index].draw({
        player,
        label: seatLabel(seat, first, !viewer.ownsMarks),
        details: player ? [standing, count(player.wins, 'win')] : [],
        isToMove: state.status === 'playing' && seat === state.turn,
        isMine,
        leftMs: clock ? clock[`${seat}_ms`] - (clock.running === seat ? elapsedMs : 0) : undefined,
        saying: speech.of(seat),
      });
    });
  }
}
