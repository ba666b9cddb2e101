// A player's card: mark, name, score and clock. One's own name is a field.
import { element, setAttribute, setText, token } from './dom.js';
import { minutes } from './words.js';

const LOW_TIME_MS = 10_000;

export class PlayerCard {
  #field = element('input', { autocomplete: 'nickname', enterkeyhint: 'done', dir: 'auto' });
  #name = element('bdi');
  #facts = element('small');
  #clock = element('span', { class: 'clock', role: 'timer' });
  #savedName = '';

  /** @param {import('../net/wire.js').Seat} seat @param {(name: string) => void} [onRename] */
  constructor(seat, onRename) {
    const mark = seat.toUpperCase();
    const field = this.#field;
    field.setAttribute('aria-label', `Your name, playing ${mark}`);
    field.hidden = true;
    field.onfocus = () => field.select();
    field.onchange = () => onRename?.(field.value);
    field.addEventListener('keydown', ({ key }) => key === 'Escape' && (field.value = this.#savedName));
    const parts = [token(seat), element('span', { class: 'unseen' }, mark), field, this.#name, this.#facts, this.#clock];
    this.element = element('label', { class: 'player', 'data-seat': seat }, ...parts);
  }

  /** @param {{name: string, facts: unknown[], isToMove: boolean, isMine?: boolean, leftMs?: number}} player */
  draw({ name, facts, isToMove, isMine, leftMs }) {
    this.#savedName = name;
    this.#field.hidden = !isMine;
    this.#name.hidden = Boolean(isMine);
    if (document.activeElement !== this.#field) this.#field.value = name;
    setText(this.#name, name);
    setText(this.#facts, facts.filter(Boolean).join(' · '));
    setText(this.#clock, leftMs === undefined ? '' : minutes(leftMs));
    setAttribute(this.#clock, 'data-low', leftMs !== undefined && leftMs < LOW_TIME_MS);
    setAttribute(this.element, 'data-to-move', isToMove);
  }
}
