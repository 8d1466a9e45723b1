import { counted, someOf } from '../common/wording';
import { canonicalPath } from './descriptors';
import {
  findEndedJournals,
  type Journal,
  readJournal,
  removeJournal,
  removeSpentJournals,
  subjectOf,
} from './journal';
import { isSet, type Step } from './journal-steps';
import { withLock } from './lock';
import { DEFAULT_LIMITS } from './limits';
import type { RecoveryNotice } from './notices';
import type { Change, ImageInfo } from './protocol';
import { BatchFailedError, type Replay, replay, retire, type Send } from './replay';
import type { Session } from './session';

/** The image may start up to three times for each step that breaks it, and this many starts end the attempt. */
const MAX_STARTS = 16;
const CHECK_SECONDS = 10;

export interface Recovery {
  session: Session;
  notice?: RecoveryNotice;
}

/** A headless run that has ended or is about to, and whose code is to come back. */
export interface LostRun {
  info: ImageInfo;
  /** When we connected to it. */
  since: Date;
  /** Which steps are wanted. Without it, all are. */
  takes?: (step: Step) => boolean;
}

/** The image went away, froze or failed its check. */
class BrokenImageError extends Error {
  step?: Step;

  constructor(
    message: string,
    readonly isCertain: boolean,
  ) {
    super(message);
  }
}

/** Runs `work` while no other client is starting this image or bringing its code back. */
export async function withRecoveryLock<T>(
  home: string,
  imagePath: string,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  return withLock(home, `${await canonicalPath(imagePath)} recovery`, signal, work);
}

/**
 * Starts a headless image again and replays its journal, if the file is still the same save. The new run
 * journals each step afresh, and the old journal goes only when the image has been seen to work.
 * If it does not, we start over and check it after every step, to find the one to leave out.
 */
export async function recoverAfterCrash(
  home: string,
  lost: LostRun,
  start: () => Promise<Session>,
): Promise<Recovery> {
  const journal = await journalToReplay(home, lost);
  const objections = new Map<Step, string>();
  for (const step of journal?.steps ?? []) {
    if (isSet(step) && step.unanswered) objections.set(step, 'Its call was never answered.');
  }
  const suspects = new Set<Step>();

  for (let starts = 1; ; starts++) {
    const session = await start();
    if (!session.owned) return { session, notice: session.descriptor.launchId ? BY_ANOTHER : undefined };
    const notice = { kind: 'restarted', ...(session.isRestored && { isFromCheckpoint: true }) } as const;
    if (!journal || journal.save !== session.info.save || starts > MAX_STARTS) {
      return { session, notice };
    }
    try {
      const steps = journal.steps.slice(session.isRestored ? journal.restoredSteps : 0);
      const result = await replayAndCheck(home, session, { ...journal, steps }, lost, objections, starts > 1);
      await retire(home, { ...journal, steps }, result);
      if (!result.isJournaled) session.info.replayedJournal = journal.name;
      return { session, notice: { ...notice, replay: result } };
    } catch (error) {
      await session.close();
      if (session.info.journal) await removeJournal(home, session.info.journal);
      if (error instanceof BatchFailedError) continue;
      if (!(error instanceof BrokenImageError)) throw error;
      const { step, isCertain, message } = error;
      // One death may be chance, such as a kill from outside.
      if (step && (isCertain || suspects.has(step))) {
        for (const part of partsOf(step, journal)) objections.set(part, message);
      }
      if (step) suspects.add(step);
    }
  }
}

export const BY_ANOTHER: RecoveryNotice = { kind: 'restarted', isByAnother: true };

function partsOf(step: Step, { steps }: Journal): Step[] {
  return isSet(step) ? steps.filter((each) => isSet(each) && each.id === step.id) : [step];
}

async function replayAndCheck(
  home: string,
  session: Session,
  journal: Journal,
  { takes }: LostRun,
  objections: Map<Step, string>,
  isCareful: boolean,
): Promise<Replay> {
  const send: Send = (name, params, { who, seconds }) =>
    session.request(name, params, { who, limits: { ...DEFAULT_LIMITS, seconds } }).catch(() => {
      throw new BrokenImageError('It ends or freezes the VM.', false);
    });
  const findFault = async () => {
    const { value, failure } = await send('checkImage', {}, { who: 'Pharo MCP', seconds: CHECK_SECONDS });
    return failure
      ? failure.message
      : value.length > 0
        ? `Wrong answers from ${value.join(', ')}.`
        : undefined;
  };
  // What was broken in the saved image is no step's fault.
  const wasSound = !isCareful || (await findFault()) === undefined;
  const check = async () => {
    const fault = await findFault();
    if (fault && wasSound) throw new BrokenImageError(`It breaks the image. ${fault}`, true);
  };

  let current: Step | undefined;
  try {
    const result = await replay(journal, {
      home,
      mode: 'restore',
      inBatches: !isCareful,
      send,
      takes,
      objection: (step) => objections.get(step),
      async around(step, run) {
        if (!isCareful) return run();
        current = step;
        await run();
        await check();
      },
    });
    if (!isCareful) await check();
    return result;
  } catch (error) {
    if (error instanceof BrokenImageError) error.step = current;
    throw error;
  }
}

/**
 * The lost run's own journal. A run on a full disk may have written nothing, and then the one that it replayed
 * stands for it. If another client has recovered the run meanwhile and lost it again, that client's does.
 */
async function journalToReplay(home: string, { info, since }: LostRun): Promise<Journal | undefined> {
  for (const name of [info.journal, info.replayedJournal]) {
    const journal = name === undefined ? undefined : await readJournal(home, name);
    if (journal && !journal.isOffered && journal.steps.length + journal.abandoned.length > 0) return journal;
  }
  const ended = await findEndedJournals(home, info.imagePath);
  return ended.findLast(
    ({ isHeadless, isOffered, modified }) => isHeadless && !isOffered && modified > since,
  );
}

/** How many changes the earlier runs of an image left unsaved. */
export async function countUnsavedChanges(home: string, imagePath: string): Promise<number> {
  const journals = await findEndedJournals(home, imagePath);
  await removeSpentJournals(home, journals);
  return journals.reduce((sum, { changes }) => sum + changes.length, 0);
}

/** Refuses ids that are not in the journal, so that a slip costs nothing. */
export function checkSetIds(journal: Journal | undefined, ids: number[]): void {
  const known = new Set(journal?.steps.filter(isSet).map(({ id }) => id));
  const unknown = ids.find((id) => !known.has(id));
  if (unknown === undefined) return;
  const choice = someOf([...known].map(String), 30) || 'none';
  throw new Error(`There is no unsaved change set ${unknown}, so nothing was done. There are: ${choice}.`);
}

export function listSubjects(changes: Change[], most = 8): string {
  return someOf([...new Set(changes.map(subjectOf))], most);
}

export function countChanges({ length }: { length: number }): string {
  return counted(length, 'code change');
}
