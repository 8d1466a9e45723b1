import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkImageFile } from './launch';
import type { VmProcess } from './vm-process';

/** A save that has written nothing for this long has failed. */
const STALLED_MS = 10_000;

/** Ends a VM of ours, but not in the middle of a save: Pharo writes over the only copy of the image. */
export async function endVm(vm: VmProcess, imagePath: string): Promise<void> {
  let hasEnded = false;
  void vm.ended.then(() => (hasEnded = true));
  while ((await isBeingWritten(imagePath)) && !hasEnded) await sleep(50);
  await vm.kill();
}

async function isBeingWritten(imagePath: string): Promise<boolean> {
  try {
    await checkImageFile(imagePath);
    return false;
  } catch {
    const found = await stat(imagePath).catch(() => undefined);
    return found !== undefined && Math.abs(Date.now() - found.mtimeMs) < STALLED_MS;
  }
}
