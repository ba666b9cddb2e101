// The group's event that is on or to come, and those that are past.
import { useState } from 'preact/hooks';
import { navigate } from '../../app/address';
import { openEventSetup } from '../../events/setup';
import { termsOf } from '../../events/terms';
import { Picture } from '../../games/picture';
import { gameName } from '../../games/variants';
import type { GroupEvent, GroupPage } from '../../session/protocol';
import { t } from '../../text/catalogue';
import { day, facts, list } from '../../text/format';
import { shownName } from '../../text/game';
import { Button } from '../../ui/button';
import { Problem, useProblem } from '../../ui/form';
import { useGuard } from '../../ui/guard';
import type { GroupVisit } from './model';

const SHOWN_AT_FIRST = 5;
const SHOWN_AT_A_PRESS = 20;

export function NextEvent({ visit, page }: { visit: GroupVisit; page: GroupPage }) {
  const current = page.events.filter(({ status, code }) => status !== 'finished' && code);
  const card = useGuard<HTMLElement>(current.map(({ id }) => id).join());
  return (
    <section class="card next-event" ref={card}>
      {current.map((event) => (
        <section key={event.id}>
          <EventHeading event={event} />
          <a class="button primary large" href={`e/${event.code}`}>
            {t('go-to-event')}
          </a>
        </section>
      ))}
      {!current.length && <h2>{t('next-event')}</h2>}
      {visit.isOrganiser ? (
        <Starter visit={visit} page={page} look={current.length || !page.members.length ? '' : 'primary large'} />
      ) : (
        !current.length && <p class="aside">{t('no-event-now')}</p>
      )}
    </section>
  );
}

function EventHeading({ event: { name, variant, status } }: { event: GroupEvent }) {
  return (
    <div class="event-heading">
      <Picture game={variant} />
      <div>
        <h2 dir="auto">{name}</h2>
        <small>{facts(t('event-status', { status }), gameName(variant))}</small>
      </div>
    </div>
  );
}

function Starter({
  visit,
  page: { code, last_settings: last },
  look,
}: {
  visit: GroupVisit;
  page: GroupPage;
  look: string;
}) {
  const [problem, report] = useProblem();
  const setUp = () => openEventSetup(visit.outbox, { code, last });
  return (
    <>
      <Button look={look} onPress={() => (last ? report(visit.repeatEvent(last)) : setUp())}>
        {t('start-an-event')}
      </Button>
      <div class="heading">
        <p class="aside">{last ? termsOf(last) : t('first-event-detail')}</p>
        {last && (
          <Button look="link" onPress={setUp}>
            {t('other-settings')}
          </Button>
        )}
      </div>
      <Problem text={problem} />
    </>
  );
}

export function PastEvents({ visit }: { visit: GroupVisit }) {
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  const [problem, report] = useProblem();
  const past = visit.events.filter(({ status }) => status === 'finished');
  if (!past.length) return null;

  async function showOlder(): Promise<void> {
    const wanted = Math.min(count, past.length) + SHOWN_AT_A_PRESS;
    if (wanted > past.length && visit.next) await report(visit.fetchOlder());
    setCount(wanted);
  }

  return (
    <section class="card past-events">
      <h2>{t('past-events')}</h2>
      {past.slice(0, count).map(({ id, name, variant, winners, created_at: createdAt }) => (
        <Button key={id} look="row" onPress={() => navigate(`e/${id}`, { group: visit.code })}>
          <Picture game={variant} />
          <span>
            <strong dir="auto">{name}</strong>
            <small>
              {facts(day(createdAt), winners.length && t('won-by', { names: list(winners.map(shownName)) }))}
            </small>
          </span>
        </Button>
      ))}
      {(past.length > count || visit.next) && <Button onPress={showOlder}>{t('older-events')}</Button>}
      <Problem text={problem} />
    </section>
  );
}
