// The dialog that chooses a phrase to say, and mutes the other side's.
import { load, save } from '../app/storage';
import type { Phrase } from '../session/protocol';
import { t } from '../text/catalogue';
import { Button } from '../ui/button';
import { Dialog, closeDialog, openDialog } from '../ui/dialog';
import { Check } from '../ui/fields';

const PHRASES: Phrase[] = ['hello', 'good_luck', 'well_played', 'oops', 'thanks', 'one_more', 'must_go'];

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
