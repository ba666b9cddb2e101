// The page uses nothing that MDN's data says is missing from iOS 15. Every phone that stops at 15 can run 15.4.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { WEB } from './support/page-source.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = 15.4;

/** The page looks right without these, or has the prefixed form beside them. */
const OPTIONAL = ['user-select', 'cursor', 'forced-colors', 'forced-color-adjust'];

/** The page looks for these before it uses them, and says what to do where they are missing. */
const LOOKED_FOR = /WakeLock|Notification|Push|AppBadge/i;

function isMissing(feature) {
  if (!feature?.__compat) return false;
  const ways = [feature.__compat.support.safari_ios].flat();
  const works = (way) => !way.prefix && !way.flags && parseFloat(String(way.version_added).replace('≤', '')) <= OLDEST;
  return !ways.some(works);
}

/** Every entry of that name, at any depth. */
function entriesNamed(name, tree) {
  return Object.entries(tree).flatMap(([key, child]) => {
    if (key === '__compat') return [];
    return key === name ? [child] : entriesNamed(name, child);
  });
}

function missingFromStyles(sheet) {
  const text = sheet.replace(/\/\*.*?\*\//gs, '');
  const kinds = [
    [/[{;]\s*([a-z][a-z-]*):/g, (name) => css.properties[name]],
    [/::?([a-z][a-z-]*)(?=[^;{}]*\{)/g, (name) => css.selectors[name]],
    [/@([a-z-]+)/g, (name) => css['at-rules'][name]],
    [/\((?:min-|max-)?([a-z-]+):/g, (name) => css['at-rules'].media[name]],
    [/([a-z-]+)\(/g, (name) => entriesNamed(name, css.types)[0]],
    [/\d(cq[a-z]+)\b/g, () => css.types.length.container_query_length_units],
    [/\d(r?lh)\b/g, (name) => css.types.length[name]],
    [/(&)/g, () => css.selectors.nesting],
    [/\([a-z-]+ ?([<>]=?)/g, () => css['at-rules'].media.range_syntax],
  ];
  const missing = kinds.flatMap(([pattern, featureOf]) =>
    [...text.matchAll(pattern)].map(([, name]) => name).filter((name) => isMissing(featureOf(name))),
  );
  for (const [, property, value] of text.matchAll(/([a-z-]+): ?([a-z-]+)[;}]/g)) {
    if (isMissing(css.properties[property]?.[value])) missing.push(property);
  }
  return [...new Set(missing)].filter((name) => !OPTIONAL.includes(name));
}

test('the style sheets', () => {
  const tooNew = 'a:popover-open { container-type: size; width: 1cqw; color: color-mix(in srgb, red, blue); }';
  assert.deepEqual(missingFromStyles(tooNew), ['container-type', 'popover-open', 'color-mix', 'cqw']);
  for (const name of ['main.css', 'more.css']) {
    assert.deepEqual(missingFromStyles(readFileSync(join(WEB, 'built', name), 'utf8')), [], name);
  }
});

test('the methods and properties that the scripts use', () => {
  const files = readdirSync(WEB, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const program = ts.createProgram(
    files.map((name) => join(WEB, name)),
    {
      jsx: ts.JsxEmit.Preserve,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      module: ts.ModuleKind.ESNext,
      target: ts.ScriptTarget.ESNext,
      types: [],
    },
  );
  const checker = program.getTypeChecker();
  const used = new Map();
  function visit(node) {
    const owner = ts.isPropertyAccessExpression(node) && checker.getSymbolAtLocation(node)?.declarations?.[0].parent;
    if (owner?.name && program.isSourceFileDefaultLibrary(owner.getSourceFile())) {
      const [type, member] = [owner.name.text.replace(/Constructor$/, ''), node.name.text];
      used.set(`${type}.${member}`, (api[type] ?? javascript.builtins[type])?.[member]);
    }
    ts.forEachChild(node, visit);
  }
  for (const name of files) visit(program.getSourceFile(join(WEB, name)));
  assert.ok(used.get('HTMLDialogElement.showModal'));
  assert.deepEqual(
    [...used.keys()].filter((name) => isMissing(used.get(name)) && !LOOKED_FOR.test(name)),
    [],
  );
});
