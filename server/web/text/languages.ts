// Finding the reader's language, and loading its sentences.
import { assetUrl } from '../app/assets';
import { load } from '../app/storage';
import { addSentences } from './catalogue';

/** The build supplies each language's own name by its tag, from the files in `locales/`. */
declare const LANGUAGES: Record<string, string>;

export const languageNames = LANGUAGES;

const primaryOf = (tag: string) => tag.split('-')[0].toLowerCase();

function scriptOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    // Some systems give a tag that isn't well formed.
  }
}

/** The catalogue that is nearest to a tag, such as `es` for `es-MX`, if the page speaks that language at all. */
function nearestTo(wanted: string): string | undefined {
  const related = Object.keys(languageNames).filter((tag) => primaryOf(tag) === primaryOf(wanted));
  return (
    related.find((tag) => tag === wanted) ?? related.find((tag) => scriptOf(tag) === scriptOf(wanted)) ?? related[0]
  );
}

/** The tag of the catalogue in use. It holds until the page is loaded again. */
export const languageTag = [String(load().language), ...navigator.languages].map(nearestTo).find(Boolean) ?? 'en';

/** Numbers and dates follow the browser's region. Digits are Latin everywhere, as they are in squares and codes. */
function localeForIntl(): string {
  const regional = navigator.languages.find((tag) => nearestTo(tag) === languageTag && scriptOf(tag));
  return String(new Intl.Locale(regional ?? languageTag, { numberingSystem: 'latn', calendar: 'gregory' }));
}

/** `main` has those that a room needs, and `more` has the rest. */
export async function loadSentences(part: 'main' | 'more'): Promise<void> {
  const { default: messages } = await import(assetUrl(`${part}-${languageTag}.js`));
  addSentences(localeForIntl(), messages);
}
