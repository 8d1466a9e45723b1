import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { type ReadMethod, TimeSlicer } from '../code';
import { writePrivateFile } from './home';

/** Raise it when the layout changes, or what `readMethod` answers for a text. */
const FORMAT = 1;
const MAX_FILES = 4;
/** Fewer methods than this are read again sooner than the file is written. */
const WORTH_SAVING = 2000;
const MAX_TEXT_BYTES = 128 * 1024 * 1024;
const HASH_BYTES = 32;
const HEADER_BYTES = HASH_BYTES + 12;
const NO_NAMES: string[] = [];

/**
 * The methods of one sources file as they were read before, by their position in it. It is kept in `index/` of the
 * home folder under the hash of that file, so that it serves every image with those sources and is never out of date.
 *
 * The file has the SHA-256 of all that follows; the format, the count of numbers and the size of the names, in four
 * bytes each; the numbers; the names, as JSON; and the sources, as Latin-1. The numbers of a method are its position,
 * where its source starts and ends, its selector, and three lists of names, each led by its length.
 */
export class SourceIndex {
  /** Where each method's numbers go on after its position. */
  private readonly records = new Map<number, number>();
  private readonly added = new Map<number, ReadMethod>();

  private constructor(
    private readonly file: string,
    private readonly numbers: Uint32Array = new Uint32Array(),
    private readonly names: string[] = [],
    private readonly text = '',
  ) {
    for (let at = 0; at < numbers.length;) {
      this.records.set(numbers[at] as number, at + 1);
      at += 4;
      for (let list = 0; list < 3; list++) at += 1 + (numbers[at] as number);
    }
  }

  /** An index that is missing or damaged starts empty. */
  static async open(home: string, sources: Buffer): Promise<SourceIndex> {
    const file = path.join(home, 'index', `${(await hashOf(sources)).toString('hex')}.v${FORMAT}`);
    try {
      const bytes = await readFile(file);
      const isWhole = (await hashOf(bytes.subarray(HASH_BYTES))).equals(bytes.subarray(0, HASH_BYTES));
      if (!isWhole || bytes.readUInt32LE(HASH_BYTES) !== FORMAT) return new SourceIndex(file);
      const numbers = new Uint32Array(bytes.readUInt32LE(HASH_BYTES + 4));
      const namesStart = HEADER_BYTES + bytes.copy(Buffer.from(numbers.buffer), 0, HEADER_BYTES);
      const textStart = namesStart + bytes.readUInt32LE(HASH_BYTES + 8);
      const names = JSON.parse(bytes.toString('utf8', namesStart, textStart)) as string[];
      // The files that were used longest ago are the ones to go.
      await utimes(file, new Date(), new Date()).catch(() => {});
      return new SourceIndex(file, numbers, names, bytes.toString('latin1', textStart));
    } catch {
      return new SourceIndex(file);
    }
  }

  get(position: number): ReadMethod | undefined {
    const record = this.records.get(position);
    if (record === undefined) return undefined;
    const { numbers, names } = this;
    let at = record + 3;
    const list = () => {
      const length = numbers[at++] as number;
      if (length === 0) return NO_NAMES;
      const found = new Array<string>(length);
      for (let index = 0; index < length; index++) found[index] = names[numbers[at++] as number] as string;
      return found;
    };
    const selector = names[numbers[record + 2] as number] || undefined;
    return {
      source: this.text.slice(numbers[record], numbers[record + 1]),
      summary: { selector, sends: list(), symbols: list(), variables: list() },
    };
  }

  /** The few sources that Latin-1 cannot hold are read each time. */
  add(position: number, method: ReadMethod): void {
    if (!/[\u0100-\uffff]/.test(method.source)) this.added.set(position, method);
  }

  /** Never fails: with no room for the file, the next reading is only slower. */
  async save(): Promise<void> {
    if (this.added.size < WORTH_SAVING) return;
    try {
      await writePrivateFile(this.file, await this.encode());
      await keepNewest(path.dirname(this.file));
    } catch {
      return;
    }
  }

  private async encode(): Promise<Buffer> {
    const numbers = Array.from(this.numbers);
    const ids = new Map(this.names.map((name, id) => [name, id]));
    const idOf = (name: string) => ids.get(name) ?? ids.set(name, ids.size).size - 1;
    const sources = [this.text];
    const slicer = new TimeSlicer();
    let end = this.text.length;
    for (const [position, { source, summary }] of this.added) {
      if (end + source.length > MAX_TEXT_BYTES) break;
      sources.push(source);
      numbers.push(position, end, (end += source.length), idOf(summary.selector ?? ''));
      for (const list of [summary.sends, summary.symbols, summary.variables]) {
        numbers.push(list.length);
        for (const name of list) numbers.push(idOf(name));
      }
      if (slicer.isDue()) await slicer.pause();
    }
    const names = Buffer.from(JSON.stringify([...ids.keys()]));
    const bytes = Buffer.concat([
      Buffer.alloc(HEADER_BYTES),
      Buffer.from(Uint32Array.from(numbers).buffer),
      names,
      Buffer.from(sources.join(''), 'latin1'),
    ]);
    for (const [index, value] of [FORMAT, numbers.length, names.length].entries())
      bytes.writeUInt32LE(value, HASH_BYTES + 4 * index);
    (await hashOf(bytes.subarray(HASH_BYTES))).copy(bytes);
    return bytes;
  }
}

async function hashOf(bytes: Buffer): Promise<Buffer> {
  const [hash, slicer, step] = [createHash('sha256'), new TimeSlicer(), 1 << 22];
  for (let at = 0; at < bytes.length; at += step) {
    hash.update(bytes.subarray(at, at + step));
    if (slicer.isDue()) await slicer.pause();
  }
  return hash.digest();
}

async function keepNewest(folder: string): Promise<void> {
  const files = (await readdir(folder)).map((name) => path.join(folder, name));
  const dated = await Promise.all(files.map(async (file) => ({ file, time: (await stat(file)).mtimeMs })));
  const oldest = dated.sort((a, b) => b.time - a.time).slice(MAX_FILES);
  await Promise.all(oldest.map(({ file }) => rm(file, { force: true })));
}
