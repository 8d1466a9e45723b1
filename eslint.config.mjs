import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noImportCycle } from './scripts/lib/no-import-cycle.mjs';

/** Each folder of `src`, with the folders that it may import besides `common`. See docs/architecture.md. */
const layers = {
  common: [],
  language: [],
  code: ['language'],
  image: ['code'],
  operations: ['image', 'code', 'language'],
  tools: ['operations'],
  mcp: ['tools'],
  relay: ['image', 'tools', 'mcp'],
  webview: [],
  lsp: ['code', 'language'],
  debug: ['operations', 'code', 'language', 'lsp'],
  setup: ['image'],
  cli: ['relay', 'image', 'operations', 'tools', 'mcp', 'setup'],
  editor: [
    'relay',
    'language',
    'code',
    'lsp',
    'image',
    'operations',
    'tools',
    'mcp',
    'debug',
    'setup',
    'webview',
  ],
};

/** Packages that only one folder may import. */
const owners = { vscode: 'editor', '@modelcontextprotocol': 'mcp' };

const layerRules = Object.entries(layers).map(([layer, allowed]) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...Object.keys(layers)
            .filter((other) => ![layer, 'common', ...allowed].includes(other))
            .map((other) => ({
              regex: `^(\\.\\./)+${other}(/|$)`,
              message: `src/${layer} may not import src/${other}.`,
            })),
          ...Object.entries(owners)
            .filter(([, owner]) => owner !== layer)
            .map(([name, owner]) => ({
              regex: `^${name}(/|$)`,
              message: `Only src/${owner} imports ${name}.`,
            })),
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,mts}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  layerRules,
  {
    files: ['src/**/*.ts'],
    plugins: { local: { rules: { 'no-import-cycle': noImportCycle() } } },
    rules: { 'local/no-import-cycle': 'error' },
  },
);
