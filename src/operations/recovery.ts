import { findUnsavedJournals, type Journal, keepOnly, readJournal } from '../image/journal';
import { changesOf, isSet, type Step } from '../image/journal-steps';
import type { Change, ImageInfo } from '../image/protocol';
import { checkSetIds } from '../image/recovery';
import { type Replay, replay, retire } from '../image/replay';
import type { Supervisor } from '../image/supervisor';
import { type CallContext, valueOf } from './call';

export type { RecoveryNotice } from '../image/notices';
export type { Replay } from '../image/replay';
export { findUnsavedJournals, type Journal, readJournal, subjectOf } from '../image/journal';
export { changesOf, isSet, type SetStep } from '../image/journal-steps';
export { countChanges, listSubjects } from '../image/recovery';

/** `isOfThisSave` is false if the image was saved since, so that the changes may not fit. */
export type UnsavedJournal = Journal & { isOfThisSave: boolean };

/** The unsaved changes of earlier runs of the connected image, oldest first. */
export async function unsavedJournals(image: Supervisor, context: CallContext): Promise<UnsavedJournal[]> {
  const { imagePath, save } = await infoOf(image, context);
  const journals = await findUnsavedJournals(image.home, imagePath);
  return journals.map((journal) => ({ ...journal, isOfThisSave: journal.save === save }));
}

/** Answers what came back. What did not stays on offer. Only `force` replaces newer code. */
export async function applyJournal(
  image: Supervisor,
  journal: Journal,
  { changeSets, force }: { changeSets?: number[]; force?: boolean },
  { progress, signal }: CallContext,
): Promise<Replay> {
  checkSetIds(journal, changeSets ?? []);
  const isTaken = (name: string) => image.tools.tools.some((tool) => tool.name === name);
  const takes = (step: Step) =>
    !changeSets || (isSet(step) ? changeSets.includes(step.id) : step.kind === 'initializer' || takesAll);
  const takesAll = journal.steps.filter(isSet).every(({ id }) => changeSets?.includes(id));
  const newer = new Set(journal.steps.filter((step) => step.kind === 'offering' && isTaken(step.name)));
  let done = 0;
  const result = await replay(journal, {
    home: image.home,
    mode: force ? 'force' : 'check',
    send: (name, params, options) => image.request(name, params, { ...options, signal }),
    takes,
    objection: (step) =>
      newer.has(step) && takes(step) && !force ? 'The image has one of that name.' : undefined,
    around(_, run) {
      progress?.({ done: done++, total: journal.steps.length });
      return run();
    },
  });
  await retire(image.home, journal, result);
  image.noteJournalsChanged();
  return result;
}

/** Answers the changes that are gone. */
export async function discardJournal(
  image: Supervisor,
  journal: Journal,
  changeSets?: number[],
): Promise<Change[]> {
  checkSetIds(journal, changeSets ?? []);
  const isDiscarded = (step: Step) => isSet(step) && (changeSets?.includes(step.id) ?? true);
  await keepOnly(
    image.home,
    journal,
    journal.steps.filter((step) => !isDiscarded(step)),
  );
  image.noteJournalsChanged();
  return changesOf(journal.steps.filter(isDiscarded));
}

/** Change sets that are not replayed stay on offer. */
export async function restartImage(
  image: Supervisor,
  { replay = true, only, without }: { replay?: boolean; only?: number[]; without?: number[] },
): Promise<void> {
  if (only || without) {
    await image.settled();
    const name = image.journalName;
    const journal = name === undefined ? undefined : await readJournal(image.home, name);
    checkSetIds(journal, [...(only ?? []), ...(without ?? [])]);
  }
  await image.restart({
    takes: (step) =>
      replay && (!isSet(step) || ((only?.includes(step.id) ?? true) && !without?.includes(step.id))),
  });
}

async function infoOf(image: Supervisor, context: CallContext): Promise<ImageInfo> {
  return valueOf(await image.request('hello', {}, context)).info;
}
