// Keeps a player in their room while they look at a replay, so that a rematch offer or their turn still reaches them.
import { navigate } from '../address.js';
import { Table } from '../net/table.js';
import { announce, chime, flagTurn } from '../ui/attention.js';
import { button, guard } from '../ui/controls.js';
import { element, setAttribute, setText } from '../ui/dom.js';
import { namesOf, spaced } from '../ui/words.js';
/** @import { Entry } from '../address.js' */
/** @import { State } from '../net/protocol.js' */

export class RoomBar {
  #news = element('span');
  #accept = button('Rematch', () => this.#rematch(), 'primary');
  #back = button('Back to room', () => this.#goBack());
  element = element('div', { class: 'room-bar' }, this.#news, this.#accept, this.#back);
  #table;
  #wasOver = false;

  /** @param {string} code @param {Entry} entry @param {AbortSignal} signal */
  constructor(code, entry, signal) {
    this.#accept.hidden = true;
    this.#news.dataset.room = `Room ${spaced(code)}`;
    this.#table = new Table(code, entry, signal, {
      changed: (state) => this.#update(state),
      lost: () => this.#tell('Reconnecting…'),
      ended: () => this.#tell('You are no longer in that room here'),
    });
  }

  #goBack() {
    navigate(`r/${this.#table.entry.code}`, this.#table.entry);
  }

  async #rematch() {
    const failure = await this.#table.rematch(true);
    if (failure) this.#tell(failure.message);
  }

  /** @param {State} state */
  #update({ status, rematch, players, turn, clock }) {
    if (status === 'playing' && this.#wasOver) return this.#goBack();
    this.#wasOver = status === 'over';
    const { seats } = this.#table;
    const asker = seats.length === 1 && rematch.find((seat) => seat !== seats[0]);
    if (asker) return this.#tell(`${namesOf(players)[asker]} wants a rematch`, { canAccept: true });
    if (status !== 'playing' || !turn) return this.#tell('');
    if (!seats.includes(turn)) return this.#tell(`${namesOf(players)[turn]}'s turn`);
    this.#tell(clock?.running ? 'Your turn, on the clock' : 'Your turn', { isMyTurn: true });
  }

  /** @param {string} text */
  #tell(text, { canAccept = false, isMyTurn = false } = {}) {
    if (text === this.#news.textContent) return;
    setText(this.#news, text);
    announce(text);
    if (canAccept || isMyTurn) chime();
    if (canAccept) guard(this.element);
    this.#accept.hidden = !canAccept;
    setText(this.#back, canAccept ? 'Back' : 'Back to room');
    this.#back.classList.toggle('primary', isMyTurn);
    setAttribute(this.element, 'data-urgent', isMyTurn);
    flagTurn(isMyTurn);
  }
}
