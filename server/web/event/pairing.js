// A pairing's room, shown within its event: the usual board, with the event's caption, countdowns and ways out.
import { RoomScreen } from '../room/screen.js';
import { facts, minutes } from '../ui/words.js';
import { lastGameFor, ownRank, stage } from './words.js';
/** @import { State } from '../net/protocol.js' */
/** @import { Refusal } from '../net/refusals.js' */
/** @import { Action } from '../room/action-bar.js' */
/** @import { Viewer } from '../room/narration.js' */
/** @import { Following } from './following.js' */

/** How long the last position stays, before the standings return. */
const LINGER_MS = 3000;

/** @type {(state: State) => boolean} */
const isDone = (state) => state.status === 'over' && typeof state.next_game_in_ms !== 'number';

export class Pairing {
  /** How the player's latest game here ended. */
  lastGame = '';
  #closer = new AbortController();
  #lingering = 0;
  #following;
  #goBack;
  #room;

  /**
   * It enters the room as the tab's current entry says.
   * @param {string} code @param {Following} following @param {AbortSignal} signal
   * @param {(cause?: Refusal) => void} goBack To the standings.
   */
  constructor(code, following, signal, goBack) {
    this.code = code;
    this.#following = following;
    this.#goBack = goBack;
    signal.addEventListener('abort', () => this.close(), { signal: this.#closer.signal });
    this.#room = new RoomScreen(code, this.#closer.signal, this);
  }

  get isWatched() {
    return Boolean(this.#room.table.entry.watch);
  }

  /** It only disconnects: `leave` would forfeit. */
  close() {
    clearTimeout(this.#lingering);
    this.#closer.abort();
  }

  goBackSoon() {
    this.#lingering ||= setTimeout(() => this.#goBack(), LINGER_MS);
  }

  /** @param {State} state @param {Viewer} viewer */
  changed(state, viewer) {
    if (state.result && viewer.me) this.lastGame = lastGameFor(state.result, viewer.me);
    if (isDone(state)) this.goBackSoon();
  }

  /** @param {Refusal} cause */
  ended(cause) {
    this.#goBack(cause);
  }

  /** @param {State} state */
  caption({ round: game }) {
    const { event, eventAgeMs } = this.#following;
    if (!event) return '';
    const which = game > event.games ? 'Deciding game' : event.games > 1 && `Game ${game} of ${event.games}`;
    return facts(event.me ? ownRank(event, event.me) : event.name, stage(event, eventAgeMs), which);
  }

  /** @param {State} state @param {number} ageMs */
  notes(state, ageMs) {
    const { show_up_in_ms: showUp, next_game_in_ms: nextGame, turn } = state;
    const { me, names } = this.#room.viewer;
    const left = typeof showUp === 'number' && minutes(showUp - ageMs);
    if (left && turn === me) return { deadline: `Make your first move within ${left}, or you lose.`, next: '' };
    if (left && turn) return { deadline: '', next: `${names[turn]} has ${left} to make a first move.` };
    if (typeof nextGame === 'number')
      return { deadline: '', next: `The next game starts in ${minutes(nextGame - ageMs)}.` };
    return { deadline: '', next: isDone(state) ? 'Back to the standings in a moment.' : '' };
  }

  /** @param {State} state @param {Action[]} usual Those of an ordinary room. @returns {Action[]} */
  actions(state, usual) {
    if (this.isWatched || isDone(state)) return [{ label: 'Standings', style: '', run: () => this.#goBack() }];
    const inPlay = state.status === 'playing' ? usual : [];
    const following = this.#following;
    const rest = following.event?.me?.paused
      ? { label: 'Stay in', run: () => this.#room.perform(following.enter()) }
      : { label: 'Pause after this', run: () => this.#room.perform(following.pause()) };
    const question = {
      text: 'Leave? You lose what remains of this pairing, and are paused.',
      yes: 'Yes, leave',
      no: 'Keep playing',
      run: () => this.#room.leave(() => this.#goBack()),
    };
    const organise = following.isOrganiser ? [{ label: 'Standings', run: () => this.#goBack() }] : [];
    return [...inPlay, ...organise, rest, { label: 'Leave', run: () => this.#room.ask(question) }];
  }
}
