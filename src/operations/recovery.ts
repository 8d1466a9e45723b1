import { findUnsavedJournals, type Journal, removeJournal } from '../image/journal';
import type { Replay } from '../image/notices';
import type { ImageInfo } from '../image/protocol';
import { replay, retire } from '../image/recovery';
import type { Supervisor } from '../image/supervisor';
import { type CallContext, valueOf } from './call';

export type { RecoveryNotice, Replay } from '../image/notices';
export { subjectOf } from '../image/journal';
export { countChanges, listSubjects } from '../image/recovery';

/** `isOfThisSave` is false if the image was saved since, so that the changes may not fit. */
export type UnsavedJournal = Journal & { isOfThisSave: boolean };

/** The unsaved changes of earlier runs of the connected image, oldest first. */
export async function unsavedJournals(image: Supervisor, context: CallContext): Promise<UnsavedJournal[]> {
  const { imagePath, save } = await infoOf(image, context);
  const journals = await findUnsavedJournals(image.home, imagePath);
  return journals.map((journal) => ({ ...journal, isOfThisSave: journal.save === save }));
}

/** Answers what came back. What did not stays on offer. */
export async function applyJournal(
  image: Supervisor,
  journal: Journal,
  context: CallContext,
): Promise<Replay> {
  let done = 0;
  const result = await replay(journal, (change) => {
    context.progress?.({ done: done++, total: journal.changes.length });
    return image.request('applyChange', { change }, { who: change.who, signal: context.signal });
  });
  await retire(image.home, journal, result);
  image.notices.withdraw('unsavedChanges');
  return result;
}

export function discardJournal(image: Supervisor, journal: Journal): Promise<void> {
  image.notices.withdraw('unsavedChanges');
  return removeJournal(image.home, journal.name);
}

async function infoOf(image: Supervisor, context: CallContext): Promise<ImageInfo> {
  return valueOf(await image.request('hello', {}, context)).info;
}
