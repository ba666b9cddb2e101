// The part of notifications that comes with the page: the offer, and loading the rest for those who need it.
import { outlastsTab } from '../app/storage';
import { type Who, everyone, identity } from '../people/people';
import type { Connection } from '../session/connection';
import { t } from '../text/catalogue';
import { Button } from '../ui/button';
import { whenLoaded } from '../ui/lazy';

type Upkeep = typeof import('./upkeep');

let upkeep: Promise<Upkeep | undefined> | undefined;

export const isNotified = (who: Who): boolean => Boolean(identity(who).pushedTo);

/** A visit leaves nothing on the device, and so no subscription either. */
export const canBeOffered = (who: Who): boolean => outlastsTab() && !isNotified(who);

/** Runs the action if anyone here is notified, or there is some other need to keep the app's icon up to date. */
export function withUpkeep(action?: (loaded: Upkeep) => unknown, isNeeded?: boolean): void {
  if (isNeeded || everyone().some(isNotified)) upkeep ??= import('./upkeep').catch(() => undefined);
  upkeep?.then((loaded) => loaded && action?.(loaded));
}

export function NotifyButton({ connection, look }: { connection: Connection; look?: string }) {
  const open = async () => (await whenLoaded(import('./dialog')))?.openNotifyDialog(connection);
  return (
    <Button look={look} onPress={open}>
      {t('notify-me')}
    </Button>
  );
}
