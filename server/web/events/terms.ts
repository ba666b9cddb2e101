// An event's settings in one line.
import { gameName } from '../games/variants';
import type { EventSettings } from '../session/protocol';
import { t } from '../text/catalogue';
import { duration, facts, timeControl } from '../text/format';

export function termsOf({ format, duration_ms: lengthMs, rounds, variant, opening, clock }: EventSettings): string {
  const length = lengthMs ? duration(lengthMs) : rounds && t('round-count', { count: rounds });
  return facts(
    t('format-name', { format }),
    length,
    gameName(variant),
    opening === 'swap2' && t('swap2'),
    timeControl(clock),
  );
}
