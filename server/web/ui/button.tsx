// A button that shows as pending until its work is done.
import type { ComponentProps } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { guard } from './guard';

type Props = Omit<ComponentProps<'button'>, 'ref'> & {
  /** If this returns a promise, the button is pending until that settles. */
  onPress?: () => unknown;
  /** Classes from the style sheet, such as `primary` or `quiet`. */
  look?: string;
  /** For work that was started elsewhere. */
  isPending?: boolean;
};

/** Gives whether some work is under way, and the function that is handed that work. */
export function usePending(): [boolean, (work: unknown) => void] {
  const [isPending, setPending] = useState(false);
  function track(work: unknown): void {
    if (!(work instanceof Promise)) return;
    setPending(true);
    work.finally(() => setPending(false));
  }
  return [isPending, track];
}

export function Button({ onPress, look = '', isPending, ...attributes }: Props) {
  const [isWorking, track] = usePending();
  const isBusy = isPending || isWorking;
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (isBusy ? () => guard(button.current) : undefined), [isBusy]);
  return (
    <button
      ref={button}
      type="button"
      class={`button ${look}`}
      aria-busy={isBusy || undefined}
      onClick={() => track(onPress?.())}
      {...attributes}
    />
  );
}
