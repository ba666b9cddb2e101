// Suggests linking another device, once, to someone whose record is worth keeping.
import { get } from '../net/api.js';
import { load, save } from '../storage.js';
import { element } from '../ui/dom.js';
import { identity, owner } from './people.js';
/** @import { Answer } from '../net/api.js' */
/** @import { Profile } from '../net/protocol.js' */

const GAMES_WORTH_KEEPING = 3;

/** Called when a game ends, so that Home knows in advance and needn't rearrange itself. */
export async function considerSuggestion() {
  if (load().linkSuggestion) return;
  /** @type {Answer<Profile>} */
  const record = await get(`players/${identity(owner()).id}`);
  if ('error' in record || load().linkSuggestion) return;
  if (record.wins + record.losses + record.draws >= GAMES_WORTH_KEEPING) save({ linkSuggestion: 'due' });
}

export const dropSuggestion = () => save({ linkSuggestion: 'made' });

/** The suggestion, if it is due. It never is again. */
export function takeSuggestion() {
  if (load().linkSuggestion !== 'due') return undefined;
  dropSuggestion();
  return element(
    'div',
    { class: 'suggestion' },
    element('p', {}, 'Your record is kept in this browser alone, which may forget it.'),
    element('a', { class: 'button', href: './#devices' }, 'Use on another device'),
  );
}
