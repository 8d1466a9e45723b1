import { subtle } from 'node:crypto';
import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { type ReadMethod, readMethod } from '../code';
import { writePrivateFile } from './home';
import { FORMAT, StoredMethods } from './stored-methods';

const MAX_FILES = 4;
/** Fewer methods than this are parsed again sooner than the file is written. */
const WORTH_SAVING = 2000;
const HASH_BYTES = 32;
const BANG = 0x21;

/**
 * An image's sources file, with its methods as they were parsed before. Those are kept in `index/` of the home folder
 * under the hash of the file, so they serve every image with these sources, and are never out of date.
 * The index's own file starts with the hash of its rest.
 */
export class SourceIndex {
  private readonly parsed = new Map<number, ReadMethod>();

  private constructor(
    private readonly sources: Buffer,
    private readonly file: string,
    private readonly stored: StoredMethods,
  ) {}

  /** An index that is missing or damaged starts empty. */
  static async open(home: string, sourcesFile: string | null): Promise<SourceIndex> {
    const sources = sourcesFile ? await readFile(sourcesFile) : Buffer.alloc(0);
    const file = path.join(home, 'index', `${(await hashOf(sources)).toString('hex')}.v${FORMAT}`);
    return new SourceIndex(sources, file, await load(file).catch(() => new StoredMethods()));
  }

  textAt(position: number): string {
    return chunkAt(this.sources, position);
  }

  methodAt(position: number): ReadMethod {
    let method = this.stored.get(position);
    if (!method) this.parsed.set(position, (method = readMethod(this.textAt(position))));
    return method;
  }

  /** Never fails: with no room for the file, the next reading is only slower. */
  async save(): Promise<void> {
    const fresh = [...this.parsed].filter(([, method]) => StoredMethods.canHold(method));
    if (fresh.length < WORTH_SAVING) return;
    try {
      const body = await this.stored.encodeWith(fresh);
      await writePrivateFile(this.file, Buffer.concat([await hashOf(body), body]));
      await keepNewest(path.dirname(this.file));
    } catch {
      return;
    }
  }
}

/** The text from a position to the next `!` that is not doubled. */
export function chunkAt(file: Buffer, position: number): string {
  if (position === 0) return '';
  let end = file.indexOf(BANG, position);
  while (end >= 0 && file[end + 1] === BANG) end = file.indexOf(BANG, end + 2);
  return file
    .toString('utf8', position, end < 0 ? undefined : end)
    .replace(/^[ \t\r\n\f]+/, '')
    .replaceAll('!!', '!');
}

async function load(file: string): Promise<StoredMethods> {
  const bytes = await readFile(file);
  const body = bytes.subarray(HASH_BYTES);
  if (!(await hashOf(body)).equals(bytes.subarray(0, HASH_BYTES))) throw new Error(`${file} is damaged.`);
  // The files that were used longest ago are the ones to go.
  await utimes(file, new Date(), new Date()).catch(() => {});
  return StoredMethods.decode(body);
}

/** It is worked out in another thread. */
async function hashOf(bytes: Buffer): Promise<Buffer> {
  return Buffer.from(await subtle.digest('SHA-256', bytes));
}

async function keepNewest(folder: string): Promise<void> {
  const files = (await readdir(folder)).map((name) => path.join(folder, name));
  const dated = await Promise.all(files.map(async (file) => ({ file, time: (await stat(file)).mtimeMs })));
  const oldest = dated.sort((a, b) => b.time - a.time).slice(MAX_FILES);
  await Promise.all(oldest.map(({ file }) => rm(file, { force: true })));
}
