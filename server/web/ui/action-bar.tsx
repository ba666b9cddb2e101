// A row of buttons. A phone has room for a few, and reaches the rest through "More".
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../text/catalogue';
import { Button, usePending } from './button';
import { Dialog, closeDialog, openDialog } from './dialog';
import { useGuard } from './guard';
import { Token, flag } from './pieces';

export interface Action {
  /** It also tells one action from another. */
  label: string;
  run: () => unknown;
  look?: string;
  /** A mark to show in place of the label. */
  mark?: string;
  isPressed?: boolean;
  isDisabled?: boolean;
  isPending?: boolean;
  /** Whether it gets the focus when it appears. */
  takesFocus?: boolean;
  /** Whether it sends nothing, and so works without a connection. */
  isLocal?: boolean;
}

/** Those that are falsy don't apply at the moment. The most useful come first. */
export type Actions = (Action | false | '' | null | undefined)[];

interface Props {
  actions: Actions;
  /** How many buttons a phone has room for. */
  room?: number;
  /** It is asked before any action runs that isn't local. */
  isAllowed?: () => boolean;
}

export function ActionBar({ actions: candidates, room = 4, isAllowed = () => true }: Props) {
  const actions = candidates.flatMap((action) => action || []);
  const overflow = actions.length > room ? actions.slice(room - 1) : [];
  const bar = useGuard<HTMLDivElement>(actions.map(({ label }) => label).join());
  const [isMorePending, trackMore] = usePending();
  const run = (action: Action) => (action.isLocal || isAllowed()) && action.run();
  // The dialog outlives this drawing, and must offer only what applies when it is drawn itself.
  const latest = useRef({ overflow, run });
  latest.current = { overflow, run };

  const focused = actions.findIndex(({ takesFocus }) => takesFocus);
  useLayoutEffect(() => bar.current?.querySelectorAll('button')[focused]?.focus(), [actions[focused]?.label]);

  function runFromDialog(action: Action): void {
    closeDialog();
    trackMore(latest.current.run(action));
  }

  function openMore(): void {
    openDialog(() => <More actions={latest.current.overflow} run={runFromDialog} />);
  }

  return (
    <div class="actions" ref={bar}>
      {actions.map((action) => (
        <Button
          key={action.label}
          look={action.look}
          disabled={action.isDisabled}
          isPending={action.isPending}
          aria-label={action.mark && action.label}
          aria-pressed={action.isPressed}
          data-overflow={flag(overflow.includes(action))}
          onPress={() => run(action)}
        >
          {action.mark ? <Token mark={action.mark} /> : action.label}
        </Button>
      ))}
      {overflow.length > 0 && (
        <Button
          key="more"
          look="more"
          isPending={isMorePending || overflow.some(({ isPending }) => isPending)}
          onPress={openMore}
        >
          {t('more')}
        </Button>
      )}
    </div>
  );
}

function More({ actions, run }: { actions: Action[]; run: (action: Action) => void }) {
  const list = useGuard<HTMLDivElement>(actions.map(({ label }) => label).join());
  return (
    <Dialog title={t('more')}>
      <div class="rows" ref={list}>
        {actions.map((action) => (
          <Button key={action.label} disabled={action.isDisabled} onPress={() => run(action)}>
            {action.label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
