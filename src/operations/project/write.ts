import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { moveFile, removeFile } from '../../image/busy-files';
import type { Backend } from '../backend';
import { confine, exists } from './paths';

/** Null stands for no file. */
export interface FileWrite {
  file: string;
  before: Buffer | null;
  after: Buffer | null;
}

export function checkMayWrite({ writesNoFiles }: Backend, writes: FileWrite[]): void {
  if (writesNoFiles && writes.length > 0)
    throw new Error(
      "A copy writes no file of the main image's project. Merge its changes into the main image.",
    );
}

/** Writes all the files or none, and none if one is no longer what it was. */
export async function writeAll(workspace: string[], writes: FileWrite[]): Promise<void> {
  const checked: FileWrite[] = [];
  // Deletions come first, since a disk that ignores case takes a renamed class's new file for its old one.
  const ordered = writes.toSorted((a, b) => Number(a.after !== null) - Number(b.after !== null));
  for (const write of ordered) {
    const real = await confine(workspace, write.file);
    checked.push({ ...write, file: write.after ? real : write.file });
  }
  const done: FileWrite[] = [];
  try {
    for (const write of checked) {
      const now = (await exists(write.file)) ? await readFile(write.file) : null;
      if (now && write.before ? !now.equals(write.before) : now !== write.before) {
        throw new Error(`${write.file} was changed meanwhile.`);
      }
      await put(write.file, write.after);
      done.unshift(write);
    }
  } catch (error) {
    for (const { file, before } of done) await put(file, before);
    throw new Error(`No file was written. ${(error as Error).message}`, { cause: error });
  }
  // A package's folder goes with its last file. One that holds anything else stays.
  for (const { file, after } of checked) if (!after) await rmdir(path.dirname(file)).catch(() => {});
}

async function put(file: string, bytes: Buffer | null): Promise<void> {
  if (!bytes) return removeFile(file);
  await mkdir(path.dirname(file), { recursive: true });
  const mode = (await stat(file).catch(() => undefined))?.mode;
  const temporary = path.join(path.dirname(file), `.${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, bytes, { mode });
    await moveFile(temporary, file);
  } finally {
    await rm(temporary, { force: true });
  }
}
