// The fixed phrases, as they are heard.
import { Model } from '../app/model';
import { load } from '../app/storage';
import { SEATS } from '../games/seats';
import type { Seat, State } from '../session/protocol';
import { t } from '../text/catalogue';
import type { Reader } from '../text/game';
import { announce } from '../ui/attention';

const SHOWN_MS = 6000;

export class Speech extends Model<Speech> {
  readonly latest: Partial<Record<Seat, { text: string; until: number }>> = {};

  /** Speaks what is newly said, and keeps it for the players' cards. */
  hear(before: State | undefined, state: State, { me, names }: Reader): void {
    for (const seat of SEATS) {
      const said = state.said[seat];
      // What was said before this tab arrived is old news.
      if (!before || !said || said.seq <= before.seq || (seat !== me && load().phrasesMuted)) continue;
      const text = t('phrase', { phrase: said.phrase });
      this.update({ latest: { ...this.latest, [seat]: { text, until: performance.now() + SHOWN_MS } } });
      announce(t('says', { name: names[seat], text }));
    }
  }

  /** What a seat's card shows now. */
  of(seat: Seat): string | undefined {
    const latest = this.latest[seat];
    return latest && performance.now() < latest.until ? latest.text : undefined;
  }
}
