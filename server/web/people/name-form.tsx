// The field in which a name is typed.
import { type Outcome, refusal } from '../session/refusals';
import { t } from '../text/catalogue';
import { OneFieldForm } from '../ui/form';

interface Props {
  verb: string;
  initial?: string;
  placeholder?: string;
  onSubmit: (name: string) => Outcome;
}

/** The server would call such a player "Guest", which isn't what was typed. */
const isBlank = (name: string) => !name.replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, '');

export function NameForm({ verb, initial, placeholder, onSubmit }: Props) {
  return (
    <OneFieldForm
      label={t('name')}
      verb={verb}
      field={{
        defaultValue: initial,
        placeholder,
        dir: 'auto',
        autofocus: true,
        onFocus: ({ currentTarget }) => currentTarget.select(),
      }}
      onSubmit={async (typed) => (isBlank(typed) ? refusal('blank_name', t('type-a-name')) : onSubmit(typed.trim()))}
    />
  );
}
