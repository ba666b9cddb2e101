// Changing who plays on this device.
import { lastRoom } from '../app/address';
import { childOf } from '../app/model';
import { load } from '../app/storage';
import type { Answer } from '../session/api';
import { Connection } from '../session/connection';
import { isDefaultName } from './default-names';
import { type Who, forget, identity, makeOwner, nameOf, newPerson, owner } from './people';
import { hasRecord } from './record';

/** Adds a person to this device, if the server accepts their name. The signal gives the attempt up. */
export async function introduce(name: string, signal: AbortSignal): Promise<Answer<Who>> {
  const who = newPerson();
  const visit = childOf(signal);
  const failure = await new Connection(who, visit.signal).outbox.perform({ type: 'rename', name });
  visit.abort();
  if (failure) forget(who);
  return failure ?? who;
}

/**
 * Makes that person the one who plays online from here. The caller then shows its screen afresh.
 * The former player stays on the device, unless the page made them up and nobody has played as them.
 */
export function playAs(who: Who): void {
  const former = owner();
  if (who === former) return;
  const isAnonymous = isDefaultName(nameOf(former)) && !load().runs;
  makeOwner(who);
  lastRoom.entry = undefined;
  if (isAnonymous) forgetIfUnused(former);
}

async function forgetIfUnused(who: Who): Promise<void> {
  const isUsed = identity(who).token && (await hasRecord(who));
  if (!isUsed && who !== owner() && !load().pair?.includes(who)) forget(who);
}
