import { spawnSync } from 'node:child_process';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { keyOf } from '../../src/image/home';
import { findImageInUse, withLaunchLock } from '../../src/image/launch-lock';
import { temporaryFolder, writeFiles } from '../support/folders';

vi.mock('node:fs/promises', { spy: true });

const { signal } = new AbortController();

test('launches of one image take turns, after one whose client died', async () => {
  const home = await temporaryFolder();
  const { pid } = spawnSync(process.execPath, ['--version']);
  await writeFiles(home, { [`locks/${keyOf('a.image')}`]: String(pid) });
  const events: string[] = [];
  const launch = () =>
    withLaunchLock(home, 'a.image', signal, async () => {
      events.push('in');
      await sleep(20);
      events.push('out');
    });
  await launch();
  await Promise.all([launch(), launch()]);
  expect(events).toEqual(['in', 'out', 'in', 'out', 'in', 'out']);
});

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
