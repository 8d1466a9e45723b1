import { randomUUID } from 'node:crypto';
import { readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Emitter } from 'vscode-jsonrpc';
import * as z from 'zod';
import { SerialQueue } from '../../common/serial-queue';
import { formatSize } from '../../common/wording';
import { moveFile } from '../../image/busy-files';
import { canonicalPath } from '../../image/descriptors';
import { keyOf, makePrivateFolder, readJsonFile } from '../../image/home';
import { recordsForCheckpoint } from '../../image/journal';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { isInStep, linksOf } from '../project';
import { changesIn, type ImageFiles, imageIn, NoRoomError, sizeOf, takeSnapshot } from './image-files';
import type { ImageLimits } from './limits';
import { removeFolder, type Scratch } from './scratch';

const FORMAT = 1;
const MANIFEST = 'checkpoint.json';
const DAY_MS = 24 * 3_600_000;
const AUTOMATIC = /^(before-(?:restore|kernel-change))-(\d+)$/;

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  name: z.string(),
  imagePath: z.string(),
  time: z.number(),
  bytes: z.number(),
  vm: z.string(),
  directory: z.string().optional(),
  sources: z.array(z.string()),
  hasChanges: z.boolean(),
  journal: z.object({ name: z.string(), save: z.string(), bytes: z.number() }),
  /** The linked source folders whose files the image agreed with, and their packages that it lacked. */
  links: z.array(z.object({ folder: z.string(), leftOut: z.array(z.string()) })),
});

export type Checkpoint = z.infer<typeof manifestSchema> & { folder: string };

export type Occasion = 'before-restore' | 'before-kernel-change';

export const recordsOf = ({ folder }: Pick<Checkpoint, 'folder'>): string =>
  path.join(folder, 'journal.jsonl');

export function filesOfCheckpoint({ folder, vm, sources, directory, hasChanges }: Checkpoint): ImageFiles {
  return {
    vm,
    sources,
    directory,
    image: imageIn(folder),
    changes: hasChanges ? changesIn(folder) : undefined,
  };
}

/** The main image's checkpoints. They stay on disk, and all clients of that image file see the same ones. */
export class Checkpoints {
  private readonly changed = new Emitter<void>();
  private readonly turns = new SerialQueue();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly main: Backend,
    private readonly scratch: Scratch,
    private readonly limits: ImageLimits,
  ) {}

  /** Oldest first. With no image there are none. */
  async list(): Promise<Checkpoint[]> {
    const { state } = this.main.image;
    if (state.kind === 'disconnected') return [];
    return readAll(await this.folderFor('info' in state ? state.info.imagePath : state.imagePath));
  }

  async find(name: string): Promise<Checkpoint | undefined> {
    return (await this.list()).findLast((each) => each.name === name);
  }

  async take(name: string, context: CallContext): Promise<Checkpoint> {
    if (AUTOMATIC.test(name)) throw new Error(`Names like ${name} are kept for automatic checkpoints.`);
    await this.main.image.isAvailable(context);
    await linksOf(this.main).barrier(context);
    return this.turns.run(async () => {
      const own = (await this.list()).filter((each) => !AUTOMATIC.test(each.name));
      if (own.some((each) => each.name === name))
        throw new Error(`There is a checkpoint named ${name} already. Discard it, or choose another name.`);
      if (own.length >= this.limits.checkpoints)
        throw new Error(`This image has ${own.length} checkpoints, which is the limit. Discard one first.`);
      return this.write(name, context);
    });
  }

  /** The oldest of that occasion make room, except `spared`. `isLoading` says that files are being taken in just now. */
  async takeAutomatic(
    occasion: Occasion,
    context: CallContext,
    { spared, isLoading = false }: { spared?: Checkpoint; isLoading?: boolean } = {},
  ): Promise<Checkpoint> {
    // Not within our turn, since taking in the files may need a checkpoint too.
    if (!isLoading) await linksOf(this.main).barrier(context);
    return this.turns.run(async () => {
      const earlier = (await this.list()).filter(({ name }) => AUTOMATIC.exec(name)?.[1] === occasion);
      const last = Math.max(0, ...earlier.map(({ name }) => Number(AUTOMATIC.exec(name)?.[2])));
      const checkpoint = await this.write(`${occasion}-${last + 1}`, context, isLoading);
      for (const old of earlier.toReversed().slice(this.limits.automaticCheckpoints - 1))
        if (old.folder !== spared?.folder) await this.remove(old);
      return checkpoint;
    });
  }

  async remove({ folder }: Checkpoint): Promise<void> {
    await removeFolder(folder);
    this.changed.fire();
  }

  private get root(): string {
    return path.join(this.main.image.home, 'checkpoints');
  }

  private async folderFor(imagePath: string): Promise<string> {
    return path.join(this.root, keyOf(await canonicalPath(imagePath)));
  }

  /** It is made aside and then moved, so a checkpoint is whole or absent. */
  private async write(name: string, context: CallContext, isLoading = false): Promise<Checkpoint> {
    const { image } = this.main;
    const { imagePath, memoryBytes } = valueOf(await image.request('systemInfo', {}, context));
    await this.checkTotal(memoryBytes);
    const draft = await this.scratch.folder();
    try {
      const { vm, directory, sources, changes, journal } = await takeSnapshot(
        image,
        draft,
        this.limits.spareBytes,
        context,
      );
      const manifest: z.infer<typeof manifestSchema> = {
        format: FORMAT,
        name,
        imagePath,
        time: Date.now(),
        bytes: await sizeOf(draft),
        vm,
        directory,
        sources,
        hasChanges: changes !== undefined,
        journal,
        links: linksOf(this.main)
          .current.filter((link) => !isLoading && isInStep(link))
          .map(({ folder, leftOut }) => ({ folder, leftOut })),
      };
      const records = await recordsForCheckpoint(image.home, journal.name, journal.bytes);
      await writeFile(recordsOf({ folder: draft }), records, { mode: 0o600 });
      await writeFile(path.join(draft, MANIFEST), JSON.stringify(manifest), { mode: 0o600 });
      const folder = path.join(await this.folderFor(imagePath), randomUUID());
      await makePrivateFolder(path.dirname(folder));
      await moveFile(draft, folder);
      this.changed.fire();
      return { ...manifest, folder };
    } finally {
      await removeFolder(draft);
    }
  }

  /** Automatic checkpoints of any image go once they are old. */
  private async checkTotal(moreBytes: number): Promise<void> {
    const { checkpointBytes, automaticCheckpointDays } = this.limits;
    let total = 0;
    for (const key of await readdir(this.root).catch(() => [])) {
      for (const each of await readAll(path.join(this.root, key))) {
        const isOld = Date.now() - each.time > automaticCheckpointDays * DAY_MS;
        if (isOld && AUTOMATIC.test(each.name)) await this.remove(each);
        else total += each.bytes;
      }
    }
    if (total + moreBytes <= checkpointBytes) return;
    throw new NoRoomError(
      `The checkpoints in ${this.root} take ${formatSize(total)}, and another would pass the limit of ${formatSize(checkpointBytes)}. Discard some first.`,
    );
  }
}

/** One in another format is left alone, and not listed. */
async function readAll(parent: string): Promise<Checkpoint[]> {
  const found: Checkpoint[] = [];
  for (const id of await readdir(parent).catch(() => [])) {
    const folder = path.join(parent, id);
    const manifest = await readJsonFile(path.join(folder, MANIFEST), manifestSchema);
    if (manifest) found.push({ ...manifest, folder });
  }
  return found.sort((a, b) => a.time - b.time);
}
