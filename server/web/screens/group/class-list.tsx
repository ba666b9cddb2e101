// Pasting a class list, seeing what was understood of it, and adding it.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { request } from '../../session/api';
import { newKey } from '../../session/outbox';
import type { ClassList } from '../../session/protocol';
import { type Outcome, isRefusal } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { Button } from '../../ui/button';
import { Dialog, type DialogHandle, openDialog } from '../../ui/dialog';
import { Problem, useProblem } from '../../ui/form';
import { useGuard } from '../../ui/guard';
import { inBatches } from './batches';
import type { Change, GroupVisit } from './model';

/** The requests are made once, so that trying again sends the same keys and adds nobody twice. */
type Understood = ClassList & { additions: Change[] };

export function openClassList(visit: GroupVisit): void {
  openDialog((dialog) => <ClassListDialog dialog={dialog} visit={visit} />);
}

function ClassListDialog({ dialog, visit }: { dialog: DialogHandle; visit: GroupVisit }) {
  const [understood, setUnderstood] = useState<Understood>();
  const [problem, report] = useProblem();
  const field = useRef<HTMLTextAreaElement>(null);
  const content = useGuard<HTMLDivElement>(understood);
  useLayoutEffect(
    () => content.current?.querySelector<HTMLElement>(understood ? 'h2' : 'textarea')?.focus(),
    [understood],
  );

  async function read(): Outcome {
    const list = await request<ClassList>(`groups/${visit.code}/class-list`, { body: field.current!.value });
    if (isRefusal(list)) return list;
    const batches = inBatches(list.names.map(({ name }) => name));
    setUnderstood({ ...list, additions: batches.map((names) => ({ action: 'add', names, key: newKey() })) });
  }

  const add = ({ additions }: Understood) => report(dialog.send(visit.outbox, () => visit.manage(...additions)));
  function edit(): void {
    report();
    setUnderstood(undefined);
  }

  return (
    <Dialog title={t('class-list')}>
      <div class="class-list" ref={content}>
        <form class="stack" hidden={Boolean(understood)}>
          <p class="aside">{t('class-list-advice')}</p>
          <textarea ref={field} aria-label={t('class-list')} rows={8} dir="auto" autofocus spellcheck={false} />
          <Problem text={understood ? '' : problem} />
          <Button look="primary" onPress={() => report(read())}>
            {t('next')}
          </Button>
        </form>
        {understood && (
          <section>
            <Preview list={understood} />
            <Problem text={problem} />
            {understood.names.length > 0 && (
              <Button look="primary" onPress={() => add(understood)}>
                {t('add-and-make-cards')}
              </Button>
            )}
            <Button disabled={dialog.isKeptOpen} onPress={edit}>
              {t('edit-list')}
            </Button>
          </section>
        )}
      </div>
    </Dialog>
  );
}

function Preview({ list: { names, skipped } }: { list: ClassList }) {
  return (
    <>
      <h2 tabIndex={-1}>{t('names-understood', { count: names.length })}</h2>
      <ul class="listed">
        {names.map(({ name, is_numbered: isNumbered }) => (
          <li dir="auto">{isNumbered ? <mark>{name}</mark> : name}</li>
        ))}
      </ul>
      {names.some((each) => each.is_numbered) && <p class="aside">{t('names-numbered')}</p>}
      {skipped.length > 0 && <h2>{t('lines-skipped', { count: skipped.length })}</h2>}
      <ul class="skipped">
        {skipped.map(({ text, why }) => (
          <li>
            <bdi>{text}</bdi> <small>{t('why-skipped', { why })}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
