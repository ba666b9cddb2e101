// Why this tab isn't in the room, and the ways on from there.
import { navigate, redirect } from '../address.js';
import { SEATS, other } from '../games/seats.js';
import { newGameButton, showBadLink } from '../home/join-form.js';
import { nameOf, owner, personWithId, usualPair } from '../identity/people.js';
import { get } from '../net/api.js';
import { Table } from '../net/table.js';
import { chime, setCaption } from '../ui/attention.js';
import { button } from '../ui/controls.js';
import { element } from '../ui/dom.js';
import { showNotice } from '../ui/screen.js';
import { namesOf, sentences } from '../ui/words.js';
/** @import { Entry } from '../address.js' */
/** @import { Refusal } from '../net/refusals.js' */

/** Each press is a deliberate entry, with no key yet, so it takes the seat from any other tab.
 * @param {string} label @param {Entry} entry */
function enterButton(label, entry, style = 'primary') {
  return button(label, () => navigate(`r/${entry.code}`, entry), style);
}

/** @param {Refusal} cause @param {Entry} entry @param {AbortSignal} signal */
export function showShutOut({ error, message }, { code, seat, who }, signal) {
  setCaption('');
  switch (error) {
    case 'code_is_event':
      return redirect(`e/${code}`);
    case 'not_allowed':
    case 'bad_options':
      return showNotice("That game can't be started", message, newGameButton());
    case 'own_room':
      return showOwnRoom(message, { code, seat, who }, signal);
    case 'replaced':
      return showNotice(
        'This game is open elsewhere',
        'Your seat is in use in another tab, or on another device.',
        enterButton('Play here', { code, seat, who }),
      );
    case 'room_full':
      return showFullRoom(message, code, signal);
    case 'not_a_player':
      return showNotice('You have no seat here', message, enterButton('Join again', { code }), newGameButton());
    case 'closed':
      return showNotice('The room has closed', message, newGameButton());
    default:
      return showBadLink('No such room', message, code);
  }
}

/** A seat may belong to someone else who is kept on this device.
 * @param {string} message @param {string | undefined} code @param {AbortSignal} signal */
async function showFullRoom(message, code, signal) {
  const { players } = await get(`rooms/${code}`);
  if (signal.aborted) return;
  const ownSeats = SEATS.flatMap((seat) => {
    const who = players?.[seat] && personWithId(players[seat].id);
    return who ? [enterButton(`Play as ${nameOf(who)}`, { code, seat, who }, '')] : [];
  });
  const advice = element('p', { class: 'aside' }, lostSeatAdvice());
  showNotice(
    'This room is full',
    message,
    enterButton('Watch', { code, watch: true }),
    ...ownSeats,
    newGameButton(),
    advice,
  );
}

/** To the server, a chat app's own browser and the phone's real one are two players. */
function lostSeatAdvice() {
  return sentences(
    'Did you first open this link elsewhere, such as inside a chat app? Your seat is there: go back to it to play.',
    'To move here, choose Devices on its home screen.',
    'Or, before the game begins, your friend can free the seat.',
  );
}

/** It watches the room meanwhile, so that the host hears of the friend's arrival.
 * @param {string} question @param {Entry} entry @param {AbortSignal} signal */
function showOwnRoom(question, entry, signal) {
  const { code = '', seat = 'x', who = owner() } = entry;
  const partner = usualPair().find((person) => person !== who);
  showNotice(
    'This is your room',
    question,
    enterButton('Wait here', entry),
    enterButton('Play both sides', { ...entry, partner }, ''),
  );

  const watching = new AbortController();
  signal.addEventListener('abort', () => watching.abort());
  new Table(code, { watch: true, who }, watching.signal, {
    ended: (cause) => showShutOut(cause, entry, signal),
    changed({ players, turn }) {
      if (!players[other(seat)]) return;
      watching.abort();
      const title = `${namesOf(players)[other(seat)]} has joined`;
      showNotice(title, 'The game has begun.', enterButton('Play here', entry));
      setCaption(title, turn === seat);
      chime();
    },
  });
}
