// Opening a room, and going to it.
import { type Entry, navigate } from '../app/address';
import type { Who } from '../people/people';
import type { Answer } from './api';
import type { Connection } from './connection';
import { newKey } from './outbox';
import type { RoomOptions, State } from './protocol';
import { CANCELLED, type Outcome, failureIn, isRefusal } from './refusals';

/** The connection's player takes seat X, and `partner` is someone on this device for seat O. */
export async function requestRoom(
  { outbox, who }: Connection,
  options: RoomOptions,
  partner?: Who,
): Promise<Answer<Entry>> {
  const key = newKey();
  const reply = await outbox.request({ type: 'create', ...options, key });
  if (reply.type !== 'joined') return failureIn(reply) ?? CANCELLED;
  return { code: reply.code, seat: 'x', who, partner, key };
}

export const goToRoom = (entry: Entry): void => navigate(`r/${entry.code}`, entry);

export async function createRoom(connection: Connection, options: RoomOptions, partner?: Who): Outcome {
  const entry = await requestRoom(connection, options, partner);
  if (isRefusal(entry)) return entry;
  goToRoom(entry);
}

/** The options for another room with this one's game, opening and clock. */
export function optionsLike({ variant, opening, clock }: State): RoomOptions {
  return {
    variant,
    opening,
    clock: clock && { initial_ms: clock.initial_ms, increment_ms: clock.increment_ms, per_move_ms: clock.per_move_ms },
  };
}
