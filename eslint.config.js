import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PAGE = 'server/web/**/*.{ts,tsx}';
const TESTS = 'tests/browser/**/*.js';
const NODE_SCRIPTS = [TESTS, 'bench/**/*.{js,mjs}', 'server/web/tools/*.js'];

export default [
  { ignores: ['**/target/', 'server/web/built/', '**/*.d.ts'] },
  {
    files: [PAGE, ...NODE_SCRIPTS],
    rules: { ...js.configs.recommended.rules, eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: [PAGE] })),
  {
    files: [PAGE],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInner|inner|outer|insertAdjacent)HTML$/]',
          message: "Users' text is only ever text.",
        },
        {
          selector: ':not(JSXElement[openingElement.name.name="code"]) > JSXText[value=/\\b(?!noughts\\b)[A-Za-z]{2}/]',
          message: 'Sentences belong in locales/en.ftl.',
        },
      ],
    },
  },
  {
    files: ['server/web/{events,games,people,session,table,text,ui}/**/*.{ts,tsx}', 'server/web/screens/*.tsx'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['**/screens/**'] }] },
  },
  {
    files: ['server/web/screens/*/*.{ts,tsx}'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./\\w', message: 'No screen imports another.' }] },
      ],
    },
  },
  { files: NODE_SCRIPTS, languageOptions: { globals: globals.node } },
  // The tests pass functions to the browser.
  { files: [TESTS], languageOptions: { globals: globals.browser } },
];
