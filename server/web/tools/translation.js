// Checks a translation against the English catalogue, which is the one that the page's code is checked against.
import { parse } from '@fluent/syntax';

const PLURAL_CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

const isForNumber = (variant) => PLURAL_CATEGORIES.includes(variant) || /^\d/.test(variant);

function missingFrom(others, all) {
  const present = new Set(others);
  return [...all].filter((each) => !present.has(each));
}

/** The variables that a pattern shows, and the variants of each one that it selects by. */
function usesIn({ elements }, uses = { shown: new Set(), selected: new Map() }) {
  for (const { expression } of elements) {
    if (expression?.type === 'VariableReference') uses.shown.add(expression.id.name);
    for (const { key, value } of expression?.variants ?? []) {
      const { name } = expression.selector.id;
      uses.selected.set(name, new Set(uses.selected.get(name)).add(key.name ?? key.value));
      usesIn(value, uses);
    }
  }
  return uses;
}

function usesByKey(source) {
  const messages = parse(source, {}).body.filter(({ type }) => type === 'Message');
  return new Map(messages.map(({ id, value }) => [id.name, usesIn(value)]));
}

function faultsInMessage(own, english, categories) {
  const numbers = [...english.selected].filter(([, variants]) => [...variants].every(isForNumber));
  const showable = [...english.shown, ...numbers.map(([name]) => name)];
  const faults = [
    ...missingFrom(own.shown, english.shown).map((name) => `leaves out $${name}`),
    ...missingFrom(showable, own.shown).map((name) => `can't show $${name}`),
    ...missingFrom([...english.shown, ...english.selected.keys()], own.selected.keys()).map(
      (name) => `has no $${name} to select by`,
    ),
  ];
  for (const [name, variants] of own.selected) {
    const named = [...(english.selected.get(name) ?? [])].filter((variant) => !isForNumber(variant));
    const unknown = missingFrom([...named, ...categories], variants).filter((variant) => !/^\d/.test(variant));
    faults.push(
      ...missingFrom(variants, named).map((variant) => `lacks the variant [${variant}] of $${name}`),
      ...unknown.map((variant) => `has a variant [${variant}] that $${name} never takes`),
    );
  }
  return faults;
}

/** A translation may leave out a variable that only selects, and has its own language's plural categories. */
export function faultsInTranslation(source, tag, englishSource) {
  const [own, english] = [source, englishSource].map(usesByKey);
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const faults = missingFrom(own.keys(), english.keys()).map((key) => `${key} is missing.`);
  for (const [key, uses] of own) {
    if (!english.has(key)) faults.push(`Nothing uses ${key}.`);
    else faults.push(...faultsInMessage(uses, english.get(key), pluralCategories).map((fault) => `${key} ${fault}.`));
  }
  return faults;
}
