// An iPhone notifies only from an app on its Home Screen, which has storage of its own. A link code takes the player there.
import { ROOT } from '../app/address';
import type { Connection } from '../session/connection';
import { type Outcome, failureIn } from '../session/refusals';

/** Only Apple's browsers say whether they are standalone. */
export const isApplesTab = (): boolean => 'standalone' in navigator && navigator.standalone === false;

export const isInstalled = (): boolean =>
  ('standalone' in navigator && navigator.standalone === true) || matchMedia('(display-mode: standalone)').matches;

/**
 * The page is loaded afresh, because the server gives this address a manifest with no `start_url`. The Home Screen then
 * keeps the address itself, with the code.
 */
export async function prepareHomeScreen({ outbox }: Connection): Outcome {
  const reply = await outbox.request({ type: 'link' });
  if (reply.type === 'link_code') location.assign(new URL(`link/home-screen#${reply.code}`, ROOT));
  return failureIn(reply);
}
