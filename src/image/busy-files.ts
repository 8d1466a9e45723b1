import { rename, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const BUSY_CODES = ['EBUSY', 'EPERM', 'EACCES'];
const PAUSES_MS = [10, 40, 150, 400, 1000];

/**
 * Windows refuses to rename, remove or make again a file that a virus scanner, an editor or Pharo has open.
 * That mostly lasts a moment, so there the action is tried again for a while.
 */
export async function despiteBusyFiles<T>(action: () => Promise<T>, platform = process.platform): Promise<T> {
  for (const pause of platform === 'win32' ? PAUSES_MS : []) {
    try {
      return await action();
    } catch (error) {
      if (!BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await sleep(pause);
    }
  }
  return action();
}

export function moveFile(from: string, to: string): Promise<void> {
  return despiteBusyFiles(() => rename(from, to));
}

/** The file need not exist. */
export function removeFile(file: string): Promise<void> {
  return despiteBusyFiles(() => rm(file, { force: true }));
}
