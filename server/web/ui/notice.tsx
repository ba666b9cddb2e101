// A screen that says one thing, and offers the ways on from it.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Refusal, explain } from '../session/refusals';
import { t } from '../text/catalogue';
import { useGuard } from './guard';
import { Page } from './page';
import { Token } from './pieces';

interface Props {
  title: string;
  text?: ComponentChildren;
  isMyTurn?: boolean;
  children?: ComponentChildren;
}

export function Notice({ title, text, isMyTurn, children }: Props) {
  const card = useGuard<HTMLElement>(title);
  useLayoutEffect(() => card.current?.querySelector('h1')?.focus(), [title]);
  return (
    <Page name="notice" isMyTurn={isMyTurn}>
      <section class="card" ref={card}>
        <Token mark="o" look="leaving" />
        <h1 tabIndex={-1}>{title}</h1>
        <p>{text}</p>
        {children}
      </section>
      <a class="button quiet" href="./">
        {t('home')}
      </a>
    </Page>
  );
}

/** It stays blank unless something is holding the screen up, so that a quick answer doesn't flash a notice. */
export function Loading({ delay, children }: { delay?: Refusal; children?: ComponentChildren }) {
  return delay ? (
    <Notice title={t('loading')} text={explain(delay)}>
      {children}
    </Notice>
  ) : (
    <Page name="loading" />
  );
}
