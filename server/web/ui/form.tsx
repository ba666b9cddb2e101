// Forms, and the line that says why something was refused.
import type { ComponentChildren, ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { type Outcome, type Refusal, explain } from '../session/refusals';
import { Button, usePending } from './button';

export function Problem({ text }: { text?: ComponentChildren }) {
  return (
    <p class="problem" role="status">
      {text}
    </p>
  );
}

/** Gives the sentence for the latest request's failure, and the function that is handed each request. */
export function useProblem(): [string, (request?: Outcome) => Promise<void>] {
  const [failure, setFailure] = useState<Refusal>();
  async function report(request?: Outcome): Promise<void> {
    setFailure(undefined);
    setFailure(await request);
  }
  return [explain(failure), report];
}

interface OneFieldProps {
  label: string;
  /** The label of the form's button. */
  verb: string;
  field?: ComponentProps<'input'>;
  onSubmit: (text: string, field: HTMLInputElement) => Outcome;
  /** Shown while the form has no problem of its own. */
  otherProblem?: string;
}

/** What was typed stays if it is refused, with the reason beneath until it is edited. */
export function OneFieldForm({ label, verb, field, onSubmit, otherProblem }: OneFieldProps) {
  const [problem, report] = useProblem();
  const [isPending, track] = usePending();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const input = (event.target as HTMLFormElement).querySelector('input')!;
    track(report(onSubmit(input.value, input)));
  }
  return (
    <form onSubmit={submit}>
      <div class="joined">
        <input aria-label={label} required autocomplete="off" onInput={() => report()} {...field} />
        <Button type="submit" isPending={isPending}>
          {verb}
        </Button>
      </div>
      <Problem text={problem || otherProblem} />
    </form>
  );
}
