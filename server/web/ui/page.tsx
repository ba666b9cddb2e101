// What every screen has: the header, the tab's title and icon, and the main area.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { assetUrl } from '../app/assets';
import { chosen } from '../games/choice';
import { t } from '../text/catalogue';
import { facts } from '../text/format';
import { isSoundOn, toggleSound } from './attention';
import { Button } from './button';
import { guard } from './guard';
import { Icon } from './icon';
import { whenLoaded } from './lazy';

interface Props {
  /** The style sheet lays the screen out by this. */
  name: string;
  /** It is shown in the header, and in the tab unless it is the player's turn. */
  caption?: string;
  isMyTurn?: boolean;
  /** How many games wait for the player, for the tab's title. */
  count?: number;
  /** The game whose rules the header offers. */
  game?: string;
  /** It takes the place of the brand and the caption. */
  header?: ComponentChildren;
  children?: ComponentChildren;
}

let hasBeenPressed = false;
addEventListener('click', () => (hasBeenPressed = true), { capture: true, once: true });

export async function showRules(game = chosen().variant): Promise<void> {
  (await whenLoaded(import('../games/rules-dialog')))?.openRules(game);
}

export function Page({ name, caption, isMyTurn, count, game, header, children }: Props) {
  const main = useRef<HTMLElement>(null);
  const plain = facts(isMyTurn ? t('your-turn') : caption, 'noughts');
  const title = count ? t('title-with-count', { count, title: plain }) : plain;

  useLayoutEffect(() => {
    document.body.dataset.screen = name;
    // The first screen follows no tap, so it can be used at once.
    if (hasBeenPressed || name === 'room') guard(main.current);
    if (history.state && document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [name]);

  useLayoutEffect(() => {
    document.title = title;
    const icon = document.getElementById('icon') as HTMLLinkElement;
    const wanted = assetUrl(isMyTurn ? 'icon-turn.svg' : 'icon.svg');
    if (icon.href !== wanted) icon.href = wanted;
  }, [title, isMyTurn]);

  return (
    <>
      <header>
        {header ?? (
          <>
            <a class="brand" href="./" aria-label={t('brand-home')}>
              <Logo />
              <span>noughts</span>
            </a>
            <span id="caption">{caption}</span>
          </>
        )}
        <Button look="icon" aria-label={t('sound')} aria-pressed={isSoundOn()} onPress={toggleSound}>
          <Icon name={isSoundOn() ? 'bell' : 'muted'} />
        </Button>
        <Button look="icon" id="help" aria-label={t('how-to-play')} onPress={() => showRules(game)}>
          <Icon name="help" />
        </Button>
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}

function Logo() {
  return (
    <svg class="picture" viewBox="2 2 28 28" aria-hidden="true" stroke-width="3.5">
      <path class="x" d="M6 6l9 9M15 6l-9 9" />
      <circle class="o" cx="21" cy="21" r="5.5" />
    </svg>
  );
}
