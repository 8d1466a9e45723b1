import { stat } from 'node:fs/promises';
import type { ImageState } from '../../image/supervisor';
import type { Checkpoint } from './checkpoints';
import { sizeOf } from './image-files';
import { type Images, MAIN_IMAGE } from './images';

export interface ListedImage {
  name: string;
  state: ImageState;
  /** Only for a copy. */
  origin?: string;
  since?: Date;
  /** On disk. */
  bytes: number;
  /** The folder that a copy has linked. */
  workspace?: string;
  /** The ids of a copy's change sets that the main image lacks. */
  unmerged: number[];
}

export async function listImages(
  images: Images,
): Promise<{ images: ListedImage[]; checkpoints: Checkpoint[] }> {
  const { state } = images.find().image;
  const file = 'info' in state ? await stat(state.info.imagePath).catch(() => undefined) : undefined;
  const listed: ListedImage[] = [{ name: MAIN_IMAGE, state, bytes: file?.size ?? 0, unmerged: [] }];
  for (const [name, copy] of images.copies.entries) {
    const { origin, since, workspace } = copy;
    const unmerged = [...new Set((await copy.unmerged()).map(({ id }) => id))];
    listed.push({
      name,
      state: copy.image.state,
      origin,
      since,
      workspace,
      bytes: await sizeOf(copy.folder),
      unmerged,
    });
  }
  return { images: listed, checkpoints: await images.checkpoints.list() };
}

/** Answers what it was, and for a copy, how many change sets went with it. */
export async function discardImage(
  images: Images,
  name: string,
): Promise<{ kind: 'copy' | 'checkpoint'; lost: number }> {
  if (name === MAIN_IMAGE) throw new Error('The main image cannot be discarded.');
  const copy = images.copies.get(name);
  if (copy) {
    const lost = copy.writesNoFiles ? new Set((await copy.unmerged()).map(({ id }) => id)).size : 0;
    await images.copies.discard(name);
    return { kind: 'copy', lost };
  }
  await images.checkpoints.remove(await findCheckpoint(images, name, 'copy or checkpoint'));
  return { kind: 'checkpoint', lost: 0 };
}

export async function findCheckpoint(images: Images, name: string, what = 'checkpoint'): Promise<Checkpoint> {
  await images.find().image.settled();
  const found = await images.checkpoints.find(name);
  if (found) return found;
  const names = (await images.checkpoints.list()).map((each) => each.name).join(', ') || 'none';
  throw new Error(`There is no ${what} named ${name}. The checkpoints are: ${names}.`);
}
