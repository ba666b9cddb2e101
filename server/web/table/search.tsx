// What takes the board's place during the search for anyone.
import { useState } from 'preact/hooks';
import { redirect } from '../app/address';
import { Picture } from '../games/picture';
import { gameName } from '../games/variants';
import type { State } from '../session/protocol';
import { t } from '../text/catalogue';
import { countdown, facts, timeControl } from '../text/format';
import { ActionBar } from '../ui/action-bar';
import { useAnnouncement } from '../ui/attention';
import { Note } from '../ui/pieces';
import { leaveFor } from './actions';
import type { Table } from './model';

const OFFER_COMPUTER_AFTER_MS = 15_000;

export function Search({ table, state: { variant, opening, clock } }: { table: Table; state: State }) {
  const [startedAt] = useState(Date.now);
  const waitedMs = Date.now() - startedAt;
  const nobody = waitedMs >= OFFER_COMPUTER_AFTER_MS && t('nobody-has-come');
  useAnnouncement(nobody);
  // Both ways out replace this step of the history, or Back would seek again.
  const cancel = { label: t('cancel'), run: () => leaveFor(table, () => redirect('./')) };
  const computer = {
    label: t('play-the-computer'),
    look: 'primary',
    run: () => leaveFor(table, () => redirect('./', { create: 'computer' })),
  };
  const { blocked, problem } = table.notes;
  return (
    <>
      <div class="card">
        <Picture game={variant} />
        <strong>{facts(gameName(variant), opening === 'swap2' && t('swap2'), timeControl(clock))}</strong>
        <p class="aside">{t('how-seeking-works')}</p>
      </div>
      <Note notes={{ blocked, problem, next: nobody || t('waited-for', { time: countdown(waitedMs) }) }} />
      <ActionBar actions={[cancel, nobody && computer]} isAllowed={() => table.acceptsInput()} />
    </>
  );
}
