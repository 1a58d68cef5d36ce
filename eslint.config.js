import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const unusedRule = ['error', { argsIgnorePattern: '^_' }];

export default [
  { ignores: ['build/', '**/dist/'] },
  js.configs.recommended,
  { rules: { 'no-unused-vars': unusedRule, eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  { ignores: ['wasm/js/**', 'web/**'], languageOptions: { globals: globals.node } },
  // Browser tests and benchmarks hand functions to the page.
  {
    files: ['wasm/js/**', 'web/**', 'tests/{browser,hardware,bench,support}/**'],
    languageOptions: { globals: globals.browser },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['**/*.ts'] })),
  { files: ['**/*.ts'], rules: { 'no-unused-vars': 'off', '@typescript-eslint/no-unused-vars': unusedRule } },
];
