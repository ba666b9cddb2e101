// What an `event` message is too small to hold: every row of the standings, and the pairings.
import { get } from '../net/api.js';
/** @import { Answer } from '../net/api.js' */
/** @import { EventState, Pairing, PairingPage, Standing } from '../net/protocol.js' */

const ORGANISER_PAUSE_MS = 700;
const SHORTEST_PAUSE_MS = 2000;
/** A class shares one address's allowance of requests, so the more players there are, the less often each asks. */
const PAUSE_PER_ENTRANT_MS = 100;

/** A bracket and a cross-table need every pairing. @type {(event: EventState) => boolean} */
export const hasChart = ({ format, round }) => Boolean(round) && (format === 'knockout' || format === 'round_robin');

export class Details {
  /** @type {Standing[]} */
  standings = [];
  /** @type {Pairing[]} Oldest first. Without a chart, only the latest. */
  pairings = [];
  /** The `seq` of the event that these are at least as new as. */
  seq = -1;
  /** @type {EventState | undefined} */
  #wanted;
  #isBusy = false;
  #signal;
  #changed;

  /** @param {string} name The event's code or id. @param {AbortSignal} signal @param {() => void} changed */
  constructor(name, signal, changed) {
    this.path = `events/${name}`;
    this.#signal = signal;
    this.#changed = changed;
  }

  /** Every row. The message's own are the newest, so they are used whenever they are all. @param {EventState} event */
  rowsOf({ standings, entrants }) {
    return entrants > standings.length && this.standings.length > standings.length ? this.standings : standings;
  }

  /** Catches up with an event, at a limited rate. @param {EventState} event @param {boolean} isOrganiser */
  async refresh(event, isOrganiser) {
    this.#wanted = event;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#wanted.seq > this.seq && !this.#signal.aborted) {
      await this.#load(this.#wanted);
      const usualMs = Math.max(SHORTEST_PAUSE_MS, this.#wanted.entrants * PAUSE_PER_ENTRANT_MS);
      await new Promise((resume) => setTimeout(resume, isOrganiser ? ORGANISER_PAUSE_MS : usualMs));
    }
    this.#isBusy = false;
  }

  /** @param {EventState} event */
  async #load(event) {
    const pairings = event.status === 'open' ? [] : await this.#loadPairings(event);
    /** @type {Answer<EventState>} */
    const whole = event.status === 'open' && event.entrants === event.standings.length ? event : await get(this.path);
    if (!pairings || 'error' in whole || this.#signal.aborted) return;
    this.pairings = pairings;
    this.standings = whole.standings;
    this.seq = event.seq;
    this.#changed();
  }

  /** @param {EventState} event */
  #areNamesStale({ entrants }) {
    const names = new Map(this.standings.map(({ id, name }) => [id, name]));
    const players = this.pairings.flatMap(({ x, o }) => (o ? [x, o] : [x]));
    return entrants !== names.size || players.some(({ id, name }) => (names.get(id) ?? name) !== name);
  }

  /** Rounds that were over last time have the same results, and are kept. @param {EventState} event */
  async #loadPairings(event) {
    // A rename or a removal reaches back into them, though.
    const from = (hasChart(event) && !this.#areNamesStale(event) && this.pairings.at(-1)?.round) || 1;
    const isWanted = (/** @type {Pairing} */ { round }) => (round ?? from) >= from;
    const newestFirst = [];
    let before = '';
    do {
      /** @type {Answer<PairingPage>} */
      const page = await get(`${this.path}/pairings?limit=100${before}`);
      if ('error' in page) return undefined;
      newestFirst.push(...page.pairings.filter(isWanted));
      before = hasChart(event) && page.next && page.pairings.every(isWanted) ? `&before=${page.next}` : '';
    } while (before);
    return [...this.pairings.filter((pairing) => !isWanted(pairing)), ...newestFirst.reverse()];
  }
}
