// Home: unfinished games, and every way to start one.
import { ROOT, currentEntry, amendHistory, navigate } from '../address.js';
import { get, variants } from '../net/api.js';
import { Connection } from '../net/connection.js';
import { identity } from '../storage.js';
import { announce } from '../ui/attention.js';
import { button, element, setText, show, token } from '../ui/dom.js';
import { spaced } from '../ui/words.js';
import { openRules } from './rules.js';
/** @import { State, Welcome } from '../net/wire.js' */

/** Minutes each, and seconds added for a move. */
const CLOCKS = [[1, 0], [1, 2], [3, 2], [5, 3], [10, 5], [30, 0]];
const RESUMES_SHOWN = 3;

/** @param {AbortSignal} signal */
export function showHome(signal) {
  const unfinished = element('div', { class: 'unfinished' });
  const problem = element('p', { class: 'problem' });
  const records = element('span');
  const options = gameOptions();
  /** @type {{request: object, pair: boolean} | undefined} Kept until the server can be asked. */
  let wish;
  let isReady = false;

  const connection = new Connection('first', signal, {
    greeted(welcome) {
      isReady = true;
      setText(problem, '');
      unfinished.replaceChildren(...resumeButtons(welcome));
      records.replaceChildren(...recordLinks());
      grantWish();
    },
    lost({ error, message }) {
      isReady = false;
      report(problem, error === 'offline' ? `No answer from ${ROOT.host}. Trying again…` : message);
    },
  });

  async function grantWish() {
    if (!wish || !isReady) return;
    const { request, pair } = wish;
    wish = undefined;
    isReady = false;
    const answer = await connection.request(request);
    if (answer.type === 'joined') navigate(`r/${answer.code}`, { seat: 'x', pair });
    if (answer.type === 'error' && answer.error !== 'offline') {
      isReady = true;
      report(problem, answer.message);
    }
  }

  /** @param {{computer?: string, pair?: boolean}} against */
  function create({ computer, pair = false }) {
    wish = { request: { type: 'create', ...options.chosen(), computer }, pair };
    grantWish();
  }

  const friend = button('Play a friend', () => create({}), 'primary large');
  const computer = button('Computer', () => create({ computer: options.level.value }));
  const ages = [token('o', { 'data-leaving': '' }), token('x', { 'data-age': '1' }), token('o')];
  show('home',
    element('div', { class: 'hero' }, element('div', {}, ...ages), element('h1', {}, 'noughts'),
      element('p', {}, 'Three pieces each. The oldest leaves. No draws.')),
    unfinished, friend, problem, joinForm(),
    element('div', { class: 'joined' }, computer, options.level),
    button('Two on this device', () => create({ pair: true })),
    options.element,
    element('nav', {}, button('Rules', openRules, 'quiet'), records));
  friend.focus({ preventScroll: true });
  if (currentEntry().create) create({});
  amendHistory({ entry: {} });
}

/** One field for a code or a link. What was typed stays if it is refused. */
export function joinForm(typed = '') {
  const label = 'Room code or link';
  const field = element('input', {
    value: typed, placeholder: label, 'aria-label': label, required: '',
    autocomplete: 'off', autocapitalize: 'characters', spellcheck: 'false', enterkeyhint: 'go',
  });
  const problem = element('p', { class: 'problem' });
  const submit = element('button', { class: 'button' }, 'Join');
  const form = element('form', {}, element('div', { class: 'joined' }, field, submit), problem);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const code = (/\/r\/([^/?#]+)/i.exec(field.value)?.[1] ?? field.value).replace(/[\s./]/g, '');
    /** @type {import('../net/api.js').Answer<State>} */
    const room = await get(`rooms/${encodeURIComponent(code || '-')}`);
    if (room.type === 'state') navigate(`r/${room.code}`);
    else report(problem, room.error === 'offline' ? `No answer from ${ROOT.host}.` : room.message);
  };
  return form;
}

/** @type {(place: HTMLElement, text: string) => void} */
function report(place, text) {
  if (place.textContent !== text) announce(text);
  setText(place, text);
}

/** @param {Welcome} welcome */
function resumeButtons({ rooms }) {
  const buttons = rooms.map(({ code, seat, opponent, variant }) => {
    const resume = button('', () => navigate(`r/${code}`, { seat }), 'resume');
    const label = opponent ? `Resume against ${opponent}` : 'Waiting for a friend';
    const which = element('small', {}, spaced(code));
    variants.then(([, ...others]) => which.append(element('br'), others.find(({ id }) => id === variant)?.name ?? ''));
    resume.append(token(seat), element('span', {}, label), which);
    return resume;
  });
  const older = buttons.splice(RESUMES_SHOWN);
  if (!older.length) return buttons;
  return [...buttons, element('details', {}, element('summary', {}, `${older.length} more`), ...older)];
}

function recordLinks() {
  const second = identity('second');
  const records = [[identity('first').id, 'Your record'], [second.id, `${second.name}'s record`]];
  return records.flatMap(([id, label = '']) =>
    id ? element('a', { class: 'button quiet', href: `./#player=${id}` }, label) : []);
}

function gameOptions() {
  const game = element('select');
  const level = element('select', { 'aria-label': "Computer's level" }, new Option('normal'));
  const clocks = CLOCKS.map(([minutes, added]) => new Option(`${minutes} min${added ? ` + ${added} s` : ''}`));
  const clock = element('select', {}, new Option('No clock'), ...clocks);
  const choice = element('small');
  const goal = element('p');
  variants.then((all) => {
    game.append(...all.map(({ id, name }) => new Option(name, id)));
    game.onchange = clock.onchange = describe;
    describe();
    function describe() {
      const variant = all[game.selectedIndex];
      const wanted = variant.levels.includes(level.value) ? level.value : variant.levels.at(-1);
      level.replaceChildren(...variant.levels.map((id) => new Option(id, id, false, id === wanted)));
      setText(choice, `${variant.name} · ${clock.value}`);
      setText(goal, variant.goal);
    }
  });
  return {
    level,
    element: element('details', { class: 'options' }, element('summary', {}, 'Options ', choice),
      element('label', {}, 'Game', game), element('label', {}, 'Clock', clock), goal),
    chosen() {
      const time = CLOCKS[clock.selectedIndex - 1];
      const control = time && { initial_ms: time[0] * 60_000, increment_ms: time[1] * 1000 };
      return { variant: game.value || undefined, clock: control };
    },
  };
}
