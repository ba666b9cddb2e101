// What takes the board's place until there is an opponent: the invitation to a friend, or the search for anyone.
import { useState } from 'preact/hooks';
import { currentEntry, redirect } from '../app/address';
import { outlastsTab } from '../app/storage';
import { Picture } from '../games/picture';
import { gameName, rulesOf } from '../games/variants';
import { publicLink } from '../session/links';
import type { State } from '../session/protocol';
import { t } from '../text/catalogue';
import { countdown, facts, timeControl } from '../text/format';
import { ActionBar } from '../ui/action-bar';
import { useAnnouncement } from '../ui/attention';
import { Bullets, Note } from '../ui/pieces';
import { LinkCard } from '../ui/share';
import { leaveFor } from './actions';
import type { Table } from './model';

const OFFER_COMPUTER_AFTER_MS = 15_000;

export function Invitation({ state: { code, variant } }: { state: State }) {
  const link = publicLink(`r/${code}`);
  const { challenged } = currentEntry();
  const advice = outlastsTab() ? t('can-close-this') : t('keep-tab-open');
  return (
    <>
      <LinkCard
        kind={t('room-code')}
        code={code}
        link={link}
        remark={challenged ? t('challenge-sent', { name: challenged }) : advice}
      />
      <div class="aside">
        <Bullets lines={rulesOf(variant)} />
        <p>
          {t('in-a-terminal')} <code>noughts join {link}</code>
        </p>
      </div>
    </>
  );
}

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
