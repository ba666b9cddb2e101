// Keeps a player in their room while they review its last game, so that a rematch offer still reaches them.
import { navigate } from '../address.js';
import { Table } from '../net/table.js';
import { announce } from '../ui/attention.js';
import { button, element, setText } from '../ui/dom.js';
import { namesOf, spaced } from '../ui/words.js';

/** @param {string} code @param {import('../address.js').Entry} entry @param {AbortSignal} signal */
export function roomBar(code, entry, signal) {
  const offer = element('span', { 'data-room': `Room ${spaced(code)}` });
  const accept = button('Rematch', () => table.rematch(true), 'primary');
  const goBack = () => navigate(`r/${code}`, entry);
  const bar = element('div', { class: 'room-bar' }, offer, accept, button('Back to room', goBack, 'quiet'));
  accept.hidden = true;
  let wasOver = false;
  const table = new Table(code, entry, signal, {
    changed({ status, rematch, players }) {
      if (status === 'playing' && wasOver) return goBack();
      wasOver = status === 'over';
      const asker = rematch.find((seat) => !table.seats.includes(seat));
      const text = asker ? `${namesOf(players)[asker]} wants a rematch` : '';
      if (text !== offer.textContent) announce(text);
      setText(offer, text);
      accept.hidden = !asker || !table.seats.length;
    },
    lost: () => (accept.hidden = true),
    refused: ({ message }) => setText(offer, message),
    ended: () => bar.remove(),
  });
  return bar;
}
