// A player's record: totals, each game's, the best levels beaten, head-to-head scores, and finished games.
import { amendHistory, redirect } from '../address.js';
import { other } from '../games/seats.js';
import { getPatiently, request, variants } from '../net/api.js';
import { button } from '../ui/controls.js';
import { element, setText } from '../ui/dom.js';
import { show, showNotice } from '../ui/screen.js';
import { facts, isDraw } from '../ui/words.js';
import { identity, owner } from './people.js';
/** @import { Answer } from '../net/api.js' */
/** @import { GamePage, GameRecord, Profile, VariantInfo } from '../net/protocol.js' */

/** @typedef {{wins: number, losses: number, draws: number}} Tally */

/** @param {string} id A player's, or `me`. @param {AbortSignal} signal */
export async function showRecord(id, signal) {
  const ownId = identity(owner()).id;
  if (id === 'me' && ownId) return redirect(`./#player=${ownId}`);
  if (id === 'me') return showNoGames();
  if (id !== ownId) return showNotice('This record is private', 'Only its own player can see a record.');
  /** @type {[Answer<Profile>, VariantInfo[]]} */
  const [profile, known] = await Promise.all([
    getPatiently(`players/${id}`, signal, ({ message }) => showNotice('Loading…', message)),
    variants,
  ]);
  if (signal.aborted) return;
  if ('error' in profile) return showNoGames();

  const gameName = (/** @type {string} */ variant) => known.find((each) => each.id === variant)?.name ?? variant;
  const byGame = Object.entries(profile.variants ?? {}).map(([variant, tally]) => ({
    ...tally,
    name: gameName(variant),
  }));
  const games = new GameList(id, gameName, signal);
  const summary = element(
    'section',
    {},
    element('h1', { dir: 'auto' }, profile.name),
    totals(profile),
    ...tallyTable('Head to head', 'Against', profile.opponents),
    ...tallyTable('By game', 'Game', byGame),
    ...levelTable(profile.best_levels ?? {}, gameName),
  );
  show('record', summary, games.element);
  await games.restore();
}

const showNoGames = () => showNotice('No games yet', 'A record starts with the first finished game.');

/** @param {Profile} profile */
function totals({ wins, losses, draws, win_rate: rate }) {
  const figures = { Won: wins, Lost: losses, Drawn: draws, 'Win rate': `${Math.round(rate * 100)}%` };
  const items = Object.entries(figures).map(([name, figure]) =>
    element('div', {}, element('dt', {}, name), element('dd', {}, String(figure))),
  );
  return element('dl', { class: 'totals card' }, ...items);
}

/** @param {string} title @param {string} subject @param {(Tally & {name: string})[]} tallies */
function tallyTable(title, subject, tallies) {
  if (!tallies.length) return [];
  const heads = [subject, 'Won', 'Lost', 'Drawn'].map((text) => element('th', { scope: 'col' }, text));
  const rows = tallies.map(({ name, wins, losses, draws }) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, element('bdi', {}, name)),
      ...[wins, losses, draws].map((figure) => element('td', {}, String(figure))),
    ),
  );
  return [element('h2', {}, title), element('table', {}, element('tr', {}, ...heads), ...rows)];
}

/** @param {Record<string, string>} levels By game. @param {(variant: string) => string} gameName */
function levelTable(levels, gameName) {
  const rows = Object.entries(levels).map(([variant, level]) =>
    element('tr', {}, element('th', { scope: 'row' }, gameName(variant)), element('td', {}, level)),
  );
  return rows.length ? [element('h2', {}, 'Best level beaten'), element('table', { class: 'levels' }, ...rows)] : [];
}

/** Finished games, a page at a time. Back from a replay returns to the same place in it. */
class GameList {
  #rows = element('div', { class: 'games rows' });
  #problem = element('p', { class: 'problem', role: 'status' });
  #more = button('Older games', () => this.#showOlder());
  element = element('section', {}, element('h2', {}, 'Games'), this.#rows, this.#more, this.#problem);
  /** @type {string | undefined} The query for the next page, until there is none. */
  #next = '';

  /** @param {string} playerId @param {(variant: string) => string} gameName @param {AbortSignal} signal */
  constructor(playerId, gameName, signal) {
    this.playerId = playerId;
    this.gameName = gameName;
    this.signal = signal;
    this.#more.hidden = true;
  }

  get #links() {
    return [...this.#rows.querySelectorAll('a')];
  }

  async restore() {
    const { gamesShown = 1, gameOpened } = history.state ?? {};
    while (this.#links.length < gamesShown && this.#next !== undefined) {
      if (!(await this.#loadPage())) return;
    }
    this.#links.find(({ dataset }) => dataset.id === gameOpened)?.focus();
  }

  async #showOlder() {
    const shown = this.#links.length;
    await this.#loadPage();
    this.#links[shown]?.focus();
  }

  /** Resolves to whether it loaded. */
  async #loadPage() {
    /** @type {Answer<GamePage>} */
    const page = await request(`players/${this.playerId}/games${this.#next}`);
    if (this.signal.aborted) return false;
    if ('error' in page) {
      // The operator may delete old games, and keep their totals.
      const hasNone = page.error === 'not_found';
      setText(this.#problem, hasNone ? 'No games are kept.' : page.message);
      this.#more.hidden = hasNone;
      return false;
    }
    setText(this.#problem, '');
    this.#rows.append(...page.games.map((game) => this.#row(game)));
    this.#next = page.next ? `?before=${page.next}` : undefined;
    this.#more.hidden = !page.next;
    return true;
  }

  /** @param {GameRecord} game */
  #row({ id, players, result, variant, counted, ended_at: endedAt }) {
    const seat = players.x.id === this.playerId ? 'x' : 'o';
    const decisive = result.winner === seat ? 'Beat' : 'Lost to';
    const undecided = isDraw(result) ? 'Drew with' : 'No result against';
    const day = new Date(endedAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
    const words = element(
      'span',
      {},
      element('strong', {}, `${result.winner ? decisive : undecided} `, element('bdi', {}, players[other(seat)].name)),
      element('small', {}, facts(this.gameName(variant), day, counted === false && 'not counted')),
    );
    const link = element('a', { class: 'button row', href: `g/${id}`, 'data-id': id }, words);
    link.onclick = () => amendHistory({ gamesShown: this.#links.length, gameOpened: id });
    return link;
  }
}
