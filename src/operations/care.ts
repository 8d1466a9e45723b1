import { stat, statfs } from 'node:fs/promises';
import path from 'node:path';
import { type Journal, leftJournals, removeJournal } from '../image/journal';
import type { ImageInfo, ProcessSummary, Requests } from '../image/protocol';
import { describeReplay, replay, retire } from '../image/recovery';
import type { Supervisor } from '../image/supervisor';
import { type CallContext, valueOf } from './context';

export { subjectOf } from '../image/journal';
export { countChanges, listSubjects } from '../image/recovery';

const SAVE_SECONDS = 300;

/** `isOfThisSave` is false if the image was saved since, so that the changes may not fit. */
export type LeftChanges = Journal & { isOfThisSave: boolean };

export async function saveImage(image: Supervisor, context: CallContext): Promise<Requests['save']['value']> {
  const { imagePath, memoryBytes } = valueOf(await image.request('systemInfo', {}, context));
  await checkRoom(imagePath, memoryBytes);
  return valueOf(await image.request('save', {}, { ...context, seconds: SAVE_SECONDS }));
}

/** Ends the processes with these ids, and answers those that still run. */
export async function processes(
  image: Supervisor,
  terminate: number[],
  context: CallContext,
): Promise<ProcessSummary[]> {
  return valueOf(await image.request('processes', { terminate }, context));
}

/** The unsaved changes of earlier runs of the connected image, oldest first. */
export async function leftChanges(image: Supervisor, context: CallContext): Promise<LeftChanges[]> {
  const { imagePath, save } = await infoOf(image, context);
  const journals = await leftJournals(image.home, imagePath);
  return journals.map((journal) => ({ ...journal, isOfThisSave: journal.save === save }));
}

/** Answers what came back. What did not stays on offer. */
export async function applyLeftChanges(
  image: Supervisor,
  journal: Journal,
  context: CallContext,
): Promise<string> {
  let done = 0;
  const result = await replay(journal.changes, (change) => {
    context.progress?.({ done: done++, total: journal.changes.length });
    return image.request('applyChange', { change }, { who: change.who, signal: context.signal });
  });
  await retire(image.home, journal, result);
  return describeReplay(journal, result);
}

export function discardLeftChanges(image: Supervisor, journal: Journal): Promise<void> {
  return removeJournal(image.home, journal.name);
}

async function infoOf(image: Supervisor, context: CallContext): Promise<ImageInfo> {
  return valueOf(await image.request('hello', {}, context)).info;
}

/** Pharo writes over the only copy, so a save that runs out of room would destroy it. */
async function checkRoom(imagePath: string, memoryBytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(path.dirname(imagePath));
  const room = bavail * bsize + ((await stat(imagePath).catch(() => undefined))?.size ?? 0);
  if (room >= memoryBytes) return;
  const megabytes = (bytes: number) => Math.ceil(bytes / 2 ** 20);
  throw new Error(
    `The image was not saved: it may need ${megabytes(memoryBytes)} MB, and its disk has room for ${megabytes(room)} MB.`,
  );
}
