import { createReadStream } from 'node:fs';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { moveFile, removeFile } from './busy-files';
import { canonicalPath, runningImages } from './descriptors';
import type { Change } from './protocol';

const FORMAT = 1;

/** A newer header need have only `format`. */
const headerSchema = z.object({
  format: z.number(),
  imagePath: z.string().catch(''),
  save: z.string().catch(''),
});
const state = z.looseObject({}).nullable();
const changeSchema = z.looseObject({
  kind: z.enum(['method', 'class', 'comment', 'package']),
  before: state,
  after: state,
  who: z.string(),
  time: z.number(),
});

/** The code changes of one run of one save of an image. `PharoMcpJournal` writes them. */
export interface Journal {
  name: string;
  imagePath: string;
  save: string;
  changes: Change[];
  /** Lines that are no whole change. The last is torn if the VM died while writing it. */
  damaged: number;
  modified: Date;
}

const fileOf = (home: string, name: string) => path.join(home, 'journals', `${name}.jsonl`);

/** Answers nothing if the image wrote no journal, or died before its first line was whole. */
export async function readJournal(home: string, name: string): Promise<Journal | undefined> {
  const file = fileOf(home, name);
  const header = await readHeader(file);
  if (!header) return undefined;
  if (header.format !== FORMAT) {
    throw new Error(`The journal ${file} has format ${header.format}, which needs a newer Pharo MCP.`);
  }
  const [text, { mtime }] = await Promise.all([readFile(file, 'utf8'), stat(file)]);
  const lines = text
    .split('\n')
    .slice(1)
    .filter((line) => line.trim());
  const changes = lines.flatMap((line) => (parseLine(changeSchema, line) as Change | undefined) ?? []);
  const { imagePath, save } = header;
  return { name, imagePath, save, changes, damaged: lines.length - changes.length, modified: mtime };
}

/** The journals that ended runs of this image left behind, oldest first. */
export async function findUnsavedJournals(home: string, imagePath: string): Promise<Journal[]> {
  const names = (await readdir(path.join(home, 'journals')).catch(() => []))
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => path.basename(file, '.jsonl'));
  if (names.length === 0) return [];
  const inUse = (await runningImages(home)).map((each) => each.journal);
  const wanted = await canonicalPath(imagePath);
  const journals: Journal[] = [];
  for (const name of names.filter((each) => !inUse.includes(each))) {
    const header = await readHeader(fileOf(home, name));
    if (header?.format !== FORMAT || (await canonicalPath(header.imagePath)) !== wanted) continue;
    const journal = await readJournal(home, name).catch(() => undefined);
    if (journal?.changes.length) journals.push(journal);
  }
  return journals.sort((a, b) => a.modified.getTime() - b.modified.getTime());
}

/** Leaves only these changes in a journal whose writer has ended, or removes it if there are none. */
export async function keepOnly(
  home: string,
  { name, imagePath, save }: Journal,
  changes: Change[],
): Promise<void> {
  const file = fileOf(home, name);
  if (changes.length === 0) return removeJournal(home, name);
  const lines = [{ format: FORMAT, imagePath, save }, ...changes].map((each) => `${JSON.stringify(each)}\n`);
  try {
    await writeFile(`${file}.draft`, lines.join(''));
    await moveFile(`${file}.draft`, file);
  } catch {
    // On a full disk the whole journal stays, which loses nothing.
    await rm(`${file}.draft`, { force: true });
  }
}

export function removeJournal(home: string, name: string): Promise<void> {
  return removeFile(fileOf(home, name));
}

/** What a change is about, in Smalltalk's notation. */
export function subjectOf(change: Change): string {
  switch (change.kind) {
    case 'method': {
      const method = change.after ?? change.before;
      return `${method?.className}>>${method?.selector}`;
    }
    case 'comment':
      return `comment of ${change.after?.className}`;
    default:
      return `${change.kind} ${(change.after ?? change.before)?.name}`;
  }
}

async function readHeader(file: string) {
  const input = createReadStream(file, { end: 16_384 });
  try {
    for await (const line of createInterface({ input })) return parseLine(headerSchema, line);
  } catch {
    // No such file.
  } finally {
    input.destroy();
  }
  return undefined;
}

function parseLine<Value>(schema: z.ZodType<Value>, line: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(line.trim()));
  } catch {
    return undefined;
  }
}
