// The player's unfinished events and games.
import { navigate } from '../address.js';
import { variants } from '../net/api.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element, setText, token } from '../ui/dom.js';
import { facts, spaced } from '../ui/words.js';
/** @import { HeldSeat, OwnEvent, Welcome } from '../net/protocol.js' */

/** Home keeps this much room for them, whether or not there are any. */
const ROWS = 2;

/** Events come first, then games under way, then rooms that are waiting. @param {Welcome} welcome */
export function unfinishedRows({ rooms, events = [] }) {
  const sorted = [...rooms.filter(({ opponent }) => opponent), ...rooms.filter(({ opponent }) => !opponent)];
  const rows = () => [...events.map(eventRow), ...sorted.map(row)];
  const all = rows();
  if (all.length <= ROWS) return all;
  const showAll = () => openDialog('Unfinished games', element('div', { class: 'rows' }, ...rows()));
  return [...all.slice(0, ROWS - 1), button(`All ${all.length} unfinished games`, showAll)];
}

/** @param {OwnEvent} event */
function eventRow({ code, name, is_organiser: isOrganiser }) {
  const role = element('small', {}, facts(spaced(code), isOrganiser ? 'You run this event' : 'You are in this event'));
  const resume = button('', () => navigate(`e/${code}`), 'row');
  resume.append(element('span', {}, element('strong', { dir: 'auto' }, name), role));
  return resume;
}

/** @param {HeldSeat} room */
function row({ code, seat, opponent, variant }) {
  const title = opponent ? ['Resume against ', element('bdi', {}, opponent)] : ['Waiting for a friend'];
  const which = element('small', {}, spaced(code));
  variants.then((all) => setText(which, facts(spaced(code), all.find(({ id }) => id === variant)?.name)));
  const resume = button('', () => navigate(`r/${code}`, { seat }), 'row');
  resume.append(token(seat), element('span', {}, element('strong', {}, ...title), which));
  return resume;
}
