// What a player and the organiser can do between games.
import { ROOT, redirect } from '../../app/address';
import { openKeyForm } from '../../people/key-form';
import { request } from '../../session/api';
import { publicLink } from '../../session/links';
import type { EventAction, EventState, Standing } from '../../session/protocol';
import { type Outcome, isRefusal } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { sentences } from '../../text/format';
import type { Actions } from '../../ui/action-bar';
import { Button } from '../../ui/button';
import { confirmRequest } from '../../ui/confirm';
import { Dialog, openDialog } from '../../ui/dialog';
import { downloadSpreadsheet } from '../../ui/download';
import { share } from '../../ui/share';
import type { Following } from './following';
import type { EventVisit } from './model';
import { missingFrom } from './words';

export function actionsIn(visit: EventVisit, event: EventState): Actions {
  if (!visit.following.isOrganiser) return forPlayer(visit, event);
  const [main, ...rest] = forOrganiser(visit, event).filter(Boolean);
  return [main, ...forPlayer(visit, event), ...rest];
}

/** Both go by the event's id, which outlasts its code. */
export function resultActions({ id }: EventState, onShared: (reply: string) => void): Actions {
  return [
    { label: t('download-csv'), run: () => downloadSpreadsheet(new URL(`api/events/${id}/standings.csv`, ROOT)) },
    { label: t('share-results'), run: async () => onShared(await share(publicLink(`e/${id}`))) },
  ];
}

function forOrganiser(visit: EventVisit, event: EventState): Actions {
  const { status, held, entry_open: isOpen, entrants, format } = event;
  const { following } = visit;
  const manage = (action: EventAction) => () => visit.perform(following.manage(action));
  const confirm = (action: EventAction, title: string, cost: string, yes: string) => () =>
    confirmRequest({ title, cost, yes, outbox: following.connection.outbox, request: () => following.manage(action) });
  const costOfGoingOn = sentences(missingFrom(event, visit.details.rowsOf(event)), t('cost-of-going-on', { format }));
  const takesNewcomers =
    status === 'open' || Boolean(event.ends_in_ms) || (format === 'swiss' && event.round !== event.rounds_asked);
  return [
    status === 'open' && { label: t('start'), look: 'primary', run: manage('start') },
    held === 'organiser' && { label: t('continue'), look: 'primary', run: manage('continue') },
    held === 'absence' && {
      label: t('continue'),
      run: confirm('continue', t('go-on-question'), costOfGoingOn, t('go-on-yes')),
    },
    status === 'running' && held !== 'organiser' && { label: t('hold'), run: manage('hold') },
    isOpen && { label: t('close-entry'), run: manage('close_entry') },
    !isOpen && takesNewcomers && { label: t('open-entry'), run: manage('open_entry') },
    entrants > 0 && { label: t('remove-a-player'), run: () => visit.perform(openRemoval(following)) },
    { label: t('end'), run: confirm('end', t('end-question'), t('end-cost'), t('end-yes')) },
  ];
}

function forPlayer(visit: EventVisit, { me, entry_open: isOpen, removed }: EventState): Actions {
  const { following } = visit;
  const { isOrganiser } = following;
  if (following.isShutOut)
    return [
      { label: t('sign-in-with-key'), look: 'primary', run: () => openKeyForm(() => redirect(`e/${following.code}`)) },
    ];
  if (!me) {
    const run = () => visit.enter();
    return [
      isOpen && !removed && (isOrganiser ? { label: t('play-too'), run } : { label: t('enter'), look: 'primary', run }),
    ];
  }
  if (me.status === 'out') return [];
  const isElsewhere = me.room || (!me.paused && !following.isPlayedHere);
  return [
    isElsewhere && { label: t('play-here'), look: me.room ? 'primary' : '', run: () => visit.playHere() },
    me.paused
      ? { label: t('resume'), look: 'primary', run: () => visit.perform(following.enter()) }
      : { label: t('pause', { isOrganiser }), run: () => visit.perform(following.pause()) },
    !isOrganiser && { label: t('change-name'), run: () => visit.askName(t('save')) },
  ];
}

/** The list stays as it was when opened, so that no name moves under the organiser's finger. */
async function openRemoval(following: Following): Outcome {
  const whole = await request<EventState>(`events/${following.code}`);
  if (isRefusal(whole)) return whole;
  const rows = [...whole.standings].sort((one, another) => one.name.localeCompare(another.name));
  const confirm = ({ id, name }: Standing) =>
    confirmRequest({
      title: t('remove-question', { name }),
      cost: t('remove-cost'),
      yes: t('remove-yes'),
      outbox: following.connection.outbox,
      request: () => following.manage('remove', id),
    });
  openDialog(() => (
    <Dialog title={t('remove-a-player')}>
      <div class="chips">
        {rows.map((row) => (
          <Button key={row.id} onPress={() => confirm(row)}>
            {row.name}
          </Button>
        ))}
      </div>
    </Dialog>
  ));
}
