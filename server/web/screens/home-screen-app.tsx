// The address that an iPhone's Home Screen keeps. In Safari it says how to add it. The app starts here every time, and
// the first time uses the link code after the `#` to become the same player.
import { redirect } from '../app/address';
import { Model, useModel } from '../app/model';
import { isInstalled } from '../notify/home-screen';
import { everyone, owner, remember } from '../people/people';
import { exchange } from '../session/exchange';
import { type Refusal, explain, failureIn } from '../session/refusals';
import { NotifyButton } from '../notify/offer';
import { Connection } from '../session/connection';
import { t } from '../text/catalogue';
import { spaced } from '../text/format';
import { Button } from '../ui/button';
import { JoinForm } from '../ui/join-form';
import { Loading, Notice } from '../ui/notice';

class Arrival extends Model<Arrival> {
  readonly failure?: Refusal;
  /** Set once the player has been carried across. */
  readonly carried?: { name: string; connection: Connection };

  constructor(
    private code: string,
    private signal: AbortSignal,
  ) {
    super();
    // The screen can't be changed while it is being drawn.
    if (everyone().length) queueMicrotask(() => redirect('./'));
    else this.redeem();
  }

  async redeem(): Promise<void> {
    const reply = await exchange({ type: 'hello', protocol: 1, link_code: this.code });
    if (reply.type !== 'welcome' || this.signal.aborted) return this.update({ failure: failureIn(reply) });
    remember(owner(), { token: reply.token, ...reply.player });
    this.update({ carried: { name: reply.player.name, connection: new Connection(owner(), this.signal) } });
  }
}

export function HomeScreenApp() {
  const code = location.hash.slice(1);
  if (isInstalled()) return <FirstStart code={code} />;
  return (
    <Notice title={t('home-screen-title')} text={t('home-screen-steps')}>
      {code && <p class="aside">{t('home-screen-code', { code: spaced(code).replace(' ', '\u00a0') })}</p>}
    </Notice>
  );
}

function FirstStart({ code }: { code: string }) {
  const arrival = useModel((signal) => new Arrival(code, signal));
  const { carried, failure } = arrival;
  if (carried)
    return (
      <Notice title={t('here-too', { name: carried.name })} text={t('here-too-detail')}>
        <NotifyButton look="primary" connection={carried.connection} />
      </Notice>
    );
  if (!failure) return <Loading />;
  if (failure.error === 'bad_link_code')
    return (
      <Notice title={t('home-screen-expired-title')} text={t('home-screen-expired')}>
        <JoinForm verb={t('next')} />
      </Notice>
    );
  return (
    <Notice title={t('home-screen-expired-title')} text={explain(failure)}>
      <Button look="primary" onPress={() => arrival.redeem()}>
        {t('link-this-device')}
      </Button>
    </Notice>
  );
}
