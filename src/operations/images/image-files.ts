import { constants } from 'node:fs';
import { chmod, copyFile, readdir, stat, statfs, symlink } from 'node:fs/promises';
import path from 'node:path';
import { formatSize } from '../../common/wording';
import { resolveVm } from '../../image/discovery/vm';
import { checkImageFile } from '../../image/launch';
import type { SnapshotInfo } from '../../image/protocol';
import type { Supervisor } from '../../image/supervisor';
import { type CallContext, valueOf } from '../call';

const SNAPSHOT_SECONDS = 300;

/** An image on disk, with all that starting it takes. */
export interface ImageFiles {
  vm: string;
  image: string;
  changes?: string;
  sources: string[];
  /** Where it is to run. By default, beside the image. */
  directory?: string;
}

export type Snapshot = ImageFiles & Pick<SnapshotInfo, 'journal'>;

export class NoRoomError extends Error {}

export const imageIn = (folder: string): string => path.join(folder, 'Copy.image');
export const changesIn = (folder: string): string => path.join(folder, 'Copy.changes');

/** Writes the running image into an empty folder. */
export async function takeSnapshot(
  image: Supervisor,
  folder: string,
  spareBytes: number,
  { who, signal }: CallContext,
): Promise<Snapshot> {
  const { memoryBytes } = valueOf(await image.request('systemInfo', {}, { who, signal }));
  await checkRoom(folder, memoryBytes + spareBytes);
  const file = imageIn(folder);
  const { vm, directory, sources, changes, journal } = valueOf(
    await image.request('snapshot', { file }, { who, signal, seconds: SNAPSHOT_SECONDS }),
  );
  await checkImageFile(file);
  await chmod(file, 0o600);
  const written = { image: file, changes: changes ?? undefined, sources: sources ? [sources] : [] };
  const files = { ...written, vm: image.vm ?? (await launcherOf(vm)), directory };
  return { ...(await placeIn(folder, files, spareBytes)), journal };
}

/** An image file as it lies in its folder. */
export async function filesOf(vm: string, image: string): Promise<ImageFiles> {
  await checkImageFile(image);
  const { dir, name } = path.parse(image);
  const beside = await readdir(dir);
  return {
    vm,
    image,
    changes: beside.includes(`${name}.changes`) ? path.join(dir, `${name}.changes`) : undefined,
    sources: beside.filter((each) => each.endsWith('.sources')).map((each) => path.join(dir, each)),
  };
}

/** Gives the folder an image and a changes file of its own. Pharo only reads the sources, so those are shared. */
export async function placeIn(folder: string, files: ImageFiles, spareBytes: number): Promise<ImageFiles> {
  const placed = { ...files, image: imageIn(folder), changes: files.changes && changesIn(folder) };
  for (const part of ['image', 'changes'] as const) {
    const [from, to] = [files[part], placed[part]];
    if (!from || !to || from === to) continue;
    await checkRoom(folder, (await stat(from)).size + spareBytes);
    await copyFile(from, to, constants.COPYFILE_FICLONE);
    await chmod(to, 0o600);
  }
  // Windows lets few users make a symbolic link.
  const share = process.platform === 'win32' ? copyFile : symlink;
  for (const file of files.sources) await share(file, path.join(folder, path.basename(file)));
  return placed;
}

/** What the folder's own files take on disk. */
export async function sizeOf(folder: string): Promise<number> {
  const sizes = [imageIn(folder), changesIn(folder)].map((file) =>
    stat(file).then(
      ({ size }) => size,
      () => 0,
    ),
  );
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
}

async function checkRoom(folder: string, bytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= bytes) return;
  throw new NoRoomError(
    `Another image needs ${formatSize(bytes)} free on the disk of ${path.dirname(path.dirname(folder))}, which has ${formatSize(bavail * bsize)}. Free some space, or discard a copy or a checkpoint.`,
  );
}

/** On Linux the executable lies in `lib`, and the script above it sets its library path. */
function launcherOf(executable: string): Promise<string> | string {
  const folder = path.dirname(executable);
  if (!path.basename(folder).startsWith('lib')) return executable;
  return resolveVm(path.dirname(folder)).catch(() => executable);
}
