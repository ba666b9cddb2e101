// Home: one obvious way to start, then the player's own games, and the other ways to play.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { navigate, redirect } from '../../app/address';
import { useModel } from '../../app/model';
import { choose, chosen } from '../../games/choice';
import { LevelMenu } from '../../games/level-menu';
import { callingCodes } from '../../games/pace';
import { Picture } from '../../games/picture';
import { presentationOf } from '../../games/presentation';
import { gameName } from '../../games/variants';
import { NotifyButton, canBeOffered } from '../../notify/offer';
import { KeySuggestion } from '../../people/key-suggestion';
import { WhoAmI } from '../../people/who-am-i';
import { explain } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { facts, timeControl } from '../../text/format';
import { Button } from '../../ui/button';
import { Icon, type IconName } from '../../ui/icon';
import { JoinForm } from '../../ui/join-form';
import { whenLoaded } from '../../ui/lazy';
import { Page, showRules } from '../../ui/page';
import { Hero } from './hero';
import { LanguageMenu } from './language-menu';
import { Home } from './model';
import { OwnGames } from './own-games';

export function HomeScreen() {
  const home = useModel((signal) => new Home(signal));
  useLayoutEffect(() => document.querySelector<HTMLElement>('.start .primary')?.focus({ preventScroll: true }), []);
  return (
    <Page
      name="home"
      count={callingCodes(home.connection.welcome).length}
      header={<WhoAmI onChange={() => redirect('./')} />}
    >
      <Hero />
      <Start home={home} />
      {home.suggestsKey && !home.connection.welcome?.has_key && (
        <KeySuggestion text={t('key-suggestion')} onIssued={() => home.connection.refresh()} />
      )}
      {home.hasLeftRoomToWait && canBeOffered(home.connection.who) && (
        <div class="suggestion">
          <p>{t('notify-suggestion')}</p>
          <NotifyButton connection={home.connection} />
        </div>
      )}
      <OwnGames home={home} />
      <ByMyself home={home} />
      <WithOthers home={home} />
      <nav>
        <Button look="quiet" onPress={() => showRules()}>
          {t('rules')}
        </Button>
        <a class="button quiet" href="./#player=me">
          {t('your-record')}
        </a>
        <a class="button quiet" href="./#devices">
          {t('devices')}
        </a>
        <LanguageMenu />
      </nav>
    </Page>
  );
}

function Start({ home }: { home: Home }) {
  const { variant, opening, clock, first } = chosen();
  const pick = async () => (await whenLoaded(import('./picker')))?.openPicker();
  return (
    <div class="start card">
      <Button look="primary large" isPending={home.opening === 'friend'} onPress={() => home.openRoom('friend')}>
        {t('play-a-friend')}
      </Button>
      <Button look="row chosen-game" onPress={pick}>
        <Picture game={variant} />
        <span>
          <strong>{gameName(variant)}</strong>
          <small>{facts(opening && t('swap2'), timeControl(clock), first === 'o' && t('you-go-second'))}</small>
        </span>
        <small class="change">{t('change')}</small>
      </Button>
      {/* Why a request failed matters more than that the connection is still away. */}
      <JoinForm otherProblem={explain(home.failure ?? home.connection.trouble)} />
    </div>
  );
}

function Way({
  icon,
  children,
  ...button
}: {
  icon: IconName;
  children: ComponentChildren;
  isPending?: boolean;
  onPress: () => unknown;
}) {
  return (
    <Button look="way" {...button}>
      <Icon name={icon} />
      {children}
    </Button>
  );
}

function ByMyself({ home }: { home: Home }) {
  const { variant, level } = chosen();
  return (
    <section class="ways">
      <h2>{t('by-myself')}</h2>
      <div class="card">
        <div class="joined">
          <Way icon="computer" isPending={home.opening === 'computer'} onPress={() => home.openRoom('computer')}>
            {t('computer')}
          </Way>
          <LevelMenu game={variant} level={level} onChange={(level) => choose({ level })} />
        </div>
        <Way
          icon="puzzle"
          onPress={() => navigate(presentationOf(variant).longestPuzzle ? `puzzle?variant=${variant}` : 'puzzle')}
        >
          {t('puzzles')}
        </Way>
        <Way icon="graph" onPress={() => navigate('analysis')}>
          {t('analysis')}
        </Way>
      </div>
    </section>
  );
}

function WithOthers({ home }: { home: Home }) {
  const { connection, lastFinishedEvent: event } = home;
  const runEvent = async () => (await whenLoaded(import('../../events/setup')))?.openEventSetup(connection.outbox);
  const makeGroup = async () => (await whenLoaded(import('../../groups/create')))?.openGroupCreation(connection.outbox);
  return (
    <section class="ways">
      <h2>{t('with-others')}</h2>
      <div class="card">
        <Way icon="device" isPending={home.opening === 'housemate'} onPress={() => home.openRoom('housemate')}>
          {t('two-on-this-device')}
        </Way>
        {connection.welcome?.features.includes('seek') !== false && (
          <Way icon="anyone" onPress={() => home.seek()}>
            {t('play-anyone')}
          </Way>
        )}
        <div class="joined">
          <Way icon="event" onPress={runEvent}>
            {t('run-an-event')}
          </Way>
          {event && (
            <a class="button link" href={`e/${event.id}`} title={event.name}>
              {t('last-results')}
            </a>
          )}
        </div>
        <Way icon="group" onPress={makeGroup}>
          {t('make-a-group')}
        </Way>
      </div>
    </section>
  );
}
