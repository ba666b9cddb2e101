// What a code that is no room's leads to.
import { identity, owner } from '../people/people';
import { exchange } from './exchange';
import { failureIn } from './refusals';

/** Only the WebSocket tells an outsider that a code is a group's. Following an event for a moment enters nobody. */
export async function kindOfCode(code: string): Promise<'event' | 'group' | undefined> {
  const { token } = identity(owner());
  const failure = failureIn(
    await exchange({ type: 'hello', protocol: 1, token }, { type: 'join_event', code, play: false }),
  );
  if (!failure) return 'event';
  return failure.error === 'code_is_group' ? 'group' : undefined;
}
