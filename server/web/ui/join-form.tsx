// One field for a code or a link, however it was pasted.
import { navigate } from '../app/address';
import { request } from '../session/api';
import { addressElsewhere, parseLink, pathOf } from '../session/links';
import { type Outcome, failureIn, isRefusal } from '../session/refusals';
import { t, withoutIsolates } from '../text/catalogue';
import { Button } from './button';
import { OneFieldForm } from './form';
import { whenLoaded } from './lazy';
import { Notice } from './notice';

export function JoinForm({
  typed,
  verb = t('join'),
  otherProblem,
}: {
  typed?: string;
  verb?: string;
  otherProblem?: string;
}) {
  const label = t('code-or-link');
  const field = {
    defaultValue: typed,
    placeholder: label,
    class: 'verbatim',
    autocapitalize: 'characters',
    spellcheck: false,
    enterkeyhint: 'go',
  } as const;
  return <OneFieldForm label={label} verb={verb} field={field} onSubmit={follow} otherProblem={otherProblem} />;
}

async function follow(text: string, field: HTMLElement): Outcome {
  const link = await parseLink(withoutIsolates(text));
  if (isRefusal(link)) return link;
  const elsewhere = addressElsewhere(link);
  // A wrong code is found out here, where it can be corrected.
  const noRoom = link.kind === 'room' && !elsewhere ? failureIn(await request(`rooms/${link.id}`)) : undefined;
  const lookup = noRoom?.error === 'room_not_found' ? await whenLoaded(import('../session/code-kind')) : undefined;
  const kind = await lookup?.kindOfCode(link.id);
  if (noRoom && !kind) return noRoom;
  // The player may have gone on to something else meanwhile.
  if (!field.isConnected) return;
  if (elsewhere) location.assign(elsewhere);
  else navigate(pathOf({ ...link, kind: kind ?? link.kind }));
}

export function NewGameButton({ look }: { look?: string }) {
  return (
    <Button look={look} onPress={() => navigate('./', { create: 'friend' })}>
      {t('new-game')}
    </Button>
  );
}

/** A link that leads nowhere, with its code kept to be corrected. */
export function BadLink({ title, text, typed }: { title: string; text: string; typed?: string }) {
  return (
    <Notice title={title} text={text}>
      <JoinForm typed={typed} />
      <NewGameButton />
    </Notice>
  );
}
