// Taking the device's owner off it, while their record stays on the server.
import { lastRoom, redirect } from '../app/address';
import { pause } from '../app/model';
import { endVisit, isVisit } from '../app/storage';
import { isServerUp } from '../session/api';
import { exchange } from '../session/exchange';
import type { Welcome } from '../session/protocol';
import { GAVE_UP, GIVE_UP_MS, failureIn, isTemporary } from '../session/refusals';
import { t } from '../text/catalogue';
import { sentences } from '../text/format';
import { Button } from '../ui/button';
import { CancelButton, openMessage } from '../ui/dialog';
import { type Who, everyone, forget, identity, makeOwner, nameOf, newPerson, owner } from './people';
import { freshWelcome } from './record';

const RETRY_MS = 2000;

/** The signal is that of the dialog or screen that asked. Nothing opens if it goes while the server is being asked. */
export async function askToSignOut(signal: AbortSignal): Promise<void> {
  const who = owner();
  const welcome = await freshWelcome(who);
  if (signal.aborted) return;
  const name = nameOf(who);
  openMessage(
    t('sign-out-question', { name }),
    sentences(wayBack(name, welcome), t('sign-out-keeps-nothing')),
    <>
      <Button look="danger" onPress={() => signOut(who)}>
        {t('sign-out-yes')}
      </Button>
      <CancelButton />
    </>,
  );
}

function wayBack(name: string, welcome: Welcome | undefined): string {
  if (welcome ? welcome.has_key : isVisit()) return t('sign-out-has-key', { name });
  if (!welcome) return t('sign-out-unknown-devices', { name });
  if (welcome.other_devices) return t('sign-out-other-devices', { name, count: welcome.other_devices });
  const organised = welcome.events.find((event) => event.is_organiser);
  const group = welcome.groups.find((each) => each.is_organiser);
  return sentences(
    t('sign-out-only-device', { name }),
    organised && t('sign-out-strands-event', { event: organised.name }),
    group && t('sign-out-strands-group', { group: group.name }),
    t('sign-out-advice'),
  );
}

/** The browser forgets first, so that it keeps nothing even if the server never hears. */
function signOut(who: Who): void {
  const name = nameOf(who);
  if (isVisit()) closeVisit();
  else {
    revoke(identity(who).token);
    // The next person starts as a newcomer, and not as someone else who is kept here.
    makeOwner(newPerson());
    forget(who);
  }
  lastRoom.entry = undefined;
  redirect('./');
  openMessage(t('sign-out-done-title'), t('sign-out-done', { name }));
}

/** Ends the visit that is under way, if one is, with all that was kept during it. */
export function closeVisit(): void {
  if (!isVisit()) return;
  for (const who of everyone()) revoke(identity(who).token);
  endVisit();
}

/** Tells the server to stop the token, and keeps trying while the page is open. */
async function revoke(token: string | undefined): Promise<void> {
  for (; token; await pause(RETRY_MS)) {
    if (!(await isServerUp(GIVE_UP_MS))) continue;
    const failure = failureIn(await exchange({ type: 'hello', protocol: 1, token }, { type: 'sign_out' }));
    if (!failure || (failure !== GAVE_UP && !isTemporary(failure))) return;
  }
}
