// The sheet of cards, to print and cut up.
import { useLayoutEffect } from 'preact/hooks';
import { useModel } from '../../app/model';
import { KeyCard, isReady } from '../../people/key-card';
import { publicLink } from '../../session/links';
import type { GroupPage } from '../../session/protocol';
import { t } from '../../text/catalogue';
import { Button } from '../../ui/button';
import { CancelButton, closeDialog, openMessage } from '../../ui/dialog';
import { Page } from '../../ui/page';
import { isLoopback } from '../../ui/share';
import { type Sheet, discardCards, notePrinted } from './unprinted';

export function Cards({ group: { code, name }, sheet }: { group: GroupPage; sheet: Sheet }) {
  const cards = [...sheet.cards.values()];
  // The browser's own Print command counts too.
  useModel((signal) => addEventListener('afterprint', () => notePrinted(code), { signal }));
  useLayoutEffect(() => scrollTo(0, 0), []);

  function discard(): void {
    closeDialog();
    discardCards(code);
  }

  const askToDiscard = () =>
    openMessage(
      t('cards-unprinted-question'),
      t('cards-unprinted-cost'),
      <>
        <Button look="danger" onPress={discard}>
          {t('cards-unprinted-yes')}
        </Button>
        <CancelButton />
      </>,
    );

  return (
    <Page name="cards" caption={name}>
      <section class="card">
        <h1>{t('cards-title', { count: cards.length })}</h1>
        <p class="aside">{t('cards-advice')}</p>
        {isLoopback(publicLink('')) && <p class="warning">{t('loopback-link')}</p>}
        <div class="pairs">
          <Button look="primary" isPending={!cards.every(isReady)} onPress={() => print()}>
            {t('print')}
          </Button>
          <Button onPress={sheet.isPrinted ? discard : askToDiscard}>{t('done')}</Button>
        </div>
      </section>
      <div class="sheet">
        {cards.map((card) => (
          <KeyCard key={card.key} card={card} group={name} />
        ))}
      </div>
    </Page>
  );
}
