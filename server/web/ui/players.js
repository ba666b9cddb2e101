// A player's card: mark, name, score and clock. One's own name is a field.
import { element, hasTouchOnly, setAttribute, setText, token } from './dom.js';
import { minutes } from './words.js';

const LOW_TIME_MS = 10_000;

export class PlayerCard {
  #field = element('input', { autocomplete: 'nickname', enterkeyhint: 'done', dir: 'auto' });
  #name = element('bdi');
  #facts = element('small');
  #clock = element('span', { class: 'clock', role: 'timer' });
  #savedName = '';

  /** @param {import('../net/wire.js').Seat} seat
   * @param {(name: string) => Promise<string | void>} [onRename] Gives the name as accepted. */
  constructor(seat, onRename) {
    const mark = seat.toUpperCase();
    const field = this.#field;
    field.setAttribute('aria-label', `Your name, playing ${mark}`);
    field.hidden = true;
    field.onfocus = () => field.select();
    field.onchange = async () => (field.value = (await onRename?.(field.value)) || this.#savedName);
    field.onkeyup = ({ key }) => {
      if (key === 'Escape') field.value = this.#savedName;
      // This puts a phone's keyboard away.
      if (key === 'Enter' && hasTouchOnly()) field.blur();
    };
    const spokenMark = element('span', { class: 'unseen' }, mark);
    const parts = [token(seat), spokenMark, field, this.#name, this.#facts, this.#clock];
    this.element = element('label', { class: 'player', 'data-seat': seat }, ...parts);
  }

  /** @param {{name: string, facts: unknown[], isToMove: boolean, isMine?: boolean, leftMs?: number}} player */
  draw({ name, facts, isToMove, isMine, leftMs }) {
    if (name !== this.#savedName) this.#field.value = this.#savedName = name;
    this.#field.hidden = !isMine;
    this.#name.hidden = Boolean(isMine);
    setText(this.#name, name);
    setText(this.#facts, facts.filter(Boolean).join(' · '));
    setText(this.#clock, leftMs === undefined ? '' : minutes(leftMs));
    setAttribute(this.#clock, 'data-low', leftMs !== undefined && leftMs < LOW_TIME_MS);
    setAttribute(this.element, 'data-to-move', isToMove);
  }
}
