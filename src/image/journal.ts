import { createReadStream } from 'node:fs';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { moveFile, removeFile } from './busy-files';
import { canonicalPath, runningImages } from './descriptors';
import { changesOf, isSet, recordSchema, recordsOf, type SetStep, type Step, stepsOf } from './journal-steps';
import type { Change } from './protocol';

/** Format 1 has only the changes, so each of its change sets counts as answered. */
const FORMAT = 2;
const DAY_MS = 24 * 3_600_000;

/** A newer header need have only `format`. */
const headerSchema = z.object({
  format: z.number(),
  imagePath: z.string().catch(''),
  save: z.string().catch(''),
  isHeadless: z.boolean().catch(false),
  isOffered: z.boolean().catch(false),
});

/** What one run of one save of an image did to its code. `PharoMcpJournal` writes it. */
export interface Journal {
  name: string;
  imagePath: string;
  save: string;
  isHeadless: boolean;
  /** Whether these are what a replay left, which come back only when someone asks. */
  isOffered: boolean;
  steps: Step[];
  /** How many of the steps came with the checkpoint that the run was restored from. */
  restoredSteps: number;
  /** Those of all the steps. */
  changes: Change[];
  /** The beginnings of all-or-none calls that were never answered. They are not among the steps. */
  abandoned: SetStep[];
  /** Lines that are no whole record. The last is torn if the VM died while writing it. */
  damaged: number;
  modified: Date;
}

const fileOf = (home: string, name: string) => path.join(home, 'journals', `${name}.jsonl`);

/** Answers nothing if the image wrote no journal, or died before its first line was whole. */
export async function readJournal(home: string, name: string): Promise<Journal | undefined> {
  const file = fileOf(home, name);
  const header = await readHeader(file);
  if (!header) return undefined;
  if (header.format > FORMAT) {
    throw new Error(`The journal ${file} has format ${header.format}, which needs a newer Pharo MCP.`);
  }
  const [text, { mtime }] = await Promise.all([readFile(file, 'utf8'), stat(file)]);
  const lines = text
    .split('\n')
    .slice(1)
    .filter((line) => line.trim());
  const records = lines.flatMap((line) => parseLine(recordSchema, line) ?? []);
  const all = stepsOf(records);
  const isAbandoned = (step: Step): step is SetStep => isSet(step) && step.unanswered === 'allOrNone';
  const steps = all.filter((step) => !isAbandoned(step));
  const restored = records.slice(0, records.findLastIndex(({ kind }) => kind === 'checkpoint') + 1);
  const { imagePath, save, isHeadless, isOffered } = header;
  return {
    name,
    imagePath,
    save,
    isHeadless,
    isOffered,
    steps,
    restoredSteps: stepsOf(restored).filter((step) => !isAbandoned(step)).length,
    changes: changesOf(steps),
    abandoned: all.filter(isAbandoned),
    damaged: lines.length - records.length,
    modified: mtime,
  };
}

/** The journals that ended runs of this image left behind, oldest first. */
export async function findEndedJournals(home: string, imagePath: string): Promise<Journal[]> {
  const names = (await readdir(path.join(home, 'journals')).catch(() => []))
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => path.basename(file, '.jsonl'));
  if (names.length === 0) return [];
  const inUse = (await runningImages(home)).map((each) => each.journal);
  const wanted = await canonicalPath(imagePath);
  const journals: Journal[] = [];
  for (const name of names.filter((each) => !inUse.includes(each))) {
    const header = await readHeader(fileOf(home, name));
    if (!header || (await canonicalPath(header.imagePath)) !== wanted) continue;
    const journal = await readJournal(home, name).catch(() => undefined);
    if (journal) journals.push(journal);
  }
  return journals.sort((a, b) => a.modified.getTime() - b.modified.getTime());
}

/** Those of them that hold code. */
export async function findUnsavedJournals(home: string, imagePath: string): Promise<Journal[]> {
  return (await findEndedJournals(home, imagePath)).filter(({ changes }) => changes.length > 0);
}

/** A journal with no code is never offered, so nobody would discard it. */
export async function removeSpentJournals(home: string, journals: Journal[]): Promise<void> {
  for (const { name, changes, damaged, modified } of journals) {
    if (changes.length + damaged === 0 && Date.now() - modified.getTime() > DAY_MS)
      await removeJournal(home, name);
  }
}

/** Leaves only these steps on offer in a journal whose writer has ended, or removes it if they hold no code. */
export async function keepOnly(
  home: string,
  { name, imagePath, save }: Pick<Journal, 'name' | 'imagePath' | 'save'>,
  steps: Step[],
): Promise<void> {
  const file = fileOf(home, name);
  if (!steps.some(isSet)) return removeJournal(home, name);
  const header = { format: FORMAT, imagePath, save, isOffered: true };
  const lines = [header, ...recordsOf(steps)].map((each) => `${JSON.stringify(each)}\n`);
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

export async function removeJournalIfUnchanged(home: string, name: string, bytes: number): Promise<void> {
  const found = await stat(fileOf(home, name)).catch(() => undefined);
  if (found?.size === bytes) await removeJournal(home, name);
}

/** The records in a journal's first bytes, and then the one that says that a checkpoint holds them. */
export async function recordsForCheckpoint(home: string, name: string, bytes: number): Promise<string> {
  const text = bytes > 0 ? (await readFile(fileOf(home, name))).toString('utf8', 0, bytes) : '';
  return `${text.slice(text.indexOf('\n') + 1)}${JSON.stringify({ kind: 'checkpoint' })}\n`;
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
