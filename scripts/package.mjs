// Usage: node scripts/package.mjs [file.vsix]      (default: pharo-mcp-<version>.vsix in the checkout)
import { resolve } from 'node:path';
import { ensureBuilt, tool } from './lib/run.mjs';

await ensureBuilt();
const [file] = process.argv.slice(2);
const { ok } = await tool('@vscode/vsce', 'vsce', [
  'package',
  // Everything is bundled.
  '--no-dependencies',
  // With no repository URL there is nothing to point the README's links at.
  '--allow-missing-repository',
  '--no-rewrite-relative-links',
  ...(file ? ['--out', resolve(file)] : []),
]);
process.exitCode = ok ? 0 : 1;
