// Suggests a key, once, to someone whose record is worth keeping.
import { load, save } from '../app/storage';
import { get } from '../session/api';
import type { Profile } from '../session/protocol';
import { isRefusal } from '../session/refusals';
import { identity, owner } from './people';

const GAMES_WORTH_KEEPING = 3;

/** Called when a game ends, so that Home knows in advance and needn't rearrange itself. */
export async function considerSuggestion(): Promise<void> {
  if (load().linkSuggestion) return;
  const record = await get<Profile>(`players/${identity(owner()).id}`);
  if (isRefusal(record) || load().linkSuggestion) return;
  if (record.wins + record.losses + record.draws >= GAMES_WORTH_KEEPING) save({ linkSuggestion: 'due' });
}

export const dropSuggestion = (): void => save({ linkSuggestion: 'made' });

/** Whether the suggestion is due. It never is again. */
export function takeSuggestion(): boolean {
  const isDue = load().linkSuggestion === 'due';
  if (isDue) dropSuggestion();
  return isDue;
}
