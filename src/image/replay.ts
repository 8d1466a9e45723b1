import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../common/wording';
import { type Journal, keepOnly, subjectOf } from './journal';
import { changesOf, isSet, type SetStep, type Step } from './journal-steps';
import {
  type Change,
  MAX_REQUEST_BYTES,
  type Outcome,
  type ReplayedChange,
  type ReplayMode,
  type Requests,
} from './protocol';
import { bare, findSuperseded, withEnds } from './replay-plan';

const BATCH_CHARACTERS = 300_000;
const SECONDS_FOR_A_STEP = 20;
const SECONDS_FOR_A_CHANGE = 0.1;
const SECONDS_FOR_A_MEGABYTE = 30;

/** What replaying a journal did. */
export interface Replay {
  applied: Change[];
  /** The change sets that stay on offer. One with no reason was not asked for. */
  left: { set: SetStep; reason?: string; isConflict?: boolean }[];
  /** The initializers that were run and the tools that were added again, such as `Shop initialize`. */
  restored: string[];
  /** What else did not come back. */
  missing: { subject: string; reason: string }[];
  abandoned: SetStep[];
  /** Lines of the journal that were no whole record. */
  damaged: number;
  /** Whether the image's own journal took all that was applied. On a full disk it does not. */
  isJournaled: boolean;
}

export type Send = <Name extends keyof Requests>(
  name: Name,
  params: Requests[Name]['params'],
  options: { who: string; seconds: number },
) => Promise<Outcome<Requests[Name]['value']>>;

export interface ReplayOptions {
  home: string;
  mode: ReplayMode;
  send: Send;
  /** Sends many sets at a time. A failure then leaves the image in an unknown state, and is a `BatchFailedError`. */
  inBatches?: boolean;
  /** Whether a step is asked for. */
  takes?: (step: Step) => boolean;
  /** Why a step must be left out. */
  objection?: (step: Step) => string | undefined;
  /** Runs each step that reaches the image. */
  around?: (step: Step, run: () => Promise<void>) => Promise<void>;
}

export class BatchFailedError extends Error {}

/** Replays the steps in order, each change set whole or not at all. One that fails does not stop the rest. */
export function replay(journal: Journal, options: ReplayOptions): Promise<Replay> {
  return new Replayer(journal, options).run();
}

/** Drops what was applied from the old journal, provided that the image could journal it anew. */
export async function retire(
  home: string,
  journal: Journal,
  { left, restored, isJournaled }: Replay,
): Promise<void> {
  if (!isJournaled) return;
  const sets = new Set<Step>(left.map(({ set }) => set));
  const isWaiting = (step: Step) => (isSet(step) ? sets.has(step) : !restored.includes(nameOf(step)));
  await keepOnly(home, journal, journal.steps.filter(isWaiting));
}

export function nameOf(step: Step): string {
  if (isSet(step)) return `change set ${step.id}`;
  if (step.kind === 'initializer') return `${step.className} initialize`;
  return `${step.action === 'add' ? '' : `${step.action} `}${step.type} ${step.name}`;
}

const authorOf = ({ changes }: SetStep) => changes[0]?.who ?? 'Pharo';

const undoneIdOf = ({ label }: SetStep) => Number(/^undo of (\d+)$/.exec(label ?? '')?.[1]);

function secondsFor({ length }: ReplayedChange[], characters: number): number {
  return SECONDS_FOR_A_STEP + length * SECONDS_FOR_A_CHANGE + (characters / 1e6) * SECONDS_FOR_A_MEGABYTE;
}

class Replayer {
  private readonly result: Replay;
  private readonly chosen: Set<Step>;
  private readonly superseded: Set<Change | Step>;
  private readonly prepare: ReturnType<typeof withEnds>;
  /** For each set that was replayed, the id that it has now. */
  private readonly newIds = new Map<number, number>();
  private batch: { set: SetStep; changes: ReplayedChange[] }[] = [];
  private batchSize = 0;

  constructor(
    private readonly journal: Journal,
    private readonly options: ReplayOptions,
  ) {
    const { steps, abandoned, damaged } = journal;
    const chosen = steps.filter((step) => (options.takes?.(step) ?? true) && !options.objection?.(step));
    this.result = { applied: [], left: [], restored: [], missing: [], abandoned, damaged, isJournaled: true };
    this.chosen = new Set(chosen);
    this.superseded = findSuperseded(chosen);
    this.prepare = options.mode === 'restore' ? bare : withEnds(steps, chosen);
  }

  async run(): Promise<Replay> {
    const { objection, around = (_, run) => run() } = this.options;
    const skipped: SetStep[] = [];
    for (const step of this.journal.steps) {
      if (!this.chosen.has(step)) this.leave(step, objection?.(step));
      else if (!isSet(step)) await around(step, () => this.restore(step));
      else if (step.changes.every((change) => this.superseded.has(change))) skipped.push(step);
      else await around(step, () => this.apply(step));
    }
    await this.sendBatch();
    // Superseded edits are back only if a later one is.
    const back = new Set(this.result.applied.map(subjectOf));
    const isBack = (set: SetStep) => set.changes.every((change) => back.has(subjectOf(change)));
    this.result.applied = changesOf(skipped.filter(isBack)).concat(this.result.applied);
    for (const set of skipped) if (!isBack(set)) this.leave(set, 'Its later edits did not come back.');
    return this.result;
  }

  private leave(step: Step, reason?: string): void {
    if (isSet(step))
      this.result.left.push({ set: step, reason, isConflict: reason?.startsWith('Conflict:') });
    else if (reason) this.result.missing.push({ subject: nameOf(step), reason });
  }

  private async apply(set: SetStep): Promise<void> {
    const earlierPart = this.result.left.find((each) => each.set.id === set.id);
    if (earlierPart) return this.leave(set, earlierPart.reason);
    const { home, mode, send, inBatches } = this.options;
    const changes = set.changes.filter((change) => !this.superseded.has(change)).map(this.prepare);
    const json = JSON.stringify(changes);
    const joinsBatch = inBatches && json.length < BATCH_CHARACTERS && !undoneIdOf(set);
    if (!joinsBatch || this.batchSize > BATCH_CHARACTERS) await this.sendBatch();
    if (joinsBatch) {
      this.batch.push({ set, changes });
      this.batchSize += json.length;
      return;
    }

    const params = { mode, earlierSet: set.id, earlierLabel: set.label, undoes: this.undoneBy(set) };
    const options = { who: authorOf(set), seconds: secondsFor(changes, json.length) };
    const isLarge = Buffer.byteLength(json) > MAX_REQUEST_BYTES / 2;
    const file = path.join(home, 'journals', `${randomUUID()}.draft`);
    try {
      const problem = isLarge && (await writeFile(file, json).catch(messageOf));
      if (problem) return this.leave(set, problem);
      const outcome = await send(
        'applyChangeSet',
        { ...params, ...(isLarge ? { file } : { changes }) },
        options,
      );
      this.result.isJournaled = !outcome.unjournaled;
      if (outcome.failure) return this.leave(set, outcome.failure.message);
      this.noteApplied(set, outcome.changeSet?.id);
      this.result.missing.push(...outcome.value);
    } finally {
      if (isLarge) await rm(file, { force: true });
    }
  }

  private async sendBatch(): Promise<void> {
    const { batch, batchSize } = this;
    if (batch.length === 0) return;
    [this.batch, this.batchSize] = [[], 0];
    const sets = batch.map(({ set, changes }) => ({
      changes,
      who: authorOf(set),
      earlierSet: set.id,
      earlierLabel: set.label,
    }));
    const seconds = secondsFor(
      sets.flatMap(({ changes }) => changes),
      batchSize,
    );
    const outcome = await this.options.send('applyChangeSets', { sets }, { who: 'Pharo MCP', seconds });
    if (outcome.failure) throw new BatchFailedError(outcome.failure.message);
    this.result.isJournaled = !outcome.unjournaled;
    for (const [index, { set }] of batch.entries()) this.noteApplied(set, outcome.value[index]);
  }

  private noteApplied(set: SetStep, newId: number | null | undefined): void {
    for (const change of set.changes) this.result.applied.push(change);
    if (newId) this.newIds.set(set.id, newId);
  }

  /** The present id of the set that this one undid. One that was saved with the image has kept its id. */
  private undoneBy(set: SetStep): number | undefined {
    const id = undoneIdOf(set);
    if (!id) return undefined;
    const wasSaved =
      this.options.mode === 'restore' && !this.journal.steps.some((each) => isSet(each) && each.id === id);
    return wasSaved ? id : this.newIds.get(id);
  }

  private async restore(step: Exclude<Step, SetStep>): Promise<void> {
    if (this.superseded.has(step)) return;
    await this.sendBatch();
    const { send, mode } = this.options;
    if (step.kind === 'initializer' && mode !== 'restore' && !this.hasChanged(step.className)) return;
    const options = { who: 'Pharo MCP', seconds: SECONDS_FOR_A_STEP };
    const { failure } = await (step.kind === 'initializer'
      ? send('runInitializer', { className: step.className }, options)
      : send('restoreOffering', { offering: step }, options));
    const subject = nameOf(step);
    this.result.restored = this.result.restored.filter((each) => each !== subject);
    this.result.missing = this.result.missing.filter((each) => each.subject !== subject);
    if (failure) this.leave(step, failure.message);
    else this.result.restored.push(subject);
  }

  /** In an image that has been in use, an initializer would replace live objects, so it runs only with new code of its class. */
  private hasChanged(className: string): boolean {
    return changesOf(this.journal.steps.filter((step) => isSet(step) && this.newIds.has(step.id))).some(
      ({ after }) => after && ('name' in after ? after.name : after.className.split(' ')[0]) === className,
    );
  }
}
