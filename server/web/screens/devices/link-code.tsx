// The code that links another device, for as long as it is of any use.
import { useState } from 'preact/hooks';
import { repeat, useModel } from '../../app/model';
import { dropSuggestion } from '../../people/suggestion';
import type { Connection } from '../../session/connection';
import { publicLink } from '../../session/links';
import type { LinkCode } from '../../session/protocol';
import { type Outcome, failureIn } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { roughly } from '../../text/format';
import { useAnnouncement } from '../../ui/attention';
import { Dialog, openDialog } from '../../ui/dialog';
import { LinkCard } from '../../ui/share';

const LOOK_AGAIN_MS = 2000;

export async function showLinkCode(connection: Connection): Outcome {
  // The count of devices must be fresh, since a rise in it is how the use of the code is noticed.
  const reply =
    failureIn(await connection.outbox.request({ type: 'refresh' })) ??
    (await connection.outbox.request({ type: 'link' }));
  if (reply.type !== 'link_code') return failureIn(reply);
  dropSuggestion();
  openDialog(() => <LinkCodeDialog connection={connection} issued={reply} />);
}

function LinkCodeDialog({
  connection,
  issued: { code, expires_in_ms: expiresInMs },
}: {
  connection: Connection;
  issued: LinkCode;
}) {
  const lifeMs = expiresInMs ?? Infinity;
  const devices = connection.welcome?.other_devices ?? 0;
  const [atFirst] = useState({ devices, time: Date.now() });
  useModel((signal) => repeat(LOOK_AGAIN_MS, signal, () => connection.refresh()));
  const isUsed = devices > atFirst.devices;
  useAnnouncement(isUsed && t('linked-detail'));

  if (isUsed)
    return (
      <Dialog title={t('linked')}>
        <p>{t('linked-detail')}</p>
      </Dialog>
    );
  if (Date.now() > atFirst.time + lifeMs)
    return (
      <Dialog title={t('code-expired')}>
        <p>{t('code-expired-detail')}</p>
      </Dialog>
    );
  const link = publicLink(`link#${code}`);
  return (
    <Dialog title={t('on-your-other-device')}>
      <LinkCard
        kind={t('link-code')}
        code={code}
        link={link}
        remark={t('link-code-remark', { time: roughly(lifeMs) })}
      />
      <p class="aside">
        {t('in-a-terminal')} <code>noughts link '{link}'</code>
      </p>
    </Dialog>
  );
}
