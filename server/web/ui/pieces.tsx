// The smallest shared parts: a piece, a list, and the status lines.
import type { ComponentChildren } from 'preact';
import type { Lines } from '../text/game';

/** The drawing of every mark. The style sheet shows the one that its parent's `data-` attributes name. */
export function Piece() {
  return (
    <svg class="piece" viewBox="-50 -50 100 100" aria-hidden="true">
      <path class="x" d="M-23-23L0 0M23-23L0 0M-23 23L0 0M23 23L0 0" />
      <circle class="o" r="26" />
      <circle class="dot" r="5" />
      <path class="lock" d="M-12-3h24v19h-24zM-7-3v-6a7 7 0 0 1 14 0v6M0 4v5" />
    </svg>
  );
}

/** A piece off the board. */
export function Token({ mark, look }: { mark?: string; look?: 'ageing' | 'leaving' | 'locked' }) {
  return (
    <span
      class="token"
      data-mark={mark}
      data-age={look === 'ageing' ? 1 : undefined}
      data-leaving={flag(look === 'leaving')}
      data-locked={flag(look === 'locked')}
    >
      <Piece />
    </span>
  );
}

/** The value for an attribute that is either there or not. */
export const flag = (isSet: unknown): true | undefined => (isSet ? true : undefined);

export function Bullets({ lines }: { lines: string[] }) {
  return (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

/** The two lines directly above the board. Their height is fixed, so that nothing shifts. */
export function Status({ headline, detail, tone }: Lines & { tone?: string }) {
  return (
    <div class="status" data-tone={tone}>
      <h1>{headline}</h1>
      <p>{detail}</p>
    </div>
  );
}

/** The line under the board. It shows the first note that has any text, so they are given from the most important. */
export function Note({ notes }: { notes: Record<string, ComponentChildren> }) {
  const [kind, text] = Object.entries(notes).find(([, text]) => text) ?? [];
  return (
    <p class="note" data-kind={kind}>
      {text}
    </p>
  );
}
