import { lstat, mkdir, open, readFile, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { withLf } from '../common/text';
import { messageOf } from '../common/wording';

/** Claude Code keeps its history in the same file as its servers. */
const MAX_MEGABYTES = 64;

/** A side is undefined where there is no file. */
export interface FileChange {
  file: string;
  before: string | undefined;
  after: string | undefined;
}

export const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';

/** With its byte order mark, if it has one. */
export async function readText(file: string): Promise<string | undefined> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) throw new Error('It is not a file.');
    if (stats.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is over ${MAX_MEGABYTES} MB.`);
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await readFile(file));
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Runs the step, and names the file in its error. */
export async function about<Result>(file: string, step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    throw new Error(`Cannot change ${file}. ${messageOf(error)}`, { cause: error });
  }
}

export async function isLink(file: string): Promise<boolean> {
  return (await lstat(file)).isSymbolicLink();
}

/** No unchanged line is shown, because those of other servers hold their tokens. */
export function diffOf({ file, before, after }: FileChange): string {
  const name = (text: string | undefined) => (text === undefined ? '/dev/null' : file);
  const options = { context: 0, headerOptions: FILE_HEADERS_ONLY };
  const [old, next] = [withLf(before ?? ''), withLf(after ?? '')];
  return createTwoFilesPatch(name(before), name(after), old, next, undefined, undefined, options);
}

/** Makes all of the changes, or takes back those that it made. */
export async function applyChanges(changes: FileChange[]): Promise<void> {
  const begun: FileChange[] = [];
  try {
    for (const change of changes) {
      begun.unshift(change);
      await about(change.file, () => put(change.file, change.after));
    }
  } catch (error) {
    for (const { file, before } of begun) await put(file, before).catch(() => undefined);
    throw error;
  }
}

/**
 * Writes in place, which keeps links, mode and owner, and works on a file that is mounted into a container.
 * It cuts the file only afterwards, so that the old text still fits if the disk is full.
 */
async function put(file: string, text: string | undefined): Promise<void> {
  if (text === undefined) {
    await rm(file, { force: true });
    // Only if that has emptied it.
    return rmdir(dirname(file)).catch(() => undefined);
  }
  const handle = await open(file, 'r+').catch((error: unknown) => {
    if (!isMissing(error)) throw error;
  });
  if (!handle) {
    await mkdir(dirname(file), { recursive: true });
    return writeFile(file, text, { mode: 0o600 });
  }
  try {
    await handle.writeFile(text);
    await handle.truncate(Buffer.byteLength(text));
  } finally {
    await handle.close();
  }
}
