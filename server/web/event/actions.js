// What a player and the organiser can do between games.
import { ROOT } from '../address.js';
import { publicLink } from '../net/server-info.js';
import { element, setText } from '../ui/dom.js';
import { share } from '../ui/share.js';
import { askName, confirmEnd, confirmGoingOn, openRemoval } from './dialogs.js';
/** @import { EventState } from '../net/protocol.js' */
/** @import { Action } from '../room/action-bar.js' */
/** @import { EventScreen } from './screen.js' */

/** @typedef {Action | false | null | undefined} Perhaps */

/** The most useful first. @param {EventScreen} screen @param {EventState} event @returns {Action[]} */
export function actionsIn(screen, event) {
  const { isOrganiser } = screen.following;
  const all = [...(isOrganiser ? forOrganiser(screen, event) : []), ...forPlayer(screen, event)];
  return all.flatMap((action) => action || []);
}

/** Both go by the event's id, which outlasts its code. @param {EventState} event @param {Node} feedback */
export function resultActions({ id }, feedback) {
  // Excel expects semicolons wherever a comma is the decimal sign.
  const query = (1.5).toLocaleString().includes(',') ? '?separator=%3B' : '';
  const csv = element('a', { href: new URL(`api/events/${id}/standings.csv${query}`, ROOT).href, download: '' });
  return [
    { label: 'Download CSV', style: '', run: () => csv.click() },
    { label: 'Share results', style: '', run: async () => setText(feedback, await share(publicLink(`e/${id}`))) },
  ];
}

/** @param {EventScreen} screen @param {EventState} event @returns {Perhaps[]} */
function forOrganiser(screen, event) {
  const { status, held, entry_open: isOpen, entrants, format, round, rounds_asked: rounds, ends_in_ms: msLeft } = event;
  const { following } = screen;
  /** @type {(action: Parameters<typeof following.manage>[0]) => () => unknown} */
  const manage = (action) => () => screen.perform(following.manage(action));
  const takesNewcomers = status === 'open' || Boolean(msLeft) || (format === 'swiss' && round !== rounds);
  return [
    status === 'open' && { label: 'Start', style: 'primary', run: manage('start') },
    held === 'organiser' && { label: 'Continue', style: 'primary', run: manage('continue') },
    held === 'absence' && { label: 'Continue', run: () => confirmGoingOn(following, format, screen.missing) },
    status === 'running' && held !== 'organiser' && { label: 'Hold', run: manage('hold') },
    isOpen && { label: 'Close entry', run: manage('close_entry') },
    !isOpen && takesNewcomers && { label: 'Open entry', run: manage('open_entry') },
    entrants > 0 && { label: 'Remove a player', run: () => screen.perform(openRemoval(following)) },
    { label: 'End', run: () => confirmEnd(following) },
  ];
}

/** @param {EventScreen} screen @param {EventState} event @returns {Perhaps[]} */
function forPlayer(screen, { me, entry_open: isOpen }) {
  const { following } = screen;
  const run = () => screen.enter();
  if (!me)
    return [isOpen && (following.isOrganiser ? { label: 'Play too', run } : { label: 'Enter', style: 'primary', run })];
  if (me.status === 'out') return [];
  return [
    me.room ? { label: 'Play here', style: 'primary', run: () => screen.playHere() } : undefined,
    me.paused
      ? { label: 'Resume', style: 'primary', run: () => screen.perform(following.enter()) }
      : { label: following.isOrganiser ? 'Pause me' : 'Pause', run: () => screen.perform(following.pause()) },
    !following.isOrganiser && { label: 'Change name', run: () => askName(screen, 'Save', async () => undefined) },
  ];
}
