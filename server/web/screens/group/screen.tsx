// A group's page: its next event, its ladders, its past events and its members.
import { navigate } from '../../app/address';
import { useModel } from '../../app/model';
import { Picture } from '../../games/picture';
import { gameName } from '../../games/variants';
import { KeySuggestion } from '../../people/key-suggestion';
import { publicLink } from '../../session/links';
import type { Challenge, GroupPage } from '../../session/protocol';
import { explain } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { facts, spaced } from '../../text/format';
import { Button } from '../../ui/button';
import { confirmRequest } from '../../ui/confirm';
import { Problem, useProblem } from '../../ui/form';
import { Loading } from '../../ui/notice';
import { Page } from '../../ui/page';
import { LinkCard } from '../../ui/share';
import { Cards } from './cards';
import { openClassList } from './class-list';
import { NextEvent, PastEvents } from './events';
import { Ladders } from './ladder';
import { Members } from './members';
import { GroupVisit } from './model';
import { Outside } from './outside';
import { sheetOf } from './unprinted';

interface Props {
  visit: GroupVisit;
  page: GroupPage;
}

export function GroupScreen({ code }: { code: string }) {
  const visit = useModel((signal) => new GroupVisit(code, signal));
  const { connection, page } = visit;
  const sheet = sheetOf(code);
  if (connection.welcome && !visit.isInside) return <Outside visit={visit} />;
  if (!page) return <Loading delay={connection.trouble ?? visit.delay} />;
  if (sheet && visit.isOrganiser) return <Cards group={page} sheet={sheet} />;
  return <Overview visit={visit} page={page} />;
}

function Overview({ visit, page }: Props) {
  const { connection, isOrganiser } = visit;
  const { has_key: hasKey, challenges = [] } = connection.welcome ?? {};
  const isEmpty = !page.members.length;
  return (
    <Page name="group" caption={spaced(page.code)}>
      <div class="group-title">
        <h1 dir="auto">{page.name}</h1>
        <p class="aside">{facts(t('run-by', page.organiser), t('member-count', { count: page.members.length }))}</p>
        <Problem text={explain(connection.trouble ?? visit.delay)} />
      </div>
      {!hasKey && (isOrganiser || visit.suggestsKey) && (
        <KeySuggestion
          text={isOrganiser ? t('organiser-needs-key') : t('key-suggestion')}
          onIssued={() => connection.refresh()}
        />
      )}
      <div class={isEmpty ? 'column later' : 'column'}>
        {challenges.map((challenge) => (
          <ChallengeRow key={challenge.code} challenge={challenge} />
        ))}
        <NextEvent visit={visit} page={page} />
        <Ladders page={page} ownId={visit.ownId} />
      </div>
      <div class="column">
        <PastEvents visit={visit} />
        <Members visit={visit} page={page} />
        {isOrganiser && <WaysIn visit={visit} page={page} />}
      </div>
      <Upkeep visit={visit} page={page} />
    </Page>
  );
}

function ChallengeRow({ challenge: { code, from, variant } }: { challenge: Challenge }) {
  return (
    <Button look="row" data-calling onPress={() => navigate(`r/${code}`)}>
      <Picture game={variant} />
      <span>
        <strong>{t('challenges-you', from)}</strong>
        <small>{gameName(variant)}</small>
      </span>
    </Button>
  );
}

function WaysIn({ visit, page: { code, entry_open: isOpen, members } }: Props) {
  const [problem, report] = useProblem();
  return (
    <section class="card ways-in">
      <h2>{t('add-members')}</h2>
      <p class="aside">{isOpen ? t('add-members-detail') : t('add-members-closed')}</p>
      <Button look={members.length ? '' : 'primary'} onPress={() => openClassList(visit)}>
        {t('paste-class-list')}
      </Button>
      {isOpen && <LinkCard kind={t('group-code')} code={code} link={publicLink(`c/${code}`)} />}
      <Button onPress={() => report(visit.manage({ action: isOpen ? 'close_entry' : 'open_entry' }))}>
        {isOpen ? t('close-entry') : t('open-entry')}
      </Button>
      <Problem text={problem} />
    </section>
  );
}

function Upkeep({ visit, page: { name: group } }: Props) {
  const [problem, report] = useProblem();
  const { outbox } = visit;
  const askToLeave = () =>
    confirmRequest({
      title: t('leave-group-question', { group }),
      cost: t('leave-group-cost'),
      yes: t('leave-yes'),
      outbox,
      request: () => visit.leave(),
    });
  const askToDelete = () =>
    confirmRequest({
      title: t('delete-group-question', { group }),
      cost: t('delete-group-cost'),
      yes: t('erase-yes'),
      outbox,
      request: () => visit.delete(),
    });
  return (
    <section class="upkeep">
      <div class="chips">
        <Button onPress={() => report(visit.downloadRegister())}>{t('download-csv')}</Button>
        <Button look="danger" onPress={visit.isOrganiser ? askToDelete : askToLeave}>
          {visit.isOrganiser ? t('delete-group') : t('leave-group')}
        </Button>
      </div>
      <Problem text={problem} />
      <p class="aside">{t('group-expiry')}</p>
    </section>
  );
}
