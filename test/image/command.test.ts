import { execFileSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installCommand } from '../../src/image/command';
import { temporaryFolder, writeFiles } from '../support/folders';

test('the script keeps its path through an update, and outlives the package that it came from', async () => {
  const folder = await temporaryFolder();
  await writeFiles(folder, { 'package.json': '{ "type": "module" }' });
  const scripts = new Set<string>();
  for (const version of ['1', '2']) {
    const root = join(folder, `extension-${version}`);
    await writeFiles(root, {
      'dist/cli.js': `console.log(require('fs').readFileSync(__dirname + '/../src/smalltalk/a/b.st', 'utf8'))`,
      'src/smalltalk/a/b.st': version,
      'skills/a/SKILL.md': '',
    });
    const script = await installCommand(root, join(folder, 'home'));
    await rm(root, { recursive: true });
    expect(execFileSync(process.execPath, [script], { encoding: 'utf8' }).trim()).toBe(version);
    scripts.add(script);
  }
  expect(scripts.size).toBe(1);
});
