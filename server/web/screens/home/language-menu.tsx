// The menu of languages. Each is listed by its own name, so that it can be found from any other.
import { save } from '../../app/storage';
import { t } from '../../text/catalogue';
import { languageNames, languageTag } from '../../text/languages';
import { Icon } from '../../ui/icon';

/** Loading the page again leaves no sentence behind in the former language. */
function speak(language: string): void {
  save({ language });
  location.reload();
}

export function LanguageMenu() {
  return (
    <label class="language">
      <Icon name="anyone" />
      <select
        aria-label={t('language')}
        value={languageTag}
        onChange={({ currentTarget }) => speak(currentTarget.value)}
      >
        {Object.entries(languageNames).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
