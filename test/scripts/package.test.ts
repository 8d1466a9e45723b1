import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openPromise } from 'yauzl';
import manifest from '../../package.json';
import { temporaryFolder } from '../support/folders';
import { gitUrl, INSTALL_TIMEOUT, installGlobally, packedTarball, root, shell } from './installed';

async function filesIn(base: string, folder = ''): Promise<string[]> {
  const entries = await readdir(join(base, folder), { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && entry.name !== '.DS_Store')
    .map((entry) => relative(base, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}

describe('the command, installed outside the checkout', { timeout: INSTALL_TIMEOUT }, () => {
  it.each([
    ['npm pack', packedTarball],
    ['a git URL', gitUrl],
  ])('serves tools and has the bridge, from %s', async (_, source) => {
    const installed = await installGlobally(await source());
    expect((await installed.run('--version')).trim()).toBe(manifest.version);
    expect(await (await installed.connect({})).toolNames()).toContain('evaluate');

    const files = await filesIn(installed.folder);
    expect(files).toContain('LICENSE');
    const notices = await readFile(join(installed.folder, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['@modelcontextprotocol/sdk', 'ajv', 'zod']) {
      expect(notices).toMatch(new RegExp(`^${name} \\S+ \\(MIT\\)\\s+.*License`, 'm'));
    }
    expect((await filesIn(root, 'src/smalltalk')).filter((file) => !files.includes(file))).toEqual([]);
    expect((await filesIn(root, 'skills')).filter((file) => !files.includes(file))).toEqual([]);
    expect(files.filter((file) => /\.(ts|map)$|^(test|node_modules)\//.test(file))).toEqual([]);
  });
});

describe('the .vsix', { timeout: INSTALL_TIMEOUT }, () => {
  it('has what the extension reads, no sources, and under 2 MB', async () => {
    const vsix = join(await temporaryFolder(), 'test.vsix');
    await shell(`npm run package -- "${vsix}"`, root);
    expect((await stat(vsix)).size).toBeLessThan(2_000_000);
    // Every window reads this file, so it must hold no feature.
    expect((await stat(join(root, 'dist/extension.js'))).size).toBeLessThan(20_000);
    const files: string[] = [];
    for await (const { fileName } of (await openPromise(vsix)).eachEntry()) {
      files.push(fileName.replace(/^extension\//, ''));
    }

    const namedInManifest =
      JSON.stringify(manifest).match(/(?<="(\.\/)?)(chat|dist|media|skills|syntaxes)\/[^"]+/g) ?? [];
    expect(namedInManifest).toContain('dist/extension.js');
    const needed = [
      ...namedInManifest,
      ...(await filesIn(root, 'src/smalltalk')),
      ...(await filesIn(root, 'media')),
      ...(await filesIn(root, 'dist')).filter((file) => !/\.(map|tmp)$/.test(file)),
      'dist/THIRD-PARTY-NOTICES.txt',
      'readme.md',
      'changelog.md',
      'LICENSE.txt',
    ];
    expect(needed.filter((file) => !files.includes(file))).toEqual([]);
    expect(
      files.filter((file) => /(?<!\.d)\.ts$|\.map$|^(test|node_modules|\.vscode-test)\//.test(file)),
    ).toEqual([]);
  });
});
