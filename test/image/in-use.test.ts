import { open } from 'node:fs/promises';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { findImageInUse } from '../../src/image/in-use';
import { temporaryFolder, writeFiles } from '../support/folders';

vi.mock('node:fs/promises', { spy: true });

test('on Windows, an image is in use if its .changes file cannot be shared', async () => {
  const folder = await temporaryFolder();
  const [image, changes] = [path.join(folder, 'My.1.image'), path.join(folder, 'My.1.changes')];
  expect(await findImageInUse([image], 'win32')).toBeUndefined();
  await writeFiles(folder, { 'My.1.changes': '' });
  expect(await findImageInUse([image], 'win32')).toBeUndefined();

  vi.mocked(open).mockRejectedValueOnce(Object.assign(new Error('busy'), { code: 'EBUSY' }));
  expect(await findImageInUse([image], 'win32')).toBeUndefined();
  vi.mocked(open).mockRejectedValue(Object.assign(new Error('busy'), { code: 'EBUSY' }));
  expect(await findImageInUse([image], 'win32')).toBe(`another program holds ${changes}`);
});
