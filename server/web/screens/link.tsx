// Using a key, or a code from another device. It follows the `#`, which a browser never sends to the server.
import { amendHistory, redirect } from '../app/address';
import { Model, useModel } from '../app/model';
import { KEY_LENGTH, WhoseDevice } from '../people/key-form';
import { identity, nameOf, newPerson, owner, personWithId, remember } from '../people/people';
import { hasRecord } from '../people/record';
import { dropSuggestion } from '../people/suggestion';
import { playAs } from '../people/switching';
import { exchange } from '../session/exchange';
import type { Welcome } from '../session/protocol';
import { type Refusal, explain, failureIn } from '../session/refusals';
import { t } from '../text/catalogue';
import { inFours, sentences } from '../text/format';
import { Button } from '../ui/button';
import { Problem } from '../ui/form';
import { JoinForm } from '../ui/join-form';
import { Notice } from '../ui/notice';

class Linking extends Model<Linking> {
  /** A chat app may have added punctuation to it. */
  readonly code = location.hash.replace(/%[\da-f]{2}/gi, '').replace(/[^a-z\d]/gi, '');
  /** Who played here before, if anyone did. */
  readonly formerName = identity(owner()).id && nameOf(owner());
  readonly failure?: Refusal;
  readonly linked?: { name: string; isFormerWorthReturningTo: boolean };

  constructor(readonly signal: AbortSignal) {
    super();
    // Whoever reads this browser's history later must not find a code that still works.
    amendHistory({}, 'link');
  }

  /** Leaving the screen meanwhile leaves the device unlinked. */
  async redeem(): Promise<void> {
    const reply = await exchange({ type: 'hello', protocol: 1, link_code: this.code });
    if (reply.type === 'welcome' && !this.signal.aborted) await this.adopt(reply);
    else this.update({ failure: failureIn(reply) });
  }

  private async adopt({ token, player }: Welcome): Promise<void> {
    const former = owner();
    const who = personWithId(player.id) ?? newPerson();
    remember(who, { token, ...player });
    playAs(who);
    dropSuggestion();
    const isFormerWorthReturningTo = Boolean(this.formerName) && who !== former && (await hasRecord(former));
    this.update({ linked: { name: player.name, isFormerWorthReturningTo } });
  }
}

export function LinkScreen() {
  const linking = useModel((signal) => new Linking(signal));
  const { code, formerName, failure, linked } = linking;
  if (code.length === KEY_LENGTH)
    return (
      <Notice title={t('sign-in-with-key')} text={t('whose-device')}>
        <WhoseDevice
          typed={() => code}
          signal={linking.signal}
          onSignedIn={() => redirect('./')}
          retry={<JoinForm typed={inFours(code)} verb={t('next')} />}
        />
      </Notice>
    );
  if (linked) {
    const wayBack = linked.isFormerWorthReturningTo && t('way-back-to', { name: formerName });
    return <Notice title={t('here-too', { name: linked.name })} text={sentences(t('here-too-detail'), wayBack)} />;
  }
  if (!code || failure?.error === 'bad_link_code') {
    return (
      <Notice
        title={code ? t('code-does-not-work') : t('link-this-device')}
        text={code ? explain(failure) : t('where-to-get-a-code')}
      >
        <JoinForm verb={t('next')} />
      </Notice>
    );
  }
  return (
    <Notice
      title={t('link-question')}
      text={sentences(t('link-warning'), formerName && t('former-record-stays', { name: formerName }))}
    >
      <Button look="primary" onPress={() => linking.redeem()}>
        {t('link-this-device')}
      </Button>
      <Problem text={explain(failure)} />
    </Notice>
  );
}
