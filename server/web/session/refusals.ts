// Why something didn't happen. The page's own failures have the shape of the server's errors.
import { ROOT } from '../app/address';
import { noteChange } from '../app/model';
import { t } from '../text/catalogue';
import { loadSentences } from '../text/languages';

export interface Refusal {
  type: 'error';
  error: string;
  /** The server's own account, in English. */
  message?: string;
  /** The page's own failures come with their words. */
  sentence?: string;
  /** Which of several reasons lies behind the error. */
  cause?: string | null;
  /** The values that its sentence names. */
  details?: Record<string, string | number | undefined>;
}

/** What a request resolves to: its failure, if it had one. */
export type Outcome = Promise<Refusal | undefined>;

/** How long a request is tried for, before the player is told that it failed. */
export const GIVE_UP_MS = 30_000;

export const refusal = (error: string, sentence = ''): Refusal => ({ type: 'error', error, sentence });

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

let sentenceFor: ((failure: Refusal) => string) | undefined;
let wording: Promise<void> | undefined;

/** The sentences for the server's refusals are many, and most games need none, so they are loaded when one is wanted. */
export function loadWording(): Promise<void> {
  wording ??= Promise.all([import('./wording'), loadSentences('more')])
    .then(
      ([loaded]) => (sentenceFor = loaded.sentenceFor),
      () => (sentenceFor = () => t('refused')),
    )
    .then(noteChange);
  return wording;
}

/** The sentence for a failure. It is empty if there is nothing to tell, or until it has loaded and the page redraws. */
export function explain(failure: Refusal | undefined): string {
  if (failure === OFFLINE) return t('offline', { host: ROOT.host });
  if (failure === GAVE_UP) return t('gave-up', { host: ROOT.host });
  if (!failure || failure.error === 'stale') return '';
  if (failure.sentence !== undefined && !failure.cause) return failure.sentence;
  loadWording();
  return sentenceFor?.(failure) ?? '';
}

/** As `explain`, for a sentence that is kept rather than drawn afresh. */
export async function explainOnceLoaded(failure: Refusal | undefined): Promise<string> {
  if (failure && !explain(failure)) await wording;
  return explain(failure);
}
