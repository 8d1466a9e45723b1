import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../../common/wording';
import { canonicalPath } from '../../image/descriptors';
import { removeJournalIfUnchanged } from '../../image/journal';
import { checkImageFile } from '../../image/launch';
import { DEFAULT_LIMITS } from '../../image/limits';
import type { Requests } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { linksOf } from '../project';
import { type Checkpoint, filesOfCheckpoint, recordsOf } from './checkpoints';
import { changesIn, imageIn, NoRoomError } from './image-files';
import type { Images } from './images';

type Mark = Requests['agree']['params'];

export type Restored =
  /** `kept` holds what was replaced. Without it, `problem` says why none could be taken. */
  | { kind: 'replaced'; kept?: Checkpoint; problem?: string }
  | { kind: 'copied'; name: string; reason: string };

/** Puts a checkpoint in the main image's place, or opens it as a copy if that image is not ours to replace. */
export function restoreCheckpoint(
  images: Images,
  checkpoint: Checkpoint,
  context: CallContext,
): Promise<Restored> {
  return images.restores.run(() => restore(images, checkpoint, context));
}

async function restore(images: Images, checkpoint: Checkpoint, context: CallContext): Promise<Restored> {
  const main = images.find();
  await checkImageFile(imageIn(checkpoint.folder));
  await main.image.settled();
  const reason = await whyNotInPlace(main, checkpoint);
  if (reason) {
    const name = await images.freeName(`${checkpoint.name}-copy`);
    await images.copies.open(
      name,
      `checkpoint ${checkpoint.name}`,
      { from: filesOfCheckpoint(checkpoint) },
      context,
    );
    return { kind: 'copied', name, reason };
  }

  let kept: Checkpoint | undefined;
  let problem: string | undefined;
  let marks: Mark[] = [];
  try {
    kept = await images.checkpoints.takeAutomatic('before-restore', context, { spared: checkpoint });
    marks = await linkMarks(main, checkpoint, context);
  } catch (error) {
    // An image that is too broken for a checkpoint is the one that most needs restoring.
    if (error instanceof NoRoomError || context.signal?.aborted) throw error;
    problem = messageOf(error).split('\n')[0];
  }
  try {
    await launchFrom(main, checkpoint, marks, kept);
  } catch (error) {
    // In any other state, the person has chosen another image meanwhile.
    if (!kept || main.image.state.kind !== 'failed') throw error;
    await launchFrom(main, kept, [], kept);
    throw new Error(`${checkpoint.name} did not start, so the image is as it was. ${messageOf(error)}`, {
      cause: error,
    });
  }
  await linksOf(main).sync({ who: context.who });
  return { kind: 'replaced', kept, problem };
}

async function whyNotInPlace(
  { image: { state } }: Backend,
  checkpoint: Checkpoint,
): Promise<string | undefined> {
  if ('owned' in state && !state.owned) return 'An image that is attached or has a window is never replaced';
  if (!checkpoint.hasChanges) return undefined;
  // The checkpoint's methods point into the image's changes file, which Pharo otherwise only appends to.
  const { dir, name } = path.parse(checkpoint.imagePath);
  const [then, now] = await Promise.all([
    readFile(changesIn(checkpoint.folder)),
    readFile(path.join(dir, `${name}.changes`)).catch(() => Buffer.of()),
  ]);
  return now.subarray(0, then.length).equals(then)
    ? undefined
    : "The image's changes file was rewritten since";
}

/**
 * A restored image that carries the present marks counts as edited, so the files follow it. That is right only for
 * a project that it had whole: otherwise the files would lose packages. Without a mark, the files are loaded instead.
 */
async function linkMarks(main: Backend, { links }: Checkpoint, { who }: CallContext): Promise<Mark[]> {
  const marks: Mark[] = [];
  for (const now of linksOf(main).current) {
    const then = links.find(({ folder }) => folder === now.folder);
    if (!then || then.leftOut.some((name) => now.packages.includes(name))) continue;
    const folder = await canonicalPath(now.folder);
    const record = valueOf(await main.image.request('agreement', { folder }, { who }));
    if (record !== null) marks.push({ folder, record });
  }
  return marks;
}

function launchFrom(
  { image }: Backend,
  checkpoint: Checkpoint,
  marks: Mark[],
  kept?: Checkpoint,
): Promise<void> {
  const { name, save } = checkpoint.journal;
  const options = { who: 'Pharo MCP', limits: DEFAULT_LIMITS };
  return image.launch({
    vm: image.vm ?? checkpoint.vm,
    image: checkpoint.imagePath,
    from: {
      image: imageIn(checkpoint.folder),
      save,
      async prepare(request) {
        for (const mark of marks) valueOf(await request('agree', mark, options));
        const info = valueOf(
          await request('continueJournal', { file: recordsOf(checkpoint), name, save }, options),
        );
        // A change that came after `kept` was taken is in no checkpoint, so then the journal stays on offer.
        if (kept) await removeJournalIfUnchanged(image.home, kept.journal.name, kept.journal.bytes);
        return info;
      },
    },
  });
}
