// A finished game as a file, for other programs.
import { ROOT } from '../address.js';
import { GAVE_UP, GIVE_UP_MS } from '../net/refusals.js';
import { button } from '../ui/controls.js';
import { closingOf, openDialog } from '../ui/dialog.js';
import { element, setText } from '../ui/dom.js';

const FORMATS = { sgf: 'SGF', psq: 'Piskvork (.psq)', list: 'List of moves' };

/** @param {string} id The game's. */
export function openDownloads(id) {
  const problem = element('p', { class: 'problem', role: 'status' });
  const choices = Object.entries(FORMATS).map(([format, label]) =>
    button(label, async () => {
      const failure = await download(id, format, closingOf(dialog)).catch(() => GAVE_UP);
      setText(problem, failure?.message ?? '');
      if (!failure) dialog.close();
    }),
  );
  const dialog = openDialog('Download', element('div', { class: 'rows' }, ...choices), problem);
}

/**
 * It is fetched first, because a plain link would save the refusal of a format that can't hold the game.
 * @param {string} id @param {string} format @param {AbortSignal} signal Calls it off.
 * @returns {Promise<{message: string} | undefined>} The failure, if any.
 */
async function download(id, format, signal) {
  const timeout = new AbortController();
  signal.addEventListener('abort', () => timeout.abort());
  setTimeout(() => timeout.abort(), GIVE_UP_MS);
  const response = await fetch(new URL(`api/games/${id}/record?format=${format}`, ROOT), { signal: timeout.signal });
  if (!response.ok) return response.json();
  const name = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? '';
  // As plain text, some phones would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([await response.blob()], { type: 'application/octet-stream' }));
  // Outside the document, so that the page doesn't take the click for a move between screens.
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), GIVE_UP_MS);
  return undefined;
}
