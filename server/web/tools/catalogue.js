// Compiles a Fluent file to the data that `text/catalogue.ts` formats, so that the page needs no parser.
import { parse } from '@fluent/syntax';

/** Gives each message's pattern by its key. It throws on whatever the page couldn't format. */
export function compileCatalogue(source, fileName) {
  const messages = {};
  for (const entry of parse(source, {}).body) {
    if (entry.type === 'Junk') throw new Error(`${fileName}: ${entry.annotations[0].message}, in:\n${entry.content}`);
    if (entry.type !== 'Message') continue;
    if (entry.id.name in messages) throw new Error(`${fileName}: ${entry.id.name} is there twice.`);
    messages[entry.id.name] = compilePattern(entry.value);
  }
  return messages;
}

function compilePattern({ elements }) {
  const parts = elements.map((each) => (each.type === 'TextElement' ? each.value : compileExpression(each.expression)));
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

function compileExpression(expression) {
  if (expression.type === 'StringLiteral') return expression.parse().value;
  if (expression.type === 'VariableReference') return [expression.id.name];
  if (expression.type !== 'SelectExpression') throw new Error(`The page can't format a ${expression.type}.`);
  const others = expression.variants.filter((variant) => !variant.default);
  const choices = others.map(({ key, value }) => [key.name ?? key.value, compilePattern(value)]);
  const otherwise = expression.variants.find((variant) => variant.default);
  return [expression.selector.id.name, Object.fromEntries(choices), compilePattern(otherwise.value)];
}

/** The names of the variables that a compiled pattern uses. */
export function variablesIn(pattern) {
  if (typeof pattern === 'string') return [];
  const names = pattern.flatMap((part) => {
    if (typeof part === 'string') return [];
    const [variable, choices = {}, otherwise = ''] = part;
    return [variable, ...[...Object.values(choices), otherwise].flatMap(variablesIn)];
  });
  return [...new Set(names)].sort();
}

/** With these, `tsc` refuses a key that doesn't exist, and a call that leaves a variable out. */
export function declarationsFor(messages) {
  const lines = Object.entries(messages).map(([key, pattern]) => {
    const fields = variablesIn(pattern).map((name) => `${name}: Value`);
    return `  '${key}': [${fields.length ? `{ ${fields.join('; ')} }` : ''}];\n`;
  });
  return `import type { Value } from '../text/catalogue';\n\nexport interface Messages {\n${lines.join('')}}\n`;
}
