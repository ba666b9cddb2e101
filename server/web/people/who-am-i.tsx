// Says who is playing on this device, with "I am someone else" beside it, or "Sign out" during a visit.
import { useState } from 'preact/hooks';
import { useModel } from '../app/model';
import { isVisit } from '../app/storage';
import { t } from '../text/catalogue';
import { Button } from '../ui/button';
import { fetchPart, whenLoaded } from '../ui/lazy';
import { nameOf, owner } from './people';

/** Connections belong to a person, so `onChange` should show the screen afresh, as `redirect` does. */
export function WhoAmI({ onChange }: { onChange: () => void }) {
  // The dialog is fetched at once, so that a player can sign out after the network has gone.
  const [loading] = useState(() => fetchPart(import('./someone-else')));
  const signal = useModel((signal) => signal);
  const name = nameOf(owner());
  async function change(): Promise<void> {
    const dialogs = await whenLoaded(loading);
    return isVisit() ? dialogs?.askToSignOut(signal) : dialogs?.openSomeoneElse(onChange);
  }
  return (
    <div class="who-am-i">
      <a href="./#player=me">
        <span class="avatar" aria-hidden="true">
          {[...name][0]}
        </span>
        <small>{t('playing-as')} </small>
        <bdi>{name}</bdi>
      </a>
      <Button look="link" onPress={change}>
        {isVisit() ? t('sign-out') : t('someone-else')}
      </Button>
    </div>
  );
}
