// What a player can do at each moment, and what each costly choice asks first.
import { navigate, redirect } from '../address.js';
import { SEATS, isComputer, other } from '../games/seats.js';
import { publicLink } from '../net/server-info.js';
import { sentences } from '../ui/words.js';
import { showHint } from './hint.js';
import { moveUp, nextLevel } from './next-level.js';
import { openPhrases } from './phrases.js';
/** @import { State, VariantInfo } from '../net/protocol.js' */
/** @import { Action } from './action-bar.js' */
/** @import { Question } from './question.js' */
/** @import { RoomScreen } from './screen.js' */

/** @typedef {Action | false | null | undefined} Perhaps */

const ENDED_BY_A_MOVE = ['line', 'no_moves', 'board_full', 'passes'];

export class Actions {
  /** @param {RoomScreen} room @param {State} state @param {VariantInfo | undefined} variant */
  constructor(room, state, variant) {
    this.room = room;
    this.table = room.table;
    this.state = state;
    this.variant = variant;
    this.viewer = room.viewer;
    const { me } = this.viewer;
    /** Unset for a watcher, and for two on one device. */
    this.opponent = me && state.players[other(me)];
    this.isAgainstPerson = Boolean(this.opponent) && !isComputer(this.opponent);
  }

  /** The most useful first. @param {boolean} canClaim @returns {Action[]} */
  list(canClaim) {
    const ways = { waiting: () => [], playing: () => this.#inPlay(canClaim), over: () => this.#afterPlay() };
    const actions = this.table.seats.length ? ways[this.state.status]() : this.#forWatcher();
    return [...actions, this.#playBothSides(), this.#leave()].flatMap((action) => action || []);
  }

  /** @returns {Perhaps[]} */
  #forWatcher() {
    const { code, players } = this.state;
    const sit = { label: 'Take the seat', style: 'primary', run: () => navigate(`r/${code}`) };
    return [!(players.x && players.o) && sit, ...this.#lookBack()];
  }

  /** @param {boolean} canClaim @returns {Perhaps[]} */
  #inPlay(canClaim) {
    const { room, variant } = this;
    /** @type {Action[]} */
    const marks = SEATS.map((mark) => ({
      label: `Place ${mark.toUpperCase()}`,
      mark,
      style: 'choice',
      isPressed: room.chosenMark === mark,
      run: () => room.chooseMark(mark),
    }));
    return [
      canClaim && this.#claim(),
      ...this.#answersToOffer(),
      ...(variant?.chooses_mark ? marks : []),
      variant?.passes && { label: 'Pass', style: '', run: () => room.play('pass') },
      this.#hint(),
      ...(this.table.canAbort
        ? [this.#request('Abort', { type: 'abort' }), this.#unseat(), this.#say(), this.#takeBack()]
        : [this.#say(), this.#takeBack(), this.#resign(), this.#offerDraw()]),
    ];
  }

  /** @returns {Perhaps[]} */
  #afterPlay() {
    const { players, result, code } = this.state;
    if (!players.x || !players.o) {
      const invite = { label: 'Invite', style: 'primary', run: () => this.room.share(publicLink(`r/${code}`)) };
      return [invite, ...this.#lookBack()];
    }
    const canUndo = isComputer(this.opponent) && ENDED_BY_A_MOVE.includes(result?.reason ?? '');
    return [
      ...this.#rematch(),
      this.#moveUp(),
      canUndo && this.#undoEnding(),
      ...this.#lookBack(),
      this.#say(),
      this.#unseat(),
    ];
  }

  /** @returns {Perhaps[]} */
  #rematch() {
    const { me } = this.viewer;
    const { rematch } = this.state;
    /** @type {(label: string, want: boolean, style: string) => Action} */
    const answer = (label, want, style) => ({ label, style, run: () => this.room.perform(this.table.rematch(want)) });
    if (me && rematch.includes(me)) return [answer('Withdraw', false, '')];
    return [answer('Rematch', true, 'primary'), me && rematch.length > 0 && answer('Decline', false, '')];
  }

  /** A game that was called off has no record. @returns {Perhaps[]} */
  #lookBack() {
    const { result, game } = this.state;
    if (!result || result.reason === 'aborted') return [];
    return [
      { label: 'Review', run: () => navigate(`g/${game}`, this.table.entry) },
      { label: 'Share', run: () => this.room.share(publicLink(`g/${game}`)) },
    ];
  }

  /** @returns {Perhaps[]} */
  #answersToOffer() {
    const { offer } = this.state;
    if (!offer || !this.viewer.me) return [];
    const { what, by } = offer;
    const refuse = { type: /** @type {const} */ ('offer'), what, want: false };
    if (by === this.viewer.me) return [this.#request('Withdraw', refuse, '')];
    const accept = this.#request(what === 'draw' ? 'Accept draw' : 'Allow it', { type: 'offer', what }, 'primary');
    return [accept, this.#request('Decline', refuse, '')];
  }

  get #canOffer() {
    return !(this.state.offer && this.viewer.me);
  }

  /** @returns {Perhaps} */
  #takeBack() {
    const { ply, turn, start_ply: start = 0 } = this.state;
    const hasMoveToUndo = !this.state.event && ply - start >= (turn === this.viewer.me ? 2 : 1);
    const run = () => this.room.perform(this.table.offer('takeback'));
    if (!this.#canOffer || !hasMoveToUndo) return undefined;
    if (this.isAgainstPerson) return { label: 'Take back', run };
    if (!isComputer(this.opponent) || !this.state.counted) return { label: 'Undo', run };
    const text = "Undo your move? This game won't count in your record.";
    return this.#asking('Undo', { text, yes: 'Yes, undo', no: 'Cancel', run });
  }

  /** The finished game is recorded already, so the server plays on in a new one. @returns {Action} */
  #undoEnding() {
    const run = () => this.room.perform(this.table.act({ type: 'undo' }));
    const { counted, result } = this.state;
    if (!counted) return { label: 'Undo', run };
    const decisive = result?.winner === this.viewer.me ? 'win' : 'loss';
    const ending = result?.winner ? decisive : 'draw';
    const text = `This ${ending} stays in your record. Undo, and play on in a game that won't count?`;
    return this.#asking('Undo', { text, yes: 'Yes, undo', no: 'Cancel', run });
  }

  /** @returns {Action} */
  #claim() {
    const run = () => this.room.perform(this.table.act({ type: 'claim' }));
    const text = `End the game now? It counts as a loss for ${this.viewer.names[other(this.table.actor)]}.`;
    return { ...this.#asking('Claim the win', { text, yes: 'Yes, claim it', no: 'Keep waiting', run }), style: '' };
  }

  /** Only a player's own choice brings the other seat to this device. @returns {Perhaps} */
  #playBothSides() {
    const partner = this.table.absentHousemate;
    if (!partner) return undefined;
    const { code, seat, who } = this.table.entry;
    return this.#asking('Play both sides', {
      text: `Is ${this.viewer.names[other(this.table.actor)]} here with you? Their moves will be made on this device.`,
      yes: 'Yes, both here',
      no: 'Cancel',
      run: async () => redirect(`r/${code}`, { seat, who, partner }),
    });
  }

  /** It stays while the computer thinks, so that the buttons keep their places. @returns {Perhaps} */
  #hint() {
    if (!isComputer(this.opponent)) return undefined;
    const run = () => this.room.perform(showHint(this.room));
    if (!this.state.counted) return { label: 'Hint', run };
    const text = "Show the best move? This game won't count in your record.";
    return this.#asking('Hint', { text, yes: 'Yes, show it', no: 'Cancel', run });
  }

  /** @returns {Perhaps} */
  #moveUp() {
    const { room, state } = this;
    const level = isComputer(this.opponent) && nextLevel(state, this.variant);
    if (!level) return undefined;
    return { label: `Try ${level}`, style: '', run: () => room.perform(moveUp(room, state, level)) };
  }

  /** @returns {Perhaps} */
  #offerDraw() {
    if (!this.#canOffer || !this.variant?.draws || isComputer(this.opponent)) return undefined;
    const run = () => this.room.perform(this.table.offer('draw'));
    if (this.viewer.me) return { label: 'Offer draw', run };
    return this.#asking('Draw', { text: 'Do you both agree to a draw?', yes: 'Yes, draw', no: 'Keep playing', run });
  }

  /** @returns {Perhaps} */
  #say() {
    const say = (/** @type {string} */ phrase) => this.room.say(phrase);
    return this.isAgainstPerson && { label: 'Say', run: () => openPhrases(say) };
  }

  /** @returns {Perhaps} */
  #unseat() {
    const { me, names } = this.viewer;
    if (!me || this.state.event || !this.isAgainstPerson || this.state.host !== me) return undefined;
    return this.#asking('Free seat', {
      text: sentences(`Free ${names[other(me)]}'s seat for someone else?`, this.#lostScore() || 'Nothing is recorded.'),
      yes: 'Yes, free it',
      no: 'Cancel',
      run: () => this.room.perform(this.table.act({ type: 'unseat' })),
    });
  }

  #resign() {
    const run = () => this.room.perform(this.table.act({ type: 'resign' }));
    return this.#asking('Resign', { text: `Resign? ${this.#lostGame()}`, yes: 'Yes, resign', no: 'Keep playing', run });
  }

  /** A pairing has its own way out. @returns {Perhaps} */
  #leave() {
    if (this.state.event) return undefined;
    const run = () => this.room.leave();
    const { status, ply, start_ply: start = 0 } = this.state;
    const isResigning = status === 'playing' && ply > start && !this.table.canAbort;
    const cost = this.table.seats.length ? sentences(isResigning && this.#lostGame(), this.#lostScore()) : '';
    if (!cost) return { label: 'Leave', run };
    const no = status === 'playing' ? 'Keep playing' : 'Stay';
    return this.#asking('Leave', { text: `Leave? ${cost}`, yes: 'Yes, leave', no, run });
  }

  #lostGame() {
    return `${this.viewer.names[other(this.table.actor)]} wins this game.`;
  }

  #lostScore() {
    const { x, o } = this.state.players;
    return x && o && x.wins + o.wins > 0 ? `The score here, ${x.wins}–${o.wins}, is wiped.` : '';
  }

  /** @param {string} label @param {Parameters<RoomScreen['table']['act']>[0]} fields @param {string} [style] */
  #request(label, fields, style) {
    return { label, style, run: () => this.room.perform(this.table.act(fields)) };
  }

  /** @param {string} label @param {Question} question @returns {Action} */
  #asking(label, question) {
    return { label, run: () => this.room.ask(question) };
  }
}
