// The player's unfinished games.
import { navigate } from '../address.js';
import { variants } from '../net/api.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element, setText, token } from '../ui/dom.js';
import { facts, spaced } from '../ui/words.js';
/** @import { HeldSeat } from '../net/protocol.js' */

/** Home keeps this much room for them, whether or not there are any. */
const ROWS = 2;

/** Games under way come before rooms that are waiting. @param {HeldSeat[]} rooms */
export function unfinishedRows(rooms) {
  const sorted = [...rooms.filter(({ opponent }) => opponent), ...rooms.filter(({ opponent }) => !opponent)];
  if (sorted.length <= ROWS) return sorted.map(row);
  const showAll = () => openDialog('Unfinished games', element('div', { class: 'rows' }, ...sorted.map(row)));
  return [...sorted.slice(0, ROWS - 1).map(row), button(`All ${sorted.length} unfinished games`, showAll)];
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
