// The buttons under the board. They are made once and shown as they apply, so focus survives a redraw.
import { navigate } from '../address.js';
import { other } from '../net/wire.js';
import { announce } from '../ui/attention.js';
import { button, element, token } from '../ui/dom.js';
/** @import { Seat, State, Variant } from '../net/wire.js' */

export class Actions {
  /** @type {Seat} The mark to place, where the player chooses. */
  chosenMark = 'x';
  /** @type {{text: string, action: () => void} | undefined} What is waiting to be confirmed. */
  question;
  #buttons;

  /** @param {import('../net/table.js').Table} table @param {import('../screens/room.js').RoomScreen} room */
  constructor(table, room) {
    this.table = table;
    this.room = room;
    /** @type {(label: string, action: () => unknown, style?: string) => HTMLButtonElement} */
    const control = (label, action, style) => button(label, () => room.acceptsInput() && action(), style);
    const leave = async () => (await table.leave()) && navigate('./');
    const hasStake = () => table.actor && table.state?.turn && table.state.ply;
    this.#buttons = {
      placeX: this.#markButton('x'),
      placeO: this.#markButton('o'),
      pass: control('Pass', () => room.play('pass')),
      claim: control('Claim the win', () => table.act({ type: 'claim' }), 'primary'),
      sit: control('Take the seat', () => navigate(`r/${table.entry.code}`), 'primary'),
      rematch: control('Rematch', () => table.rematch(true), 'primary'),
      withdraw: control('Withdraw', () => table.rematch(false)),
      decline: control('Decline', () => table.rematch(false)),
      confirm: control('Yes', () => this.answer(true), 'primary'),
      gap: element('span', { class: 'gap' }),
      cancel: button('Keep playing', () => this.answer(false)),
      resign: control('Resign', () => this.#ask('Resign', () => table.act({ type: 'resign' })), 'quiet'),
      review: control('Review', () => navigate(`g/${table.state?.game}`, table.entry), 'quiet'),
      leave: control('Leave', () => (hasStake() ? this.#ask('Leave', leave) : leave()), 'quiet'),
    };
    this.element = element('div', { class: 'actions' }, ...Object.values(this.#buttons));
  }

  /** @param {State} state @param {Variant | undefined} variant @param {boolean} canClaim */
  draw({ status, players, rematch }, variant, canClaim) {
    const { seats } = this.table;
    const isSeated = seats.length > 0;
    const isPlaying = isSeated && status === 'playing';
    const isFull = players.x && players.o;
    const hasAsked = rematch.some((seat) => seats.includes(seat));
    const canRematch = isSeated && status === 'over' && isFull;
    /** @type {Record<string, unknown>} */
    const shown = this.question ? { confirm: true, gap: true, cancel: true } : {
      placeX: isPlaying && variant?.chooses_mark && !canClaim,
      placeO: isPlaying && variant?.chooses_mark && !canClaim,
      pass: isPlaying && variant?.passes && !canClaim,
      claim: canClaim,
      sit: !isSeated && !isFull,
      rematch: canRematch && !hasAsked,
      withdraw: canRematch && hasAsked,
      decline: canRematch && !hasAsked && rematch.length,
      gap: true,
      resign: isPlaying,
      review: status === 'over',
      leave: true,
    };
    for (const [name, control] of Object.entries(this.#buttons)) control.hidden = !shown[name];
    this.#buttons.placeX.setAttribute('aria-pressed', String(this.chosenMark === 'x'));
    this.#buttons.placeO.setAttribute('aria-pressed', String(this.chosenMark === 'o'));
  }

  /** @param {boolean} isYes */
  answer(isYes) {
    if (isYes) this.question?.action();
    this.question = undefined;
    this.room.draw();
  }

  /** @param {Seat} mark */
  chooseMark(mark) {
    this.chosenMark = mark;
    announce(`Placing ${mark.toUpperCase()}.`);
    this.room.draw();
  }

  /** @param {Seat} mark */
  #markButton(mark) {
    const made = button('', () => this.chooseMark(mark), 'choice');
    made.setAttribute('aria-label', `Place ${mark.toUpperCase()}`);
    made.append(token(mark));
    return made;
  }

  /** @param {string} verb @param {() => void} action */
  #ask(verb, action) {
    const winner = this.room.viewer.names[other(this.table.actor ?? 'x')];
    const text = `${verb}? ${winner} wins this game${verb === 'Leave' ? ', and your seat is freed' : ''}.`;
    this.question = { text, action };
    this.#buttons.confirm.textContent = `Yes, ${verb.toLowerCase()}`;
    announce(text);
    this.room.draw();
    this.#buttons.cancel.focus();
  }
}
