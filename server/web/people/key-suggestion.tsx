// A quiet offer of a key, to someone who has something to lose.
import { t } from '../text/catalogue';
import { Button } from '../ui/button';
import { whenLoaded } from '../ui/lazy';

export function KeySuggestion({ text, onIssued }: { text: string; onIssued: () => void }) {
  const open = async () => (await whenLoaded(import('./keep-record')))?.openKeepRecord({ onIssued });
  return (
    <div class="suggestion">
      <p>{text}</p>
      <Button onPress={open}>{t('keep-my-record')}</Button>
    </div>
  );
}
