// The group's members, and what can be done with one.
import { useState } from 'preact/hooks';
import { chosen } from '../../games/choice';
import { gameName, variants } from '../../games/variants';
import { NameForm } from '../../people/name-form';
import type { GroupPage, Member } from '../../session/protocol';
import type { Outcome } from '../../session/refusals';
import { language, t } from '../../text/catalogue';
import { timeControl } from '../../text/format';
import { Button } from '../../ui/button';
import { confirmRequest } from '../../ui/confirm';
import { Dialog, type DialogHandle, openDialog } from '../../ui/dialog';
import { Menu } from '../../ui/fields';
import { Problem, useProblem } from '../../ui/form';
import { useGuard } from '../../ui/guard';
import type { GroupVisit } from './model';

/** A large class fits, and a whole school waits to be asked for. */
const SHOWN_AT_FIRST = 40;

export function Members({ visit, page }: { visit: GroupVisit; page: GroupPage }) {
  const [showsAll, setShowsAll] = useState(false);
  const order = new Intl.Collator(language, { numeric: true });
  const members = [...page.members].sort((one, another) => order.compare(one.name, another.name));
  const chips = useGuard<HTMLDivElement>(members.length);
  const open = (member: Member) =>
    void openDialog((dialog) => <MemberDialog dialog={dialog} visit={visit} member={member} />);
  if (!members.length) return null;
  return (
    <section class="card members">
      <h2>{t('members')}</h2>
      <p class="aside">{t('members-advice', { isOrganiser: visit.isOrganiser })}</p>
      <div class="chips" ref={chips}>
        {members.slice(0, showsAll ? Infinity : SHOWN_AT_FIRST).map((member) =>
          member.id === visit.ownId ? (
            <bdi key={member.id} class="button" aria-current>
              {member.name}
            </bdi>
          ) : (
            <Button key={member.id} dir="auto" onPress={() => open(member)}>
              {member.name}
            </Button>
          ),
        )}
      </div>
      {!showsAll && members.length > SHOWN_AT_FIRST && (
        <Button look="link" onPress={() => setShowsAll(true)}>
          {t('show-all-members', { count: members.length })}
        </Button>
      )}
    </section>
  );
}

function MemberDialog({ dialog, visit, member }: { dialog: DialogHandle; visit: GroupVisit; member: Member }) {
  const { id: player, name, is_made: isMade } = member;
  const { isOrganiser, outbox } = visit;
  const [variant, setVariant] = useState(chosen().variant);
  const [problem, report] = useProblem();
  const send = (request: () => Outcome) => report(dialog.send(outbox, request));

  const askToRemove = () =>
    confirmRequest({
      title: t('remove-question', { name }),
      cost: t('remove-member-cost', { isMade }),
      yes: t('remove-yes'),
      outbox,
      request: () => visit.manage({ action: 'remove', player }),
    });
  const askForName = () =>
    void openDialog((naming) => (
      <Dialog title={t('rename-title', { name })}>
        <NameForm
          verb={t('save')}
          initial={name}
          onSubmit={(name) => naming.send(outbox, () => visit.manage({ action: 'rename', player, name }))}
        />
      </Dialog>
    ));

  return (
    <Dialog title={name}>
      {isOrganiser && isMade && (
        <section>
          <Button look="primary" onPress={() => send(() => visit.manage({ action: 'new_key', player }))}>
            {t('replace-card')}
          </Button>
          <p class="aside">{t('replace-card-detail', { name })}</p>
        </section>
      )}
      {isOrganiser && (
        <div class={isMade ? 'pairs' : 'stack'}>
          {isMade && <Button onPress={askForName}>{t('rename')}</Button>}
          <Button look="danger" onPress={askToRemove}>
            {t('remove-member')}
          </Button>
        </div>
      )}
      <div class="joined challenge">
        <Menu
          label={t('game')}
          value={variant}
          onChange={setVariant}
          choices={variants().map(({ id }) => [id, gameName(id)])}
        />
        <Button look={isOrganiser ? '' : 'primary'} onPress={() => send(() => visit.challenge(member, variant))}>
          {t('challenge')}
        </Button>
      </div>
      {chosen().clock && <p class="aside">{timeControl(chosen().clock)}</p>}
      <Problem text={problem} />
    </Dialog>
  );
}
