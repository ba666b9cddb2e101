// A player's record, head-to-head scores and finished games.
import { get, getPatiently, variants } from '../net/api.js';
import { other } from '../net/wire.js';
import { announce } from '../ui/attention.js';
import { button, element, show, showNotice } from '../ui/dom.js';
/** @import { Answer } from '../net/api.js' */
/** @import { Game, Profile, Variant } from '../net/wire.js' */

/** @param {string} id @param {AbortSignal} signal */
export async function showProfile(id, signal) {
  /** @type {Answer<Profile>} */
  const profile = await getPatiently(`players/${id}`, signal, ({ message }) => showNotice('Loading…', message));
  if (signal.aborted) return;
  if (profile.error !== undefined) return showNotice('No games yet', 'A record starts with the first finished game.');

  const rate = `${Math.round(profile.win_rate * 100)}%`;
  const totals = { Won: profile.wins, Lost: profile.losses, Drawn: profile.draws, 'Win rate': rate };
  const figures = Object.entries(totals).map(([name, figure]) =>
    element('div', {}, element('dt', {}, name), element('dd', {}, String(figure))));
  const heads = ['Against', 'Won', 'Lost', 'Drawn'].map((text) => element('th', { scope: 'col' }, text));
  const rows = profile.opponents.map(({ name, wins, losses, draws }) => element('tr', {},
    element('th', { scope: 'row' }, element('bdi', {}, name)),
    ...[wins, losses, draws].map((figure) => element('td', {}, String(figure)))));
  const games = element('div', { class: 'games' });
  const more = button('Older games', loadGames);
  let query = '';

  async function loadGames() {
    more.hidden = true;
    /** @type {Answer<{games: Game[], next: string | null}>} */
    const page = await get(`players/${id}/games${query}`);
    more.hidden = page.error === undefined && !page.next;
    if (page.error !== undefined) return announce((more.textContent = "The games didn't load. Try again"));
    const known = await variants;
    const links = page.games.map((game) => gameLink(game, id, known));
    games.append(...links);
    if (query) links[0]?.focus();
    query = `?before=${page.next}`;
  }

  show('profile', element('h1', { dir: 'auto' }, profile.name), element('dl', { class: 'totals card' }, ...figures),
    element('h2', {}, 'Head to head'), element('table', {}, element('tr', {}, ...heads), ...rows),
    element('h2', {}, 'Games'), games, more);
  await loadGames();
}

/** @param {Game} game @param {string} playerId @param {Variant[]} known */
function gameLink({ id, players, result, variant, ended_at: endedAt }, playerId, known) {
  const seat = players.x.id === playerId ? 'x' : 'o';
  const verdict = !result.winner ? 'Drew with' : result.winner === seat ? 'Beat' : 'Lost to';
  const day = new Date(endedAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
  return element('a', { class: 'button resume', href: `g/${id}` },
    element('span', {}, `${verdict} `, element('bdi', {}, players[other(seat)].name)),
    element('small', {}, `${known.find((each) => each.id === variant)?.name ?? variant} · ${day}`));
}
