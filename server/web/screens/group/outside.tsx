// What a group's link shows to someone who isn't in it. It says nothing of the group, not even its name.
import { redirect } from '../../app/address';
import { isDefaultName } from '../../people/default-names';
import { openKeyForm } from '../../people/key-form';
import { openNameDialog } from '../../people/name-dialog';
import { nameOf, owner } from '../../people/people';
import { playAs } from '../../people/switching';
import { WhoAmI } from '../../people/who-am-i';
import { t } from '../../text/catalogue';
import { spaced } from '../../text/format';
import { Button } from '../../ui/button';
import { Problem, useProblem } from '../../ui/form';
import { Notice } from '../../ui/notice';
import type { GroupVisit } from './model';

export function Outside({ visit }: { visit: GroupVisit }) {
  const [problem, report] = useProblem();
  const { code, outbox } = visit;
  const name = nameOf(owner());
  const showAfresh = () => redirect(`c/${code}`);
  if (visit.page) return <Notice title={t('no-longer-in-group')} text={t('no-longer-in-group-detail')} />;

  // A name that the page made up would tell the group nothing.
  const askForName = () =>
    openNameDialog({
      who: owner(),
      outbox,
      intro: t('name-in-group'),
      verb: t('join'),
      afterRename: () => visit.join(),
      handOver: async (person) => {
        playAs(person);
        showAfresh();
        return undefined;
      },
    });

  return (
    <Notice title={t('join-group-title', { code: spaced(code).replace(' ', '\u00a0') })} text={t('join-group-detail')}>
      <Button look="primary" onPress={isDefaultName(name) ? askForName : () => report(visit.join())}>
        {isDefaultName(name) ? t('join') : t('join-as', { name })}
      </Button>
      <Problem text={problem} />
      <Button onPress={() => openKeyForm(showAfresh)}>{t('have-a-card')}</Button>
      {!isDefaultName(name) && <WhoAmI onChange={showAfresh} />}
    </Notice>
  );
}
