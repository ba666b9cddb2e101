// An event between games: on the organiser's projector, on a player's phone, and as its results.
import { useLayoutEffect, useState } from 'preact/hooks';
import { currentEntry } from '../../app/address';
import { useModel, useTicks } from '../../app/model';
import { termsOf } from '../../events/terms';
import { WhoAmI } from '../../people/who-am-i';
import { useResource } from '../../session/api';
import { publicLink } from '../../session/links';
import type { EventState, OwnStanding } from '../../session/protocol';
import { explain } from '../../session/refusals';
import { TableView } from '../../table/view';
import { t } from '../../text/catalogue';
import { facts, sentences, spaced } from '../../text/format';
import { ActionBar } from '../../ui/action-bar';
import { chime, hasTouchOnly, isSoundLocked, useAnnouncement } from '../../ui/attention';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/form';
import { BadLink } from '../../ui/join-form';
import { Loading } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Status } from '../../ui/pieces';
import { LinkCard } from '../../ui/share';
import { actionsIn, resultActions } from './actions';
import { Details } from './details';
import type { Following } from './following';
import { EventVisit } from './model';
import { LiveGames, Scores, liveGames } from './scores';
import { Winners } from './standings';
import { missingFrom, ownRank, progressOf, roundOff, situationOf } from './words';

export function EventScreen({ code }: { code: string }) {
  const visit = useModel((signal) => new EventVisit(code, signal));
  const { following, room } = visit;
  if (following.end) return <BadLink title={t('no-such-event')} text={explain(following.end)} typed={code} />;
  if (room) return <TableView key={room} table={room.table} event={room} />;
  if (following.event) return <Overview visit={visit} event={following.event} />;
  return (
    <Page name="joining">
      <Status headline={t('joining')} detail={explain(following.connection.trouble)} />
    </Page>
  );
}

/** An event by its id, which shows no code and lets nobody in. */
export function Results({ id }: { id: string }) {
  const { value: event, failure, delay } = useResource<EventState>(`events/${id}`);
  const details = useModel((signal) => new Details(id, signal));
  useLayoutEffect(() => void (event && details.refresh(event, false)), [event]);
  if (failure) return <BadLink title={t('no-such-event')} text={explain(failure)} />;
  if (!event) return <Loading delay={delay} />;
  return (
    <Page name="event" caption={event.name} game={event.variant}>
      <div class="event-panel">
        <Heading event={event} />
        {event.status === 'finished' && <Winners event={event} />}
        <ResultActions event={event} />
        <WayToGroup code={currentEntry().group} />
      </div>
      <Scores event={event} details={details} isStage={false} />
    </Page>
  );
}

function Overview({ visit, event }: { visit: EventVisit; event: EventState }) {
  const { following, details } = visit;
  const { code, isOrganiser: isStage } = following;
  const isFinished = event.status === 'finished';
  const own = event.me && <OwnCard visit={visit} event={event} me={event.me} />;
  const games = (
    <LiveGames
      games={() => liveGames(following.event!, details)}
      watch={(room) => visit.openRoom({ code: room, watch: true })}
    />
  );
  const controls = (
    <div class="event-controls">
      {isStage && <p class="missing">{missingFrom(event, details.rowsOf(event))}</p>}
      {own}
      {following.isShutOut ? (
        <p class="card">{t('event-is-for-members')}</p>
      ) : (
        <Problem text={visit.problem || whyNotEntered(event, isStage)} />
      )}
      {isFinished ? <ResultActions event={event} /> : <ActionBar room={Infinity} actions={actionsIn(visit, event)} />}
      <WayToGroup code={following.group} />
      {games}
    </div>
  );
  return (
    <Page name={isStage ? 'stage' : 'event'} caption={facts(spaced(code), event.name)} game={event.variant}>
      <div class="event-panel">
        <Heading event={event} following={following} />
        {!isStage && !isFinished && <WhoAmI onChange={() => visit.restartForNewOwner()} />}
        {isFinished && <Winners event={event} />}
        {isStage && !isFinished && <LinkCard kind={t('event-code')} code={code} link={publicLink(`e/${code}`)} />}
        {!isStage && controls}
      </div>
      {isStage && controls}
      <Scores event={event} details={details} isStage={isStage} />
    </Page>
  );
}

function WayToGroup({ code }: { code?: string }) {
  return code ? (
    <a class="button link" href={`c/${code}`}>
      {t('back-to-group')}
    </a>
  ) : null;
}

function whyNotEntered({ me, removed, entry_open: isOpen, status }: EventState, isOrganiser: boolean): string {
  if (me || isOrganiser || status === 'finished') return '';
  if (removed) return t('you-were-removed');
  return isOpen ? '' : t('entry-closed-but-watch');
}

function Heading({ event, following }: { event: EventState; following?: Following }) {
  useTicks();
  const isLive = following?.isLive ?? true;
  const { headline, detail } = isLive
    ? progressOf(event, following?.eventAgeMs ?? 0)
    : { headline: t('reconnecting'), detail: t('nothing-is-lost') };
  return (
    <>
      <h1 dir="auto">{event.name}</h1>
      <p class="terms">{termsOf(event)}</p>
      <p class="progress">
        <strong>{headline}</strong>
        <span>{detail}</span>
      </p>
    </>
  );
}

function ResultActions({ event }: { event: EventState }) {
  const [reply, setReply] = useState('');
  return (
    <>
      <ActionBar actions={resultActions(event, setReply)} />
      <p class="aside">{reply}</p>
    </>
  );
}

/** Where the player stands, and whatever would keep them from noticing their game. */
function OwnCard({ visit, event, me }: { visit: EventVisit; event: EventState; me: OwnStanding }) {
  const { following, details, screenLock } = visit;
  const isFinished = event.status === 'finished';
  const { headline, detail } = situationOf(event, me, following.isOrganiser, following.isPlayedHere);
  const earlier = !me.paused && !isFinished && (roundOff(event, details.pairings) || visit.lastGame);
  const isWaiting = !isFinished && following.isPlayedHere && me.status === 'ready';
  useAnnouncement(facts(headline, detail));
  return (
    <div class="own card">
      <h2>{headline}</h2>
      <p>{sentences(earlier, detail)}</p>
      <strong>{event.status === 'open' ? me.name : ownRank(event, me)}</strong>
      {!isFinished && me.name.startsWith(`${following.connection.welcome?.player.name} (`) && (
        <p>{t('name-is-numbered', me)}</p>
      )}
      {isWaiting && screenLock.isRefused && hasTouchOnly() && <p>{t('keep-screen-on')}</p>}
      {/* This press unlocks the sound only once it has reached the window, so the chime waits until then. */}
      {isWaiting && isSoundLocked() && <Button onPress={() => setTimeout(chime)}>{t('turn-on-chime')}</Button>}
    </div>
  );
}
