// The fixed phrases: choosing one to say, hearing the other side's, and muting them.
import { Model } from '../app/model';
import { load, save } from '../app/storage';
import { SEATS } from '../games/seats';
import type { Phrase, Seat, State } from '../session/protocol';
import { t } from '../text/catalogue';
import type { Reader } from '../text/game';
import { announce } from '../ui/attention';
import { Button } from '../ui/button';
import { Dialog, closeDialog, openDialog } from '../ui/dialog';
import { Check } from '../ui/form';

const SHOWN_MS = 6000;
const PHRASES: Phrase[] = ['hello', 'good_luck', 'well_played', 'oops', 'thanks', 'one_more', 'must_go'];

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

export function openPhrases(say: (phrase: Phrase) => void): void {
  function choose(phrase: Phrase): void {
    closeDialog();
    say(phrase);
  }
  openDialog(() => (
    <Dialog title={t('say')}>
      <div class="pairs">
        {PHRASES.map((phrase) => (
          <Button key={phrase} onPress={() => choose(phrase)}>
            {t('phrase', { phrase })}
          </Button>
        ))}
      </div>
      <Check isChecked={Boolean(load().phrasesMuted)} onChange={(phrasesMuted) => save({ phrasesMuted })}>
        {t('mute-phrases')}
      </Check>
    </Dialog>
  ));
}
