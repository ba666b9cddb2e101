// A room by its code, or the search for one with anyone in it.
import { amendHistory, currentEntry, lastRoom, redirect } from '../../app/address';
import { useModel } from '../../app/model';
import { withUpkeep } from '../../notify/offer';
import { personWithId } from '../../people/people';
import { Table } from '../../table/model';
import { TableView } from '../../table/view';
import { Lazy } from '../../ui/lazy';

export function RoomScreen({ code }: { code: string }) {
  const table = useModel((signal) => openTable(code, signal));
  const { end, entry } = table.place;
  if (end)
    return <Lazy load={() => import('./shut-out')} draw={({ ShutOut }) => <ShutOut cause={end} entry={entry} />} />;
  return <TableView table={table} />;
}

function openTable(code: string, signal: AbortSignal): Table {
  // A notification names the player whom it was for, since several may be kept here.
  const addressee = /^#as=(.+)/.exec(location.hash)?.[1];
  if (addressee) amendHistory({ entry: { who: personWithId(addressee) } }, `r/${code}`);
  const table: Table = new Table(code, currentEntry(), signal, {
    entryChanged(entry) {
      amendHistory({ entry }, entry.seek && entry.code ? `r/${entry.code}` : undefined);
      lastRoom.entry = entry.seek ? undefined : entry;
    },
    changed({ event, status, seeking }) {
      lastRoom.isWaitingForFriend = status === 'waiting' && !seeking && table.place.seats.length === 1;
      withUpkeep((upkeep) => upkeep.noteRoom(table.place));
      // Only the event's screen goes on to the next pairing.
      if (event) redirect(`e/${event}`, table.place.entry);
    },
    ended({ error }) {
      lastRoom.entry = undefined;
      if (error === 'code_is_event') redirect(`e/${code}`);
      if (error === 'code_is_group') redirect(`c/${code}`);
    },
  });
  return table;
}
