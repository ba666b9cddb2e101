// Being one player on several devices, and ceasing to be one.
import type { ComponentChildren } from 'preact';
import { navigate } from '../../app/address';
import { useModel } from '../../app/model';
import { outlastsTab } from '../../app/storage';
import { NotifySwitch } from '../../notify/dialog';
import { openKeepRecord } from '../../people/keep-record';
import { type Who, everyone, nameOf } from '../../people/people';
import { askToSignOut } from '../../people/sign-out';
import { playAs } from '../../people/switching';
import type { Outcome } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { list, sentences } from '../../text/format';
import { Button } from '../../ui/button';
import { confirmRequest } from '../../ui/confirm';
import { openMessage } from '../../ui/dialog';
import { Problem, useProblem } from '../../ui/form';
import { Loading, Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { showLinkCode } from './link-code';
import { Devices } from './model';

function Section({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  return (
    <section class="card">
      <h2>{title}</h2>
      <p class="aside">{text}</p>
      {children}
    </section>
  );
}

export function DevicesScreen() {
  const devices = useModel((signal) => new Devices(signal));
  const [problem, report] = useProblem();
  const { connection } = devices;
  const { welcome, outbox, trouble } = connection;
  const signOut = <Button onPress={() => askToSignOut(devices.signal)}>{t('sign-out-of-device')}</Button>;
  if (devices.isErased) return <Notice title={t('erased')} text={t('erased-detail')} />;
  // Only signing out is offered until the server has answered.
  if (!welcome) return <Loading delay={trouble}>{signOut}</Loading>;

  const { name } = welcome.player;
  const organised = welcome.groups.filter((group) => group.is_organiser).map((group) => group.name);
  const joined = welcome.groups.filter((group) => !group.is_organiser).map((group) => group.name);
  const housemates = everyone().filter((who) => who !== connection.who);

  async function unlink(): Outcome {
    const failure = await outbox.perform({ type: 'unlink' });
    if (!failure) openMessage(t('sign-out-done-title'), t('unlink-done', { name }));
    return failure;
  }

  function switchTo(who: Who): void {
    playAs(who);
    navigate('./');
  }

  const askToUnlink = () =>
    confirmRequest({
      title: t('unlink-question'),
      cost: sentences(t('unlink-cost', { name }), welcome.has_key && t('unlink-voids-key')),
      yes: t('unlink-yes'),
      outbox,
      request: unlink,
    });
  const askToErase = () =>
    confirmRequest({
      title: t('erase-question'),
      cost: sentences(
        t('erase-cost', { name }),
        joined.length && t('erase-leaves-groups', { groups: list(joined) }),
        organised.length && t('erase-deletes-groups', { groups: list(organised) }),
      ),
      yes: t('erase-yes'),
      outbox,
      request: () => devices.erase(),
    });

  return (
    <Page name="devices">
      <h1>{t('devices')}</h1>
      <p>{t('devices-intro', { name })}</p>
      <Section title={t('your-key')} text={t('your-key-detail', { hasKey: welcome.has_key })}>
        <Button look="primary" onPress={() => openKeepRecord({ onIssued: () => connection.refresh() })}>
          {t('keep-my-record')}
        </Button>
      </Section>
      <Section title={t('several-devices')} text={t('several-devices-detail', { count: welcome.other_devices })}>
        <Button onPress={() => report(showLinkCode(connection))}>{t('use-on-another-device')}</Button>
        <Problem text={problem} />
        <a class="button" href="link">
          {t('have-a-code')}
        </a>
        <Button onPress={askToUnlink}>{t('unlink')}</Button>
      </Section>
      {outlastsTab() && (
        <section class="card">
          <h2>{t('notifications')}</h2>
          <NotifySwitch connection={connection} />
        </section>
      )}
      {housemates.length > 0 && (
        <Section title={t('also-on-this-device')} text={t('also-on-this-device-detail')}>
          {housemates.map((who) => (
            <Button key={who} onPress={() => switchTo(who)}>
              {t('play-as', { name: nameOf(who) })}
            </Button>
          ))}
        </Section>
      )}
      <Section title={t('not-your-device')} text={t('not-your-device-detail', { name })}>
        {signOut}
      </Section>
      <Section title={t('your-data')} text={t('your-data-detail')}>
        <Button look="danger" onPress={askToErase}>
          {t('erase')}
        </Button>
      </Section>
    </Page>
  );
}
