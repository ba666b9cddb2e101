// A player's card: mark, name, score and clock. One's own card is a button, to change the name.
import { levelOf } from '../games/seats.js';
import { showPending } from './controls.js';
import { element, setAttribute, setText, token } from './dom.js';
import { facts, minutes } from './words.js';
/** @import { Player, Seat } from '../net/protocol.js' */

const LOW_TIME_MS = 10_000;

/**
 * @typedef {object} CardContent
 * @property {Player | null | undefined} player
 * @property {string} label From `seatLabel`.
 * @property {unknown[]} details Those that are falsy are left out.
 * @property {boolean} isToMove
 * @property {boolean} [isMine]
 * @property {number} [leftMs]
 * @property {string} [saying] A phrase, which takes the place of the details.
 */

export class PlayerCard {
  #label = element('span', { class: 'seat' });
  #name = element('bdi');
  #details = element('small');
  #clock = element('span', { class: 'clock', role: 'timer' });
  #rename = element('button', { type: 'button', class: 'rename', hidden: '' });

  /** @param {Seat} seat @param {() => unknown} [onRename] */
  constructor(seat, onRename) {
    this.#rename.onclick = () => showPending(this.#rename, onRename?.());
    const parts = [token(seat), this.#label, this.#name, this.#details, this.#clock, this.#rename];
    this.element = element('div', { class: 'player', 'data-seat': seat }, ...parts);
  }

  /** @param {CardContent} content */
  draw({ player, label, details, isToMove, isMine, leftMs, saying }) {
    // "Computer (perfect)" is too long for a phone's card, so the level goes beneath.
    const level = levelOf(player);
    setText(this.#label, label);
    setText(this.#name, level ? 'Computer' : (player?.name ?? 'Free seat'));
    setText(this.#details, saying ?? facts(level, ...details));
    setText(this.#clock, leftMs === undefined || level || !player ? '' : minutes(leftMs));
    this.#rename.hidden = !isMine;
    setAttribute(this.#rename, 'aria-label', `Change your name, playing ${label}`);
    setAttribute(this.#details, 'data-saying', Boolean(saying));
    setAttribute(this.#clock, 'data-low', leftMs !== undefined && leftMs < LOW_TIME_MS);
    setAttribute(this.element, 'data-markless', label.length > 1);
    setAttribute(this.element, 'data-mine', isMine);
    setAttribute(this.element, 'data-to-move', isToMove);
  }
}
