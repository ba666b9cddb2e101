// "Keep my record": makes the player's key, and shows it this once.
import { useModel } from '../app/model';
import { Connection } from '../session/connection';
import { type Outcome, explain, failureIn } from '../session/refusals';
import { t, withoutIsolates } from '../text/catalogue';
import { inFours, sentences } from '../text/format';
import { Button } from '../ui/button';
import { Dialog, type DialogHandle, closeDialog, openDialog } from '../ui/dialog';
import { downloadText } from '../ui/download';
import { Problem, useProblem } from '../ui/form';
import { type Card, KeyCard, addressToType, cardFor, isReady } from './key-card';
import { nameOf, owner } from './people';
import { dropSuggestion } from './suggestion';

interface Options {
  /** Why the key matters just now. */
  reason?: string;
  onIssued?: () => void;
}

export function openKeepRecord(options: Options = {}): void {
  openDialog((dialog) => <Issuing dialog={dialog} {...options} />);
}

/** A first key is made at once. A later one voids the one before, so the player is asked. */
function Issuing({ dialog, reason, onIssued }: Options & { dialog: DialogHandle }) {
  const [problem, report] = useProblem();
  const connection = useModel(() => {
    let isFirstWelcome = true;
    const made: Connection = new Connection(owner(), dialog.signal, {
      enter: ({ has_key: hasKey }) => {
        made.outbox.open();
        if (isFirstWelcome && !hasKey) issue(made);
        isFirstWelcome = false;
      },
    });
    return made;
  });

  function issue({ outbox, who }: Connection): Promise<void> {
    async function request(): Outcome {
      const reply = await outbox.request({ type: 'link', lasting: true });
      if (reply.type !== 'link_code') return failureIn(reply);
      const card = cardFor(nameOf(who), reply.code);
      dropSuggestion();
      openDialog(() => <OwnKey card={card} reason={reason} />).keepOpen();
      onIssued?.();
    }
    return report(dialog.send(outbox, request));
  }

  const hasKey = connection.welcome?.has_key;
  return (
    <Dialog title={t('keep-my-record')}>
      <p>{hasKey ? t('new-key-question') : !problem && t('making-key')}</p>
      {(hasKey || problem) && (
        <Button look="primary" onPress={() => issue(connection)}>
          {hasKey ? t('new-key-yes') : t('try-again')}
        </Button>
      )}
      <Problem text={problem || explain(connection.trouble)} />
    </Dialog>
  );
}

function OwnKey({ card, reason }: { card: Card; reason?: string }) {
  const { name, key, link } = card;
  const saveFile = () =>
    downloadText(
      withoutIsolates(t('key-file', { name, key: inFours(key), address: addressToType(), link })),
      t('key-file-name', { name }),
    );
  return (
    <Dialog title={t('your-key')} look="own-key">
      <p class="aside">{sentences(reason, t('key-advice'))}</p>
      <KeyCard card={card} />
      <div class="pairs">
        <Button look="primary" onPress={saveFile}>
          {t('save-as-file')}
        </Button>
        <Button isPending={!isReady(card)} onPress={() => print()}>
          {t('print')}
        </Button>
      </div>
      <Button onPress={closeDialog}>{t('key-is-kept')}</Button>
    </Dialog>
  );
}
