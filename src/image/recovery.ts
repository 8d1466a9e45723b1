import { counted, someOf } from '../common/wording';
import {
  findUnsavedJournals,
  type Journal,
  keepOnly,
  readJournal,
  removeJournal,
  subjectOf,
} from './journal';
import { DEFAULT_LIMITS } from './limits';
import type { RecoveryNotice, Replay } from './notices';
import type { Change, ImageInfo, Outcome } from './protocol';
import type { Session } from './session';

/** A VM may die twice for each fatal change, and this many deaths end the attempt. */
const MAX_DEATHS = 8;
const REPLAY_LIMITS = { ...DEFAULT_LIMITS, seconds: 20 };

export interface Recovery {
  session: Session;
  notice?: RecoveryNotice;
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
  { changes, damaged }: Journal,
  apply: (change: Change) => Promise<Outcome<null>>,
): Promise<Replay> {
  const result: Replay = { applied: [], left: [], damaged, isJournaled: true };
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
      return { session, notice: { kind: 'restarted' } };
    }
    try {
      const result = await replay(journal, (change) =>
        isFatal(change)
          ? Promise.resolve({ failure: { kind: 'stopped', message: 'It ends or freezes the VM.' } })
          : session.request('applyChange', { change }, { who: change.who, limits: REPLAY_LIMITS }),
      );
      await retire(home, journal, result);
      if (!result.isJournaled) session.info.replayedJournal = journal.name;
      return { session, notice: { kind: 'restarted', replay: result } };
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

/** How many changes the earlier runs of an image left unsaved. */
export async function countUnsavedChanges(home: string, imagePath: string): Promise<number> {
  return (await findUnsavedJournals(home, imagePath)).flatMap((journal) => journal.changes).length;
}

export function listSubjects(changes: Change[], most = 8): string {
  return someOf([...new Set(changes.map(subjectOf))], most);
}

export function countChanges({ length }: { length: number }): string {
  return counted(length, 'code change');
}
