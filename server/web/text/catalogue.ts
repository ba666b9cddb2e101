// Every sentence comes from here, by its key. The sentences are in `locales/`, and the build compiles them.
import type { Messages } from '../built/messages';

export type Value = string | number | boolean | null | undefined;
/** Text, or a variable's value, or a choice among patterns by a variable's value. */
type Part = string | [variable: string, choices?: Record<string, Pattern>, otherwise?: Pattern];
type Pattern = Part[] | string;
export type Catalogue = Record<string, Pattern>;

const RIGHT_TO_LEFT_LETTERS = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]/;

const catalogue: Catalogue = {};
/** The tag to give to `Intl`. */
export let language = 'en';
export let isRightToLeft = false;

export function addSentences(tag: string, messages: Catalogue): void {
  language = tag;
  Object.assign(catalogue, messages);
  isRightToLeft = t('language-direction') === 'rtl';
}

export function t<Key extends keyof Messages>(key: Key, ...values: Messages[Key]): string {
  return format(catalogue[key], values[0] ?? {});
}

function format(pattern: Pattern, values: Record<string, Value>): string {
  if (typeof pattern === 'string') return pattern;
  const parts = pattern.map((part) => {
    if (typeof part === 'string') return part;
    const [variable, choices, otherwise = ''] = part;
    const value = values[variable];
    if (!choices) return typeof value === 'number' ? value.toLocaleString(language) : isolated(String(value ?? ''));
    const plural = typeof value === 'number' ? new Intl.PluralRules(language).select(value) : '';
    return format(choices[String(value)] ?? choices[plural] ?? otherwise, values);
  });
  return parts.join('');
}

/** Keeps text that runs the other way, such as a name, from reordering the sentence round it. */
export function isolated(text: string): string {
  // A browser finds no direction in text that is made of isolated parts, so that text is given the page's.
  if (isRightToLeft && /^[\u2066-\u2068]/.test(text)) return `\u2067${text}\u2069`;
  if (RIGHT_TO_LEFT_LETTERS.test(text)) return `\u2068${text}\u2069`;
  return isRightToLeft && text ? `\u2066${text}\u2069` : text;
}

/** Takes those unseen marks out again, where text goes to a program, or may be copied into one. */
export const withoutIsolates = (text: string): string => text.replace(/[\u2066-\u2069]/g, '');
