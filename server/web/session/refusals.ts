// Why something didn't happen. The page's own failures have the shape of the server's errors.
import { ROOT } from '../app/address';
import { t } from '../text/catalogue';

export interface Refusal {
  type: 'error';
  error: string;
  message: string;
  /** Which of several reasons lies behind the error. */
  cause?: string | null;
}

/** What a request resolves to: its failure, if it had one. */
export type Outcome = Promise<Refusal | undefined>;

/** How long a request is tried for, before the player is told that it failed. */
export const GIVE_UP_MS = 30_000;

export const refusal = (error: string, message = ''): Refusal => ({ type: 'error', error, message });

export const OFFLINE = refusal('offline');
export const GAVE_UP = refusal('gave_up');
/** The player called the request off, or left its screen, so there is nothing to tell them. */
export const CANCELLED = refusal('cancelled');
/** The game moved on before the request arrived. The newer state says what happened. */
export const STALE = refusal('stale');

export function isRefusal(answer: unknown): answer is Refusal {
  return typeof answer === 'object' && answer !== null && 'error' in answer;
}

export const failureIn = (answer: unknown): Refusal | undefined => (isRefusal(answer) ? answer : undefined);

/** Whether asking again later may work. */
export function isTemporary({ error }: Refusal): boolean {
  return ['offline', 'unavailable', 'server_full', 'rate_limited'].includes(error);
}

let sentenceForCause: ((cause: string) => string) | undefined;

/** Those sentences come with the parts that are loaded later. Until then, the server's own are shown. */
export function wordCausesWith(sentenceFor: (cause: string) => string): void {
  sentenceForCause = sentenceFor;
}

/** The sentence for a failure. It is empty if there is none, or nothing to tell. */
export function explain(failure: Refusal | undefined): string {
  if (failure === OFFLINE) return t('offline', { host: ROOT.host });
  if (failure === GAVE_UP) return t('gave-up', { host: ROOT.host });
  if (!failure || failure.error === 'stale') return '';
  return (failure.cause && sentenceForCause?.(failure.cause)) || failure.message;
}
