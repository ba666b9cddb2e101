// Why this tab isn't in the room, and the ways on from there.
import { navigate } from '../address.js';
import { setCaption } from '../ui/attention.js';
import { button, showNotice } from '../ui/dom.js';
import { joinForm } from '../screens/home.js';

/** @param {string} kind @param {string} message @param {import('../address.js').Entry} entry */
export function showShutOut(kind, message, { code, seat }) {
  /** @type {(label: string, entry: import('../address.js').Entry, style?: string) => HTMLElement} */
  const enter = (label, entry, style = 'primary') => button(label, () => navigate(`r/${code}`, entry), style);
  const newGame = button('New game', () => navigate('./', { create: true }));
  setCaption('');
  switch (kind) {
    case 'own_room':
      return showNotice('This is your room', message,
        enter('Wait here', { seat }), enter('Play both sides', { seat, pair: true }, ''));
    case 'replaced':
      return showNotice('This game is open elsewhere', message, enter('Play here', { seat }));
    case 'room_full':
      return showNotice('This room is full', message, enter('Watch', { watch: true }), newGame);
    case 'not_a_player':
      return showNotice('You have no seat here', message, enter('Join again', {}), newGame);
    case 'closed':
      return showNotice('The room has closed', message, newGame);
    default:
      return showNotice('No such room', message, joinForm(code), newGame);
  }
}
