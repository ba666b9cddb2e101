// An event by its id, which shows no code and lets nobody in.
import { showBadLink } from '../home/join-form.js';
import { getPatiently } from '../net/api.js';
import { showNotice } from '../ui/screen.js';
import { resultActions } from './actions.js';
import { Details } from './details.js';
import { Overview } from './overview.js';
/** @import { Answer } from '../net/api.js' */
/** @import { EventState } from '../net/protocol.js' */

/** @param {string} id @param {AbortSignal} signal */
export async function showResults(id, signal) {
  /** @type {Answer<EventState>} */
  const event = await getPatiently(`events/${id}`, signal, ({ message }) => showNotice('Loading…', message));
  if (signal.aborted) return;
  if ('error' in event) return showBadLink('No such event', event.message);
  const details = new Details(id, signal, () => overview.draw(event));
  const overview = new Overview(details, false);
  overview.show();
  overview.draw(event);
  overview.drawProgress(event, 0);
  overview.actionBar.draw(resultActions(event, overview.reply));
  details.refresh(event, false);
}
