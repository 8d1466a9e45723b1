// Usage: node scripts/package.mjs [FILE.vsix [TAG]]      (default: pharo-mcp-<version>.vsix in the checkout)
// If package.json names a repository, the README's links and images point into it, at TAG.
import { join, resolve } from 'node:path';
import { root } from './lib/root.mjs';
import { ensureBuilt, readJson, tool } from './lib/run.mjs';

await ensureBuilt();
const [file, tag = 'HEAD'] = process.argv.slice(2);
const { repository } = readJson(join(root, 'package.json'));
const { ok } = await tool('@vscode/vsce', 'vsce', [
  'package',
  // Everything is bundled.
  '--no-dependencies',
  ...(repository ? ['--githubBranch', tag] : ['--allow-missing-repository', '--no-rewrite-relative-links']),
  ...(file ? ['--out', resolve(file)] : []),
]);
process.exitCode = ok ? 0 : 1;
