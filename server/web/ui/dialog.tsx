// Dialogs, for what a player opens on purpose. One is open at a time, and nothing that an opponent does opens one.
import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Model, noteChange } from '../app/model';
import type { Outbox } from '../session/outbox';
import { CANCELLED, type Outcome } from '../session/refusals';
import { t } from '../text/catalogue';
import { Button } from './button';
import { guard } from './guard';

let current: DialogHandle | undefined;
let dialogsOpened = 0;

export class DialogHandle extends Model<DialogHandle> {
  readonly number = ++dialogsOpened;
  /** Set while the dialog does something that closing it wouldn't stop. */
  readonly isKeptOpen: boolean = false;
  private lifetime = new AbortController();
  /** It is aborted when the dialog closes. */
  readonly signal = this.lifetime.signal;

  constructor(readonly draw: (dialog: DialogHandle) => VNode) {
    super();
  }

  /** For what can't be shown again: only a button of the dialog's own closes it, and no stray tap. */
  keepOpen(): void {
    this.update({ isKeptOpen: true });
  }

  close(): void {
    this.lifetime.abort();
    if (current === this) current = undefined;
    noteChange();
  }

  /**
   * Makes a request once the server is known to be listening, unless the dialog has been closed by then. From that moment
   * the request can't be called back, so the dialog stays open until it is answered. It closes on success.
   */
  async send(outbox: Outbox, request: () => Outcome): Outcome {
    const unreachable = await outbox.reachServer();
    if (this.signal.aborted) return CANCELLED;
    if (unreachable) return unreachable;
    this.update({ isKeptOpen: true });
    const failure = await request();
    this.update({ isKeptOpen: false });
    if (!failure) this.close();
    return failure;
  }
}

/** `draw` is called at every redraw, so a dialog is as fresh as the screen beneath it. */
export function openDialog(draw: (dialog: DialogHandle) => VNode): DialogHandle {
  closeDialog();
  current = new DialogHandle(draw);
  noteChange();
  return current;
}

export function openMessage(title: string, text: string, choices?: ComponentChildren): void {
  openDialog(() => (
    <Dialog title={title}>
      <p>{text}</p>
      {choices}
    </Dialog>
  ));
}

export function closeDialog(): void {
  current?.close();
}

export function CurrentDialog() {
  return current ? <Fragment key={current.number}>{current.draw(current)}</Fragment> : null;
}

export function Dialog({ title, look, children }: { title: string; look?: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  const handle = useRef(current!).current;
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    guard(dialog);
    return () => {
      // Closing it, rather than only removing it, gives the focus back to whatever opened it.
      dialog.close();
      guard(document.querySelector('main'));
    };
  }, []);

  function dismiss(event: Event): void {
    event.preventDefault();
    if (!handle.isKeptOpen) handle.close();
  }

  return (
    <dialog
      ref={element}
      class={look}
      aria-label={title}
      onCancel={dismiss}
      onClose={() => handle.close()}
      onClick={(event) => event.target === element.current && dismiss(event)}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div>
        <div class="heading">
          <h1>{title}</h1>
          <CancelButton label={t('close')} look="quiet" />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function CancelButton({ label = t('cancel'), look }: { label?: string; look?: string }) {
  return (
    <Button look={look} disabled={current?.isKeptOpen} onPress={closeDialog}>
      {label}
    </Button>
  );
}
