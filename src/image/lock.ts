import { readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { despiteBusyFiles, removeFile } from './busy-files';
import { keyOf, makePrivateFolder } from './home';

/** Longer than any work under a lock. An older lock is stale even if its process id is in use again. */
const MAX_LOCK_AGE_MS = 10 * 60_000;

/** Runs `work` while nobody else who uses this home folder, in any process, holds the lock of that name. */
export async function withLock<T>(
  home: string,
  name: string,
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const lock = path.join(home, 'locks', keyOf(name));
  await makePrivateFolder(path.dirname(lock));
  while (!(await take(lock))) {
    if (await isStale(lock)) await removeFile(lock);
    else await sleep(100, undefined, { signal });
  }
  try {
    return await work();
  } finally {
    await removeFile(lock);
  }
}

async function take(lock: string): Promise<boolean> {
  try {
    await despiteBusyFiles(() => writeFile(lock, String(process.pid), { flag: 'wx' }));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

async function isStale(lock: string): Promise<boolean> {
  try {
    const [pid, { mtimeMs }] = await despiteBusyFiles(() =>
      Promise.all([readFile(lock, 'utf8'), stat(lock)]),
    );
    const age = Date.now() - mtimeMs;
    if (!pid) return age > 5000;
    process.kill(Number(pid), 0);
    return age > MAX_LOCK_AGE_MS;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
}
