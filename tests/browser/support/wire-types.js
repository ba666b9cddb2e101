// Turns the server's JSON Schema into the TypeScript declarations that the page is checked against.
import { join } from 'node:path';
import { REPOSITORY } from './server.js';

export const TYPES_FILE = join(REPOSITORY, 'server/web/session/protocol.d.ts');

const HEADER = "// Generated from the server's /api/schema by `npm run types`. Don't edit it.\n";
const PRIMITIVES = { string: 'string', integer: 'number', number: 'number', boolean: 'boolean', null: 'null' };

/** Descriptions are left out, so that rewording a comment in Rust is no drift. */
export function declarationsFor(schema) {
  const definitions = Object.entries(schema.$defs).sort(([one], [another]) => (one < another ? -1 : 1));
  return [HEADER, ...definitions.map(([name, each]) => `export type ${name} = ${typeOf(each, '')};\n`)].join('\n');
}

/** A schema's keywords all hold at once, so each gives one part of an intersection. */
function typeOf(schema, indent) {
  if (schema === true) return 'unknown';
  const choices = schema.oneOf ?? schema.anyOf;
  const parts = [
    schema.$ref?.split('/').pop(),
    ownType(schema, indent),
    choices?.map((choice) => typeOf(choice, indent)).join(' | '),
    ...(schema.allOf ?? []).map((part) => typeOf(part, indent)),
  ].filter(Boolean);
  if (!parts.length) throw new Error(`No type is known for ${JSON.stringify(schema)}`);
  return parts.length === 1 ? parts[0] : parts.map((part) => `(${part})`).join(' & ');
}

function ownType(schema, indent) {
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  const types = [schema.type ?? []].flat().map((type) => {
    if (type === 'array') return `Array<${typeOf(schema.items, indent)}>`;
    return type === 'object' ? objectType(schema, indent) : PRIMITIVES[type];
  });
  return types.join(' | ');
}

function objectType({ properties, required = [], additionalProperties }, indent) {
  if (!properties) return `Record<string, ${typeOf(additionalProperties ?? true, indent)}>`;
  const inner = `${indent}  `;
  const fields = Object.entries(properties).map(
    ([name, field]) => `${inner}${name}${required.includes(name) ? '' : '?'}: ${typeOf(field, inner)};\n`,
  );
  return `{\n${fields.join('')}${indent}}`;
}
