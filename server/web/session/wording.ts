// The page's own words for the server's refusals.
import { t } from '../text/catalogue';
import { slowCountdown } from '../text/format';
import type { Refusal } from './refusals';

/** A cause that came after this page has no sentence, and falls back to its kind's. */
export function sentenceFor({ error: kind, cause, details = {} }: Refusal): string {
  const { square, after_move: afterMove, count, character, name, wait_ms: waitMs = 0 } = details;
  return (
    t('refusal-cause', { cause, square, count, character, time: slowCountdown(Number(waitMs)) }) ||
    t('refusal-kind', { kind, square, afterMove, name })
  );
}
