// What takes the board's place until a friend has come.
import { currentEntry } from '../app/address';
import { outlastsTab } from '../app/storage';
import { rulesOf } from '../games/variants';
import { publicLink } from '../session/links';
import type { State } from '../session/protocol';
import { t } from '../text/catalogue';
import { Bullets } from '../ui/pieces';
import { LinkCard } from '../ui/share';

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
