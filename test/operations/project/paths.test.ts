import { symlink } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { resolvePath, shortPath } from '../../../src/operations/project/paths';
import { temporaryFolder, writeFiles } from '../../support/folders';

test('a path that reaches the workspace by another spelling gets the spelling of the workspace', async () => {
  const folder = await temporaryFolder();
  await writeFiles(folder, { 'real/src/Shop/package.st': '' });
  const workspace = path.join(folder, 'link');
  await symlink(path.join(folder, 'real'), workspace, 'junction');

  const resolved = await resolvePath([workspace], path.join(folder, 'real/src/New'));
  expect(resolved).toBe(path.join(workspace, 'src/New'));
  expect(shortPath([workspace], resolved)).toBe('src/New');
  expect(await resolvePath([workspace], path.join(folder, 'other'))).toBe(path.join(folder, 'other'));
});
