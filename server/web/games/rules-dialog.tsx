// The rules of the game on screen, in a dialog so that reading them doesn't leave it.
import type { VNode } from 'preact';
import { t } from '../text/catalogue';
import { sentences } from '../text/format';
import { Dialog, openDialog } from '../ui/dialog';
import { Bullets, Token } from '../ui/pieces';
import { Picture } from './picture';
import { presentationOf } from './presentation';
import { gameName, rulesOf, variantOf } from './variants';

export function openRules(game: string): void {
  openDialog(() => (
    <Dialog title={t('rules-title', { game: gameName(game) })}>
      <Bullets lines={rulesOf(game)} />
      {game === 'infinite' ? <InfiniteDetails /> : <Details game={game} />}
      <h2>{t('keys')}</h2>
      <Bullets lines={[t('keys-in-game'), t('keys-in-replay')]} />
    </Dialog>
  ));
}

function Legend({ sample, text }: { sample: VNode; text: string }) {
  return (
    <p class="legend">
      {sample}
      {text}
    </p>
  );
}

function InfiniteDetails() {
  return (
    <>
      <Legend sample={<Token mark="x" look="ageing" />} text={t('legend-age')} />
      <Legend sample={<Token mark="x" look="leaving" />} text={t('legend-leaving')} />
      <Legend sample={<Token look="locked" />} text={t('legend-repeat')} />
      <h2>{t('tips')}</h2>
      <Bullets lines={[t('tip-edge'), t('tip-faded'), t('tip-aim')]} />
    </>
  );
}

/** What this game's board shows, and how to play on it. */
function Details({ game }: { game: string }) {
  const { diagonals, hasRoles } = presentationOf(game);
  const { layers = 1, stones, passes, chooses_mark: choosesMark } = variantOf(game) ?? {};
  const remarks = sentences(
    hasRoles && t('rule-roles'),
    diagonals && t('rule-diagonals'),
    choosesMark && t('rule-marks'),
    layers > 1 && t('rule-layers'),
    stones && t('rule-two-taps'),
  );
  return (
    <>
      {remarks && <Legend sample={<Picture game={game} />} text={remarks} />}
      {passes && (
        <Legend sample={stones ? <Token mark="forbidden" /> : <Token look="locked" />} text={t('legend-forbidden')} />
      )}
      {stones && <p>{t('swap2-explained')}</p>}
    </>
  );
}
