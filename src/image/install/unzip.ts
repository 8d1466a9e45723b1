import { createWriteStream } from 'node:fs';
import { mkdir, readlink, symlink } from 'node:fs/promises';
import { dirname, join, parse, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { openPromise, type Entry, type ZipFile } from 'yauzl';
import { formatSize } from '../../common/wording';
import type { InstallLimits } from './limits';

const FILE_TYPE = 0o170000;
const SYMLINK = 0o120000;
const MAX_LINK_BYTES = 4096;
const MAX_LINK_HOPS = 40;

/**
 * Unpacks into a new folder, keeping symlinks and run bits. Nothing is written outside it, and no link
 * leads out of it. After a failure the folder is the caller's to remove.
 */
export async function unzip(archive: string, folder: string, limits: InstallLimits, signal?: AbortSignal) {
  // yauzl refuses absolute names and `..`, and holds each entry to the size that it declares.
  const zip = await openPromise(archive, { autoClose: false });
  const closed = new Promise((resolve) => zip.once('close', resolve));
  try {
    const entries = await listEntries(zip, limits);
    await mkdir(folder);
    const links = new Map<string, string>();
    for (const entry of entries) {
      signal?.throwIfAborted();
      const path = join(folder, entry.fileName);
      const mode = entry.externalFileAttributes >>> 16;
      const isFolder = entry.fileName.endsWith('/');
      await mkdir(isFolder ? path : dirname(path), { recursive: true });
      if (isFolder) continue;
      if ((mode & FILE_TYPE) === SYMLINK) {
        if (entry.uncompressedSize > MAX_LINK_BYTES)
          throw new Error(`the link ${entry.fileName} is too long`);
        links.set(entry.fileName, (await buffer(contentsOf(zip, entry))).toString());
      } else {
        const file = createWriteStream(path, { mode: mode & 0o111 ? 0o755 : 0o644 });
        await pipeline(contentsOf(zip, entry), file, { signal });
      }
    }
    // Links come last, when every folder on the way to them is a real one: nothing is written through a link.
    for (const [name, target] of links) {
      await symlink(target, join(folder, name)).catch((cause: NodeJS.ErrnoException) => {
        throw cause.code === 'EEXIST' ? new Error(`${name} is both a link and a file or folder`) : cause;
      });
    }
    for (const name of links.keys()) await refuseEscape(folder, name);
  } finally {
    zip.close();
    await closed;
  }
}

async function listEntries(zip: ZipFile, limits: InstallLimits): Promise<Entry[]> {
  if (zip.entryCount > limits.entries) throw new Error(`it is over the limit of ${limits.entries} entries`);
  const entries: Entry[] = [];
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    bytes += entry.uncompressedSize;
    if (bytes > limits.unpackedBytes) {
      throw new Error(`it is over the limit of ${formatSize(limits.unpackedBytes)} when unpacked`);
    }
    entries.push(entry);
  }
  return entries;
}

async function* contentsOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error(`${entry.fileName} is damaged (wrong checksum)`);
}

/** Walks a link as the system would, since `a/..` is not `.` when `a` is itself a link. */
async function refuseEscape(folder: string, name: string): Promise<void> {
  const steps = (path: string) =>
    path
      .replaceAll(sep, '/')
      .split('/')
      .filter((step) => step !== '' && step !== '.');
  const escape = new Error(`the link ${name} leads outside the archive`);
  const ahead = steps(name);
  const here: string[] = [];
  let hops = 0;
  for (let step = ahead.shift(); step !== undefined; step = ahead.shift()) {
    if (step === '..') {
      if (here.pop() === undefined) throw escape;
      continue;
    }
    const target = await readlink(join(folder, ...here, step)).catch(() => undefined);
    if (target === undefined) here.push(step);
    else if (parse(target).root) throw escape;
    else if (++hops > MAX_LINK_HOPS) throw new Error(`the link ${name} goes round in a circle`);
    else ahead.unshift(...steps(target));
  }
}
