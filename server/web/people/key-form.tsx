// Signing in with a key, for good or for one visit.
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { lastRoom } from '../app/address';
import { beginVisit } from '../app/storage';
import { exchange } from '../session/exchange';
import { parseLink } from '../session/links';
import { CANCELLED, type Outcome, type Refusal, explain, failureIn, isRefusal, refusal } from '../session/refusals';
import { t } from '../text/catalogue';
import { Button } from '../ui/button';
import { Dialog, type DialogHandle, openDialog } from '../ui/dialog';
import { Problem } from '../ui/form';
import { makeOwner, newPerson, personWithId, remember } from './people';
import { closeVisit } from './sign-out';
import { dropSuggestion } from './suggestion';
import { playAs } from './switching';

export const KEY_LENGTH = 12;

/** Nothing on this device changes unless the key works, and the signal hasn't been aborted by then. */
async function signIn(typed: string, isForVisit: boolean, signal: AbortSignal): Outcome {
  const notAKey = { ...refusal('bad_code'), cause: 'key_length' };
  const link = await parseLink(typed);
  if (isRefusal(link)) return link.error === 'bad_code' && link.cause !== 'key_character' ? notAKey : link;
  if (link.kind !== 'link_code') return notAKey;
  const reply = await exchange({ type: 'hello', protocol: 1, link_code: link.id });
  if (reply.type !== 'welcome' || signal.aborted) return failureIn(reply) ?? CANCELLED;

  closeVisit();
  if (isForVisit) beginVisit();
  const who = personWithId(reply.player.id) ?? newPerson();
  remember(who, { token: reply.token, ...reply.player });
  if (isForVisit) makeOwner(who);
  else playAs(who);
  lastRoom.entry = undefined;
  dropSuggestion();
}

interface Props {
  typed: () => string;
  signal: AbortSignal;
  /** It should show a screen afresh, since connections belong to a person. */
  onSignedIn: () => void;
  /** Takes the place of the choices once the key has turned out to be wrong. */
  retry?: ComponentChildren;
}

/** Either answer signs in, so the question costs no tap of its own. */
export function WhoseDevice({ typed, signal, onSignedIn, retry }: Props) {
  const [failure, setFailure] = useState<Refusal>();
  const isAsking = useRef(false);

  async function choose(isForVisit: boolean): Promise<void> {
    if (isAsking.current) return;
    isAsking.current = true;
    setFailure(undefined);
    const outcome = await signIn(typed(), isForVisit, signal);
    isAsking.current = false;
    if (outcome) setFailure(outcome);
    else onSignedIn();
  }

  const isWrong = failure?.error === 'bad_link_code' || failure?.error === 'bad_code';
  return (
    <>
      <Problem text={explain(failure)} />
      {(isWrong && retry) || (
        <>
          <Button look="primary" onPress={() => choose(true)}>
            {t('only-this-visit')}
          </Button>
          <p class="aside">{t('only-this-visit-detail')}</p>
          <Button onPress={() => choose(false)}>{t('my-device')}</Button>
          <p class="aside">{t('my-device-detail')}</p>
        </>
      )}
    </>
  );
}

export function openKeyForm(onSignedIn: () => void): void {
  openDialog((dialog) => <KeyForm dialog={dialog} onSignedIn={onSignedIn} />);
}

function KeyForm({ dialog, onSignedIn }: { dialog: DialogHandle; onSignedIn: () => void }) {
  const field = useRef<HTMLInputElement>(null);
  function offerChoices(event: SubmitEvent): void {
    event.preventDefault();
    field.current!.form!.querySelector('button')?.focus();
  }
  return (
    <Dialog title={t('sign-in-with-key')}>
      <form class="stack" onSubmit={offerChoices}>
        <label class="field">
          <small>{t('key-field-advice')}</small>
          <input
            ref={field}
            aria-label={t('key')}
            dir="ltr"
            autofocus
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </label>
        <WhoseDevice typed={() => field.current!.value} signal={dialog.signal} onSignedIn={onSignedIn} />
      </form>
    </Dialog>
  );
}
