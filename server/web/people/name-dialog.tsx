// Typing a name over a player's. It may be the same person's new name, or somebody else, and a wrong guess would give
// one person's record to another. So where there is a record, the dialog asks.
import { Fragment } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Model } from '../app/model';
import type { Outbox } from '../session/outbox';
import { type Outcome, isRefusal } from '../session/refusals';
import { t } from '../text/catalogue';
import { sentences } from '../text/format';
import { Button } from '../ui/button';
import { CancelButton, Dialog, type DialogHandle, openDialog } from '../ui/dialog';
import { useGuard } from '../ui/guard';
import { NameForm } from './name-form';
import { type Who, nameOf, personNamed } from './people';
import { hasRecord } from './record';
import { introduce } from './switching';

interface NameRequest {
  /** The person whose name is typed over. */
  who: Who;
  /** The outbox of that person's connection. */
  outbox: Outbox;
  /** Puts another person of this device in their place. */
  handOver: (person: Who) => Outcome;
  /** Follows a successful change of name. */
  afterRename?: () => Outcome;
  title?: string;
  /** A sentence above the field. */
  intro?: string;
  /** The label of the field's button. */
  verb?: string;
  /** The code of the room or event on screen, which by itself is no record. */
  here?: string;
  /** Set when the person has something to lose even without a record. */
  alwaysAsks?: boolean;
  /** What handing over will do here. */
  consequence?: () => string;
  /** People who are offered by a button, and whose typed name needs no question. */
  shortcuts?: Who[];
}

interface Question {
  text: string;
  choices: { label: string; detail?: string; choose: () => void }[];
}

export function openNameDialog(request: NameRequest): void {
  const naming: Naming = new Naming(
    request,
    openDialog(() => <NameDialog naming={naming} />),
  );
}

class Naming extends Model<Naming> {
  readonly question?: Question;
  /** The player's answer, which is kept so that correcting a refused name doesn't ask again. */
  private isNewPerson?: boolean;

  constructor(
    readonly request: NameRequest,
    private dialog: DialogHandle,
  ) {
    super();
  }

  async submit(name: string): Outcome {
    return this.dialog.send(this.request.outbox, await this.interpret(name));
  }

  /** Works out what the name means, asking if need be, and resolves to the request that does it. */
  private async interpret(name: string): Promise<() => Outcome> {
    const { who, outbox, handOver, afterRename, shortcuts } = this.request;
    const rename = async () => (await outbox.perform({ type: 'rename', name })) ?? afterRename?.();
    if (name.toLowerCase() === nameOf(who).toLowerCase()) return rename;
    const known = personNamed(name);
    if (known) {
      if (!shortcuts?.includes(known)) await this.askAboutKnown(nameOf(known));
      return () => handOver(known);
    }
    this.isNewPerson ??= await this.askIfNewPerson(name);
    if (!this.isNewPerson) return rename;
    return async () => {
      const added = await introduce(name, this.dialog.signal);
      return isRefusal(added) ? added : handOver(added);
    };
  }

  /** Resolves only if the player agrees. */
  private askAboutKnown(name: string): Promise<boolean> {
    const text = sentences(t('known-here', { name }), this.request.consequence?.(), t('add-an-initial', { name }));
    return this.ask(text, [{ label: t('play-as', { name }), answer: true }]);
  }

  private async askIfNewPerson(name: string): Promise<boolean> {
    const { who, here, alwaysAsks, consequence } = this.request;
    if (!alwaysAsks && !(await hasRecord(who, here))) return false;
    const former = nameOf(who);
    return this.ask(t('person-or-name', { name, former }), [
      { label: t('new-person'), detail: sentences(t('new-person-detail', { former }), consequence?.()), answer: true },
      { label: t('new-name'), detail: t('new-name-detail', { name, former }), answer: false },
    ]);
  }

  private ask(text: string, answers: { label: string; detail?: string; answer: boolean }[]): Promise<boolean> {
    return new Promise((resolve) => {
      const choices = answers.map(({ answer, ...words }) => ({
        ...words,
        choose: () => {
          this.update({ question: undefined });
          resolve(answer);
        },
      }));
      this.update({ question: { text, choices } });
    });
  }
}

function NameDialog({ naming }: { naming: Naming }) {
  const { question, request } = naming;
  const { who, title = t('your-name'), intro, verb = t('save'), shortcuts = [] } = request;
  const content = useGuard<HTMLDivElement>(question);
  const initial = useRef(nameOf(who)).current;
  // Neither answer gets the focus, so that a second Enter chooses nothing.
  useLayoutEffect(
    () => content.current?.querySelector<HTMLElement>(question ? '[tabindex]' : 'input')?.focus(),
    [question],
  );

  function submitAs(person: Who) {
    const form = content.current!.querySelector('form')!;
    form.querySelector('input')!.value = nameOf(person);
    form.querySelector('button')!.click();
  }

  return (
    <Dialog title={title}>
      <div ref={content}>
        <section hidden={Boolean(question)}>
          {intro && <p class="aside">{intro}</p>}
          <NameForm verb={verb} initial={initial} onSubmit={(name) => naming.submit(name)} />
          <div class="chips">
            {shortcuts.map((person) => (
              <Button key={person} onPress={() => submitAs(person)}>
                {nameOf(person)}
              </Button>
            ))}
          </div>
        </section>
        {question && (
          <section>
            <p tabIndex={-1}>{question.text}</p>
            {question.choices.map(({ label, detail, choose }) => (
              <Fragment key={label}>
                <Button onPress={choose}>{label}</Button>
                {detail && <p class="aside">{detail}</p>}
              </Fragment>
            ))}
            <CancelButton />
          </section>
        )}
      </div>
    </Dialog>
  );
}
