// The dialog that makes a group.
import { navigate } from '../app/address';
import { type Outbox, newKey } from '../session/outbox';
import { type Outcome, failureIn } from '../session/refusals';
import { t } from '../text/catalogue';
import { Dialog, openDialog } from '../ui/dialog';
import { OneFieldForm } from '../ui/form';

export function openGroupCreation(outbox: Outbox): void {
  // One key serves every try, so that pressing again after a lost answer makes no second group.
  const key = newKey();

  async function create(name: string): Outcome {
    const reply = await outbox.request({ type: 'create_group', name, key });
    if (reply.type === 'group_joined') navigate(`c/${reply.code}`, { isNewGroup: true });
    return failureIn(reply);
  }

  openDialog((dialog) => (
    <Dialog title={t('make-a-group')}>
      <p class="aside">{t('group-intro')}</p>
      <OneFieldForm
        label={t('group-name')}
        verb={t('create-group')}
        field={{ placeholder: t('group-name-example'), dir: 'auto', autofocus: true }}
        onSubmit={(name) => dialog.send(outbox, () => create(name.trim()))}
      />
    </Dialog>
  ));
}
