import { execFile } from 'node:child_process';
import { open, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { despiteBusyFiles, removeFile } from './busy-files';
import { keyOf, makePrivateFolder } from './home';

/** Longer than any start. An older lock is stale even if its process id is in use again. */
const MAX_LOCK_AGE_MS = 10 * 60_000;

/** Runs `work` while no other client is launching this image. */
export async function withLaunchLock<T>(
  home: string,
  imagePath: string,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  const lock = path.join(home, 'locks', keyOf(imagePath));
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

/** What shows that a VM runs this image, given in all its spellings, such as `process 42`. */
export async function findImageInUse(
  imagePaths: [string, ...string[]],
  platform = process.platform,
): Promise<string | undefined> {
  if (platform === 'win32') return findHeldChanges(imagePaths[0]);
  // A Mac's disk ignores case, and how an accent is composed.
  const fold = (text: string) => (platform === 'darwin' ? text.normalize().toLowerCase() : text);
  const [commands, commandLines] = await Promise.all([listProcesses('comm'), listProcesses('args')]);
  for (const [pid, command] of commands) {
    const line = fold(`${commandLines.get(pid)} `);
    if (
      /^pharo$/i.test(path.basename(command)) &&
      imagePaths.some((image) => line.includes(` ${fold(image)} `))
    ) {
      return `process ${pid}`;
    }
  }
  return undefined;
}

/** Windows has no quick list of command lines, but there Pharo lets nobody else write its `.changes` file. */
async function findHeldChanges(imagePath: string): Promise<string | undefined> {
  const changes = path.format({ ...path.parse(imagePath), base: '', ext: '.changes' });
  try {
    await (await despiteBusyFiles(() => open(changes, 'r+'), 'win32')).close();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') return `another program holds ${changes}`;
  }
  return undefined;
}

async function listProcesses(column: string): Promise<Map<number, string>> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-ww', '-o', 'pid=', '-o', `${column}=`], {
    maxBuffer: 2 ** 25,
    env: { ...process.env, LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' },
  }).catch(() => ({ stdout: '' }));
  return new Map([...stdout.matchAll(/^\s*(\d+) +(.*)$/gm)].map(([, pid, text = '']) => [Number(pid), text]));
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
