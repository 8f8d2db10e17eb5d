import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: {globals: globals.browser},
    rules: {'eqeqeq': 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error'},
  },
  {files: ['tools/board/*.js'], languageOptions: {globals: {loadBasil: 'readonly'}}},
  // Tests run under Node.js, and send functions to the browser.
  {files: ['**/*.mjs'], languageOptions: {globals: globals.node}},
];
