// `npm run lint` runs ESLint from the repository's root, so paths here start there.
import js from '@eslint/js';
import globals from 'globals';

const PAGE = 'server/web';
const NODE_FOLDERS = ['tests/browser', 'bench'];

const scriptsIn = (folder) => `${folder}/**/*.{js,mjs}`;

export default [
  { ignores: ['**/target/'] },
  {
    files: [PAGE, ...NODE_FOLDERS].map(scriptsIn),
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: [scriptsIn(PAGE)],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Names are only ever text: build elements with ui/dom.js.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        ...['Literal[raw=/\\u002f\\*/]', 'TemplateElement[value.raw=/\\u002f\\*|\\n/]'].map((selector) => ({
          selector,
          message: 'The build strips comments and indentation without parsing, and would damage this text.',
        })),
      ],
      'max-len': ['error', 120],
    },
  },
  { files: NODE_FOLDERS.map(scriptsIn), languageOptions: { globals: globals.node } },
  // The tests pass functions to the browser.
  { files: [scriptsIn('tests/browser')], languageOptions: { globals: globals.browser } },
];
