// The player's unfinished events and games, and the results of the last event that they ran.
import { navigate } from '../address.js';
import { variants } from '../net/api.js';
import { load } from '../storage.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element, setText, token } from '../ui/dom.js';
import { facts, spaced } from '../ui/words.js';
/** @import { HeldSeat, OwnEvent, Welcome } from '../net/protocol.js' */

/** Home keeps this much room for them, whether or not there are any. */
const ROWS = 2;

/** Events come first, then games under way, then rooms that are waiting. @param {Welcome} welcome */
export function unfinishedRows({ player, rooms, events = [] }) {
  const sorted = [...rooms.filter(({ opponent }) => opponent), ...rooms.filter(({ opponent }) => !opponent)];
  const rows = () => [...events.map(eventRow), ...sorted.map(row)];
  const all = rows();
  const { lastEvent } = load();
  const hasResults = lastEvent?.organiser === player.id && !events.some(({ code }) => code === lastEvent.code);
  if (hasResults && all.length < ROWS) all.push(eventLink(lastEvent.id, lastEvent.name, 'Results of your last event'));
  if (all.length <= ROWS) return all;
  const showAll = () => openDialog('Unfinished games', element('div', { class: 'rows' }, ...rows()));
  return [...all.slice(0, ROWS - 1), button(`All ${all.length} unfinished games`, showAll)];
}

/** @param {OwnEvent} event */
function eventRow({ code, name, is_organiser: isOrganiser }) {
  return eventLink(code, name, facts(spaced(code), isOrganiser ? 'You run this event' : 'You are in this event'));
}

/** @param {string} codeOrId @param {string} name @param {string} detail */
function eventLink(codeOrId, name, detail) {
  const open = button('', () => navigate(`e/${codeOrId}`), 'row');
  open.append(element('span', {}, element('strong', { dir: 'auto' }, name), element('small', {}, detail)));
  return open;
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
