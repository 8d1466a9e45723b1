import { randomUUID } from 'node:crypto';
import { appendFile, readFile } from 'node:fs/promises';
import { statSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { keyOf, writePrivateFile } from '../../image/home';
import type { Supervisor } from '../../image/supervisor';
import { type CallContext, valueOf } from '../call';
import type { Side } from './agreement';
import { hashIn, packageIn } from './definition';
import { hashesSinceSave, type ImageReading } from './image-side';

/** The digests of a definition when the sides last agreed on it. */
export interface Agreed extends Record<Side, string> {
  /** The change set that loaded it, and the digest that the image had before. */
  set?: number;
  was?: string;
  /** Whether that was a load of the project, and not of an edit. Only a package has this. */
  isOpening?: boolean;
}

/** Null says that neither side has the definition. */
export type Revision = [key: string, agreed: Agreed | null][];

const FORMAT = 1;
const headerSchema = z.object({ format: z.literal(FORMAT), id: z.string() });
/** What the image keeps. Format 1 of that record was a whole agreement. */
const markSchema = z.object({
  format: z.literal(2),
  file: z.string().regex(/^[\da-f-]+\.jsonl$/),
  id: z.string(),
  revision: z.number(),
});

/**
 * What a source folder and an image last agreed on: a log of revisions in the home folder. The image keeps only the
 * number of its revision, so one that starts from an older save is known to be behind, and does not pass for edited.
 */
export class Base {
  readonly entries = new Map<string, Agreed>();
  /** How many entries each package has. One that has none left stays, with 0. */
  readonly sizes = new Map<string, number>();
  private id = '';
  private revision = 0;
  private bytes?: number;
  private readonly file: string;

  constructor(
    private readonly image: Supervisor,
    private readonly imagePath: string,
    private readonly folder: string,
  ) {
    this.file = path.join(image.home, 'bases', `${keyOf(imagePath)}-${keyOf(folder)}.jsonl`);
  }

  has(packageName: string): boolean {
    return (this.sizes.get(packageName) ?? 0) > 0;
  }

  /** Catches up with other clients, and with the run of the image. */
  async follow(reading: ImageReading, context: CallContext): Promise<void> {
    const record = valueOf(
      await this.image.request('agreement', { folder: this.folder }, { who: context.who }),
    );
    const mark = markSchema.safeParse(parseLine(record ?? '')).data;
    const isMarked = () => (mark?.id ?? '') === this.id && (mark?.revision ?? 0) === this.revision;
    if (this.bytes === this.size() && isMarked()) return;
    const log = await readLog(this.file);
    this.reset(log.id);
    for (const revision of log.revisions) this.apply(revision);
    this.bytes = this.size();
    if (isMarked()) return;

    // An image that was saved under another name is marked with the log of its first name.
    const origin =
      !mark || mark.id === log.id ? log : await readLog(path.join(path.dirname(this.file), mark.file));
    const saved = mark?.id === origin.id ? origin.revisions.slice(0, mark.revision) : [];
    const later = log.revisions.slice(origin === log ? saved.length : 0);
    const state = await this.findState(new Map(saved.flat()), later.flat(), reading, context);
    if (![...state.values()].some(Boolean)) {
      this.reset('');
      return this.commit([], context);
    }
    for (const key of this.entries.keys()) if (!state.has(key)) state.set(key, null);
    const corrections = [...state].filter(([key, agreed]) => {
      const known = this.entries.get(key);
      return known?.files !== agreed?.files || known?.image !== agreed?.image;
    });
    await this.commit(corrections, context);
  }

  async commit(revision: Revision, { who }: CallContext): Promise<void> {
    this.bytes = undefined;
    if (this.id === '') {
      this.id = randomUUID();
      const header = { format: FORMAT, id: this.id, imagePath: this.imagePath, folder: this.folder };
      await writePrivateFile(this.file, JSON.stringify(header));
    }
    // The line end comes first, so that a line that a crash cut short spoils no other.
    await appendFile(this.file, `\n${JSON.stringify(revision)}`);
    this.apply(revision);
    this.bytes = this.size();
    const mark = { format: 2, file: path.basename(this.file), id: this.id, revision: this.revision };
    valueOf(
      await this.image.request('agree', { folder: this.folder, record: JSON.stringify(mark) }, { who }),
    );
  }

  /** A replayed journal may have brought back any part of what came after the save. Each definition tells how much. */
  private async findState(
    state: Map<string, Agreed | null>,
    later: Revision,
    reading: ImageReading,
    context: CallContext,
  ): Promise<Map<string, Agreed | null>> {
    await reading.readKeys(later.map(([key]) => key));
    const isPresent = ([key, agreed]: Revision[number]) =>
      reading.definitions.get(key)?.digest === agreed?.image;
    const isAllBack = [...new Map(later)].every(isPresent);
    const past = isAllBack ? undefined : await hashesSinceSave(this.image, context);
    for (const each of later) {
      const [key, agreed] = each;
      if (isPresent(each) || past?.get(key)?.has(hashIn(agreed?.image ?? ''))) state.set(key, agreed);
    }
    return state;
  }

  private reset(id: string): void {
    this.entries.clear();
    this.sizes.clear();
    this.id = id;
    this.revision = 0;
  }

  private apply(revision: Revision): void {
    const count = ({ image }: Agreed, step: number) =>
      this.sizes.set(packageIn(image), (this.sizes.get(packageIn(image)) ?? 0) + step);
    for (const [key, agreed] of revision) {
      const old = this.entries.get(key);
      if (old) count(old, -1);
      if (agreed) count(agreed, 1);
      if (agreed) this.entries.set(key, agreed);
      else this.entries.delete(key);
    }
    this.revision++;
  }

  private size(): number {
    return statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
  }
}

/** A log in another format counts as none, which never lets more be overwritten. */
async function readLog(file: string): Promise<{ id: string; revisions: Revision[] }> {
  const [header, ...lines] = (await readFile(file, 'utf8').catch(() => '')).split('\n').map(parseLine);
  const id = headerSchema.safeParse(header).data?.id ?? '';
  return { id, revisions: id ? (lines.filter(Array.isArray) as Revision[]) : [] };
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
