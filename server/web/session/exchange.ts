// A connection for one exchange, which is never repeated by itself and changes nothing that the browser has stored.
import { ROOT } from '../app/address';
import { converse } from './converse';
import type { Reply, Request } from './outbox';
import { GAVE_UP, GIVE_UP_MS } from './refusals';

/** Resolves to the last answer, or to the first refusal. */
export async function exchange(...requests: Request[]): Promise<Reply> {
  return (await converse(ROOT.href, requests, GIVE_UP_MS)) ?? GAVE_UP;
}
