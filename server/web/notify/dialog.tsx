// Turning notifications on and off. The browser is asked for its permission only at a press in here.
import { useState } from 'preact/hooks';
import { nameOf } from '../people/people';
import type { Connection } from '../session/connection';
import { type Outcome, refusal } from '../session/refusals';
import { t } from '../text/catalogue';
import { useAnnouncement } from '../ui/attention';
import { Button } from '../ui/button';
import { CancelButton, Dialog, openDialog } from '../ui/dialog';
import { Problem, useProblem } from '../ui/form';
import { isApplesTab, prepareHomeScreen } from './home-screen';
import { isNotified } from './offer';
import { canPush, turnOff, turnOn } from './subscription';

export function openNotifyDialog(connection: Connection): void {
  openDialog(() => (
    <Dialog title={t('notifications')}>
      <NotifySwitch connection={connection} />
      {isNotified(connection.who) && (
        <>
          <p class="aside">{t('notify-how-to-stop')}</p>
          <CancelButton label={t('done')} look="primary" />
        </>
      )}
    </Dialog>
  ));
}

/** What would make notifications work, if they can't. */
function obstacle(): string | undefined {
  if (!isSecureContext) return t('notify-needs-https');
  if (!canPush()) return isApplesTab() ? t('notify-needs-home-screen') : t('notify-needs-browser');
  return Notification.permission === 'denied' ? t('notify-blocked') : undefined;
}

export function NotifySwitch({ connection }: { connection: Connection }) {
  const [problem, report] = useProblem();
  const [hasChanged, setChanged] = useState(false);
  const { who } = connection;
  const name = nameOf(who);
  const isOn = isNotified(who);
  const blocked = obstacle();
  const text = blocked ?? (isOn ? t('notify-is-on', { name }) : t('notify-is-off', { name }));
  useAnnouncement(hasChanged && text);

  async function start(): Outcome {
    // Safari asks only if this is the first thing that the press does.
    const permission = await Notification.requestPermission();
    setChanged(true);
    if (permission === 'denied') return;
    if (permission !== 'granted') return refusal('not_notified', t('notify-unanswered'));
    const failure = await turnOn(who).catch(() => refusal('not_notified', t('notify-failed')));
    connection.refresh();
    return failure;
  }

  async function stop(): Promise<undefined> {
    setChanged(true);
    await turnOff(who).catch(() => {});
    connection.refresh();
  }

  return (
    <>
      <p class="aside">{text}</p>
      {!blocked && (
        <Button look={isOn ? '' : 'primary'} onPress={() => report(isOn ? stop() : start())}>
          {isOn ? t('notify-stop') : t('notify-start')}
        </Button>
      )}
      {isSecureContext && !canPush() && isApplesTab() && (
        <Button look="primary" onPress={() => report(prepareHomeScreen(connection))}>
          {t('home-screen-prepare')}
        </Button>
      )}
      <Problem text={problem} />
    </>
  );
}
