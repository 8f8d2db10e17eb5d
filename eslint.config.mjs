import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TYPESCRIPT = ['**/*.ts', '**/*.tsx'];

export default [
  js.configs.recommended,
  {
    languageOptions: {globals: globals.browser},
    rules: {'eqeqeq': 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error'},
  },
  ...typescript.configs.recommended.map((config) => ({...config, files: TYPESCRIPT, ignores: ['engine/**']})),
  // Tests run under Node.js, and send functions to the browser.
  {files: ['**/*.mjs'], languageOptions: {globals: globals.node}},
];
