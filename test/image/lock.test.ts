import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { keyOf } from '../../src/image/home';
import { withLock } from '../../src/image/lock';
import { temporaryFolder, writeFiles } from '../support/folders';

const { signal } = new AbortController();

test('holders of one lock take turns, after one whose client died', async () => {
  const home = await temporaryFolder();
  const { pid } = spawnSync(process.execPath, ['--version']);
  await writeFiles(home, { [`locks/${keyOf('a.image')}`]: String(pid) });
  const events: string[] = [];
  const hold = () =>
    withLock(home, 'a.image', signal, async () => {
      events.push('in');
      await sleep(20);
      events.push('out');
    });
  await hold();
  await Promise.all([hold(), hold()]);
  expect(events).toEqual(['in', 'out', 'in', 'out', 'in', 'out']);
});
