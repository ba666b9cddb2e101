// A player's record: totals, head-to-head scores, the best levels beaten, and their events and finished games.
import { gameName } from '../../games/variants';
import { openKeepRecord } from '../../people/keep-record';
import { identity, nameOf, owner } from '../../people/people';
import { useResource } from '../../session/api';
import type { EventPage, GamePage, Profile, Tally } from '../../session/protocol';
import { language, t } from '../../text/catalogue';
import { facts } from '../../text/format';
import { fullName } from '../../text/game';
import { Button } from '../../ui/button';
import { Loading, Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { GameList } from './game-list';

/** `id` is a player's, or `me`. */
export function RecordScreen({ id }: { id: string }) {
  const ownId = identity(owner()).id;
  if (id !== 'me' && id !== ownId)
    return <Notice title={t('record-is-private')} text={t('record-is-private-detail')} />;
  return ownId ? <OwnRecord id={ownId} /> : <NoGames />;
}

function KeepRecordButton() {
  return <Button onPress={() => openKeepRecord()}>{t('keep-my-record')}</Button>;
}

function NoGames() {
  return (
    <Notice title={t('no-games-yet')} text={t('no-games-yet-detail')}>
      <KeepRecordButton />
    </Notice>
  );
}

/** A game with a hint is listed and in no total, and totals outlast games that the operator has deleted. */
function OwnRecord({ id }: { id: string }) {
  const profile = useResource<Profile>(`players/${id}`);
  const games = useResource<GamePage>(`players/${id}/games`);
  const events = useResource<EventPage>(`players/${id}/events`);
  const waiting = [profile, games, events].find(({ value, failure }) => !value && !failure);
  if (waiting) return <Loading delay={waiting.delay} />;
  if (!profile.value && !games.value && !events.value?.events.length) return <NoGames />;
  return (
    <Page name="record" caption={t('your-record')}>
      <section>
        <h1 dir="auto">{profile.value?.name ?? nameOf(owner())}</h1>
        {profile.value ? <Summary profile={profile.value} /> : <p class="aside">{t('no-counted-games')}</p>}
        <KeepRecordButton />
        <Events page={events.value} />
      </section>
      <GameList playerId={id} firstPage={games.value} opponents={profile.value?.opponents ?? []} />
    </Page>
  );
}

function Summary({ profile }: { profile: Profile }) {
  const { wins, losses, draws, win_rate: rate } = profile;
  const totals = [
    [t('won'), wins],
    [t('lost'), losses],
    [t('drawn'), draws],
    [t('win-rate'), rate.toLocaleString(language, { style: 'percent' })],
  ];
  const levels = Object.entries(profile.best_levels);
  return (
    <>
      <dl class="totals">
        {totals.map(([name, figure]) => (
          <div>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Tallies
        title={t('head-to-head')}
        subject={t('against')}
        rows={profile.opponents.map((each) => [fullName(each), each])}
      />
      <Tallies
        title={t('by-game')}
        subject={t('game')}
        rows={Object.entries(profile.variants).map(([game, tally]) => [gameName(game), tally])}
      />
      {levels.length > 0 && (
        <>
          <h2>{t('best-level')}</h2>
          <div class="card">
            <table class="levels">
              {levels.map(([game, level]) => (
                <tr>
                  <th scope="row">{gameName(game)}</th>
                  <td>{t('level', { level })}</td>
                </tr>
              ))}
            </table>
          </div>
        </>
      )}
    </>
  );
}

function Tallies({ title, subject, rows }: { title: string; subject: string; rows: [name: string, tally: Tally][] }) {
  if (!rows.length) return null;
  return (
    <>
      <h2>{title}</h2>
      <div class="card">
        <table>
          <tr>
            {[subject, t('won'), t('lost'), t('drawn')].map((text) => (
              <th scope="col">{text}</th>
            ))}
          </tr>
          {rows.map(([name, { wins, losses, draws }]) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {[wins, losses, draws].map((figure) => (
                <td>{figure}</td>
              ))}
            </tr>
          ))}
        </table>
      </div>
    </>
  );
}

function Events({ page }: { page?: EventPage }) {
  if (!page?.events.length) return null;
  return (
    <>
      <h2>{t('events')}</h2>
      <div class="rows">
        {page.events.map(({ id, code, name, status, format, variant }) => (
          <a key={id} class="button row" href={`e/${status === 'finished' ? id : (code ?? id)}`}>
            <span>
              <strong dir="auto">{name}</strong>
              <small>{facts(t('event-status', { status }), t('format-name', { format }), gameName(variant))}</small>
            </span>
          </a>
        ))}
      </div>
    </>
  );
}
