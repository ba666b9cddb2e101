// The dialog that asks before a costly request.
import type { Outbox } from '../session/outbox';
import type { Outcome } from '../session/refusals';
import { Button } from './button';
import { CancelButton, Dialog, type DialogHandle, openDialog } from './dialog';
import { Problem, useProblem } from './form';

interface Confirmation {
  title: string;
  /** What agreeing will do. */
  cost: string;
  /** The label of the button that agrees. */
  yes: string;
  /** The outbox that `request` uses. */
  outbox: Outbox;
  request: () => Outcome;
}

export function confirmRequest(confirmation: Confirmation): void {
  openDialog((dialog) => <Confirm dialog={dialog} {...confirmation} />);
}

function Confirm({ dialog, title, cost, yes, outbox, request }: Confirmation & { dialog: DialogHandle }) {
  const [problem, report] = useProblem();
  return (
    <Dialog title={title}>
      <p>{cost}</p>
      <Button look="danger" onPress={() => report(dialog.send(outbox, request))}>
        {yes}
      </Button>
      <CancelButton />
      <Problem text={problem} />
    </Dialog>
  );
}
