// Draws an event between games: on the organiser's projector, on a player's phone, and as its results.
import { variants } from '../net/api.js';
import { publicLink } from '../net/server-info.js';
import { ActionBar } from '../room/action-bar.js';
import { chime, isSoundLocked, setCaption } from '../ui/attention.js';
import { button } from '../ui/controls.js';
import { element, hasTouchOnly, setText } from '../ui/dom.js';
import { show } from '../ui/screen.js';
import { linkCard } from '../ui/share.js';
import { facts, sentences, spaced } from '../ui/words.js';
import { bracket, crossTable, pairingList } from './charts.js';
import { hasChart } from './details.js';
import { LiveGames } from './live-games.js';
import { standingsList, winners } from './standings.js';
import { lots, missing, ownRank, progress, roundOff, scoring, situation, terms } from './words.js';
/** @import { WhoAmI } from '../identity/who-am-i.js' */
/** @import { EventState } from '../net/protocol.js' */
/** @import { Details } from './details.js' */

/** The style sheet sizes the standings' type by their lines and columns. */
const LINES_IN_A_COLUMN = 16;
const MOST_COLUMNS = 3;

export class Overview {
  actionBar = new ActionBar(() => true);
  problem = element('p', { class: 'problem', role: 'status' });
  reply = element('p', { class: 'aside', role: 'status' });
  #title = element('h1', { dir: 'auto' });
  #terms = element('p', { class: 'terms' });
  #headline = element('strong');
  #detail = element('span');
  #own = { headline: element('h2'), detail: element('p'), rank: element('strong') };
  #keepAwake = element('p', { hidden: '' }, 'Keep your screen on. If your phone locks, you may miss your game.');
  #unlockSound = button('Turn on the chime', () => setTimeout(chime));
  #ownCard = element('div', { class: 'own card' }, ...Object.values(this.#own), this.#keepAwake, this.#unlockSound);
  #missing = element('p', { class: 'missing' });
  #scoring = element('p', { class: 'scoring' });
  #whoAmI;
  #feature = element('div', { class: 'feature' });
  #heading = element('h2');
  #table = element('div', { class: 'event-table', tabindex: '0', role: 'group', 'aria-label': 'Standings' });
  #showAll = button('Show everyone', () => this.#expand(), 'quiet');
  #games;
  #details;
  #isStage;
  #isExpanded;
  /** @type {HTMLElement | undefined} */
  #invitation;
  /** @type {EventState | undefined} */
  #event;

  /** @param {Details} details @param {boolean} isStage Whether it is to be read from across a room.
   * @param {{watch?: (room: string) => void, whoAmI?: WhoAmI}} [live] What only an event that is followed has. */
  constructor(details, isStage, { watch = () => {}, whoAmI } = {}) {
    this.#whoAmI = whoAmI;
    this.#unlockSound.hidden = true;
    this.#games = new LiveGames(watch);
    this.#details = details;
    this.#isStage = this.#isExpanded = isStage;
  }

  show() {
    const stage = element('p', { class: 'progress' }, this.#headline, this.#detail);
    const controls = [this.actionBar.element, this.problem, this.reply];
    const rest = this.#isStage
      ? [this.#missing, this.#feature, this.#ownCard, ...controls]
      : [this.#whoAmI?.element ?? '', this.#ownCard, ...controls, this.#feature];
    const table = [this.#heading, this.#table, this.#showAll, this.#scoring];
    const scores = this.#isStage ? [...table, this.#games.element] : [this.#games.element, ...table];
    show(
      this.#isStage ? 'stage' : 'event',
      element('div', { class: 'event-panel' }, this.#title, this.#terms, stage, ...rest),
      element('div', { class: 'event-scores' }, ...scores),
    );
  }

  /** @param {EventState} event @param {string} [lastGame] How the player's last game ended. */
  draw(event, lastGame = '') {
    this.#event = event;
    const { me, code } = event;
    setCaption(facts(code && spaced(code), event.name));
    setText(this.#title, event.name);
    variants.then((all) => setText(this.#terms, terms(event, all.find(({ id }) => id === event.variant)?.name)));
    this.#ownCard.hidden = !me;
    if (me) {
      const [headline, detail] = situation(event, me, this.#isStage);
      setText(this.#own.headline, headline);
      setText(this.#own.detail, sentences(!me.paused && (roundOff(event, this.#details.pairings) || lastGame), detail));
      setText(this.#own.rank, event.status === 'open' ? me.name : ownRank(event, me));
    }
    this.#whoAmI?.draw();
    this.#whoAmI?.element.toggleAttribute('hidden', event.status === 'finished');
    setText(this.#missing, missing(event, this.#details.rowsOf(event)));
    this.#drawFeature(event);
    this.#drawScores(event);
  }

  /** The part that changes with time alone. @param {EventState} event @param {number} ageMs */
  drawProgress(event, ageMs, isLive = true) {
    const [headline, detail] = isLive ? progress(event, ageMs) : ['Reconnecting…', 'Nothing is lost.'];
    setText(this.#headline, headline);
    setText(this.#detail, detail);
  }

  /** Tells a waiting player what would keep them from noticing their game.
   * @param {boolean} isWaiting @param {boolean} mayLock Whether the page is unable to keep the screen on. */
  drawReadiness(isWaiting, mayLock) {
    this.#keepAwake.hidden = !(isWaiting && mayLock && hasTouchOnly());
    this.#unlockSound.hidden = !(isWaiting && isSoundLocked());
  }

  /** The way in, and at the end the winners. @param {EventState} event */
  #drawFeature(event) {
    const { status, code } = event;
    if (status === 'finished') return this.#feature.replaceChildren(winners(event));
    if (!this.#isStage || !code || this.#invitation) return;
    this.#invitation = linkCard({ kind: 'Event code', code, link: publicLink(`e/${code}`), remark: '' });
    this.#feature.append(this.#invitation);
  }

  /** @param {EventState} event */
  #drawScores(event) {
    const { standings: all, pairings } = this.#details;
    const rows = this.#rowsOf(event);
    const drawChart = () =>
      event.format === 'knockout' ? bracket(event, pairings, this.#isStage) : crossTable(event, all, pairings);
    const chart = hasChart(event) && pairings.length ? drawChart() : undefined;
    const hasList = !chart || !this.#isStage;
    const parts = [
      hasList && standingsList(event, rows, this.#isStage && rows.length > LINES_IN_A_COLUMN),
      chart?.element,
      event.format === 'swiss' && !this.#isStage && event.status === 'finished' && pairingList(pairings),
    ];
    const { scrollLeft, scrollTop } = this.#table;
    this.#table.replaceChildren(...parts.flatMap((part) => part || []));
    this.#table.scrollTo(scrollLeft, scrollTop);

    const columns = chart ? 1 : Math.min(MOST_COLUMNS, Math.ceil(rows.length / LINES_IN_A_COLUMN)) || 1;
    const lines = chart?.lines ?? Math.ceil(rows.length / columns);
    this.#table.style.setProperty('--columns', String(columns));
    this.#table.style.setProperty('--lines', String(lines || 1));
    setText(this.#heading, event.status === 'open' ? 'Players' : 'Standings');
    if (event.status !== 'open' && hasList) this.#heading.append(element('small', {}, 'won–drawn–lost, and points'));
    this.#showAll.hidden = this.#isExpanded || event.entrants <= event.standings.length;
    setText(this.#scoring, event.status === 'open' ? '' : sentences(scoring(event, pairings), ...lots(pairings)));
    this.#games.draw(event, all, pairings);
  }

  /** The rows to list: all of them, or the first few and the player's own. @param {EventState} event */
  #rowsOf(event) {
    const { standings, me } = event;
    if (this.#isExpanded) return this.#details.rowsOf(event);
    return me && !standings.some(({ id }) => id === me.id) ? [...standings, me] : standings;
  }

  #expand() {
    this.#isExpanded = true;
    if (this.#event) this.#drawScores(this.#event);
  }
}
