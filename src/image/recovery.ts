import { counted, someOf } from '../common/wording';
import { type Journal, keepOnly, leftJournals, readJournal, removeJournal, subjectOf } from './journal';
import { DEFAULT_LIMITS } from './limits';
import type { Change, ImageInfo, Outcome } from './protocol';
import type { Session } from './session';

/** A VM may die twice for each fatal change, and this many deaths end the attempt. */
const MAX_DEATHS = 8;
const REPLAY_LIMITS = { ...DEFAULT_LIMITS, seconds: 20 };

export interface Recovery {
  session: Session;
  report?: string;
}

export interface Replay {
  applied: Change[];
  left: { change: Change; reason: string }[];
  /** Whether the image's own journal took all that was applied. On a full disk it does not. */
  isJournaled: boolean;
}

/** The image went away or froze while this change was applied. */
export class FatalChangeError extends Error {
  constructor(
    readonly change: Change,
    cause: unknown,
  ) {
    super(`While applying ${subjectOf(change)}: ${(cause as Error).message}`, { cause });
  }
}

/** Applies the changes in order, each as its first author. One that fails does not stop the rest. */
export async function replay(
  changes: Change[],
  apply: (change: Change) => Promise<Outcome<null>>,
): Promise<Replay> {
  const result: Replay = { applied: [], left: [], isJournaled: true };
  for (const change of changes) {
    const { failure, unjournaled } = await apply(change).catch((error: unknown) => {
      throw new FatalChangeError(change, error);
    });
    if (failure) result.left.push({ change, reason: failure.message });
    else result.applied.push(change);
    result.isJournaled = !unjournaled;
  }
  return result;
}

/**
 * Starts a headless image of ours again and replays its journal, if the file is still the same save. The new
 * run journals each change afresh, and the old journal goes only when that is done.
 */
export async function recoverAfterCrash(
  home: string,
  crashed: ImageInfo,
  start: () => Promise<Session>,
): Promise<Recovery> {
  const journal = await journalToReplay(home, crashed);
  const deaths: Change[] = [];
  // One death may be chance, such as a kill from outside.
  const isFatal = (change: Change) => deaths.filter((each) => each === change).length > 1;

  for (;;) {
    const session = await start();
    if (!session.owned) return { session };
    if (!journal?.changes.length || journal.save !== session.info.save || deaths.length >= MAX_DEATHS) {
      return { session, report: `${RESTARTED} ${OBJECTS_LOST}` };
    }
    try {
      const result = await replay(journal.changes, (change) =>
        isFatal(change)
          ? Promise.resolve({ failure: { kind: 'stopped', message: 'It ends or freezes the VM.' } })
          : session.request('applyChange', { change }, { who: change.who, limits: REPLAY_LIMITS }),
      );
      await retire(home, journal, result);
      if (!result.isJournaled) session.info.replayedJournal = journal.name;
      return { session, report: `${RESTARTED} ${describeReplay(journal, result)} ${OBJECTS_LOST}` };
    } catch (error) {
      await session.close();
      if (!(error instanceof FatalChangeError)) throw error;
      deaths.push(error.change);
      if (session.info.journal) await removeJournal(home, session.info.journal);
    }
  }
}

/** A run on a full disk may have written nothing, and then the journal that it replayed still stands for it. */
async function journalToReplay(home: string, { journal, replayedJournal }: ImageInfo) {
  const own = journal === undefined ? undefined : await readJournal(home, journal);
  return own?.changes.length || replayedJournal === undefined ? own : readJournal(home, replayedJournal);
}

/** Drops what was applied from the old journal, provided that the image could journal it anew. */
export async function retire(home: string, journal: Journal, result: Replay): Promise<void> {
  if (!result.isJournaled) return;
  await keepOnly(
    home,
    journal,
    result.left.map(({ change }) => change),
  );
}

export function describeReplay({ damaged }: Journal, { applied, left }: Replay): string {
  const failures = left
    .slice(0, 3)
    .map(({ change, reason }) => `${subjectOf(change)} (${reason.slice(0, 150)})`);
  return [
    `${countChanges(applied)} came back${applied.length ? `: ${listSubjects(applied)}` : ''}.`,
    left.length && `${countChanges(left)} did not: ${failures.join(', ')}${left.length > 3 ? ', ...' : ''}.`,
    damaged && `${damaged} incomplete ${damaged === 1 ? 'record was' : 'records were'} skipped.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function describeOffer(home: string, image: ImageInfo): Promise<string | undefined> {
  const changes = (await leftJournals(home, image.imagePath)).flatMap((journal) => journal.changes);
  if (changes.length === 0) return undefined;
  return `Earlier runs of this image left ${countChanges(changes)} unsaved. Nothing applies them unasked: recover-changes lists them, and applies or discards them if the user wants that.`;
}

export function listSubjects(changes: Change[], most = 8): string {
  return someOf([...new Set(changes.map(subjectOf))], most);
}

export function countChanges({ length }: { length: number }): string {
  return counted(length, 'code change');
}

const RESTARTED = 'The image was started again from its last save.';
const OBJECTS_LOST =
  'Other objects made since that save are gone, such as variables, processes and tools added with addTool:.';
