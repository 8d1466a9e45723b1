import { execFile } from 'node:child_process';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { despiteBusyFiles } from './busy-files';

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
