// "I am someone else": a new person, one who is already kept on this device, or nobody.
import { type Outcome, isRefusal, refusal } from '../session/refusals';
import { t } from '../text/catalogue';
import { Button } from '../ui/button';
import { Dialog, openDialog } from '../ui/dialog';
import { openKeyForm } from './key-form';
import { NameForm } from './name-form';
import { type Who, everyone, nameOf, owner, personNamed } from './people';
import { askToSignOut } from './sign-out';
import { introduce, playAs } from './switching';

export { askToSignOut };

/** `onChange` is called once another person is the device's owner. */
export function openSomeoneElse(onChange: () => void): void {
  const current = owner();
  const name = nameOf(current);
  const others = everyone()
    .filter((who) => who !== current)
    .map((who) => ({ who, name: nameOf(who) }))
    .sort((one, another) => one.name.localeCompare(another.name));

  function become(who: Who): void {
    dialog.close();
    playAs(who);
    onChange();
  }

  async function addPerson(typed: string): Outcome {
    const known = personNamed(typed);
    if (known) return refusal('name_taken', t('already-plays-here', { name: nameOf(known), isMe: known === current }));
    const added = await introduce(typed, dialog.signal);
    if (isRefusal(added)) return added;
    become(added);
  }

  const dialog = openDialog(() => (
    <Dialog title={t('who-are-you')}>
      <p class="aside">{t('someone-else-intro', { name })}</p>
      <NameForm verb={t('start')} placeholder={t('your-name')} onSubmit={addPerson} />
      <div class="chips">
        {others.map(({ who, name }) => (
          <Button key={who} onPress={() => become(who)}>
            {t('play-as', { name })}
          </Button>
        ))}
      </div>
      <div class="pairs">
        <Button onPress={() => openKeyForm(onChange)}>{t('have-a-key')}</Button>
        <a class="button" href="link">
          {t('have-a-code')}
        </a>
      </div>
      <Button onPress={() => askToSignOut(dialog.signal)}>{t('sign-name-out', { name })}</Button>
    </Dialog>
  ));
}
