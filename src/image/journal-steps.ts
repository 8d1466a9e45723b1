import * as z from 'zod';
import type { Change, OfferingRecord } from './protocol';

/** The changes of one change set. One that another's changes interrupted is several steps with one id. */
export interface SetStep {
  kind: 'changeSet';
  id: number;
  label?: string;
  changes: Change[];
  /** Set if the image ended before the call that made these was answered. */
  unanswered?: 'allOrNone' | 'asFarAsItGot';
}

/** One thing that a run did, and that recovery can do again. */
export type Step = SetStep | { kind: 'initializer'; className: string } | OfferingRecord;

const state = z.looseObject({}).nullable();

export const recordSchema = z.discriminatedUnion('kind', [
  z.looseObject({
    kind: z.enum(['method', 'class', 'comment', 'package']),
    before: state,
    after: state,
    who: z.string(),
    time: z.number(),
    set: z.number().nullish(),
  }),
  z.object({
    kind: z.literal('begin'),
    set: z.number(),
    label: z.string().optional(),
    isAllOrNone: z.boolean(),
  }),
  z.object({
    kind: z.literal('end'),
    set: z.number(),
    label: z.string().nullish(),
    isRolledBack: z.boolean(),
  }),
  z.object({ kind: z.literal('initializer'), className: z.string() }),
  // What comes before it is in the checkpoint that this run was restored from.
  z.object({ kind: z.literal('checkpoint') }),
  z.looseObject({
    kind: z.literal('offering'),
    action: z.enum(['add', 'remove', 'restore']),
    type: z.enum(['tool', 'resource', 'prompt']),
    name: z.string(),
  }),
]);

type JournalRecord = z.infer<typeof recordSchema>;

export const isSet = (step: Step): step is SetStep => step.kind === 'changeSet';

export const changesOf = (steps: Step[]): Change[] => steps.filter(isSet).flatMap((set) => set.changes);

/** Gathers a journal's records into steps. What was rolled back leaves none. */
export function stepsOf(records: JournalRecord[]): Step[] {
  const steps: Step[] = [];
  const open = new Map<number, { call: Pick<SetStep, 'label' | 'unanswered'>; parts: SetStep[] }>();
  const rolledBack = new Set<Step>();
  let last: SetStep | undefined;
  for (const [index, record] of records.entries()) {
    if (record.kind === 'begin') {
      const unanswered = record.isAllOrNone ? 'allOrNone' : 'asFarAsItGot';
      open.set(record.set, { call: { label: record.label, unanswered }, parts: [] });
      last = undefined;
    } else if (record.kind === 'end') {
      for (const part of open.get(record.set)?.parts ?? []) {
        delete part.unanswered;
        part.label = record.label ?? part.label;
        if (record.isRolledBack) rolledBack.add(part);
      }
      open.delete(record.set);
      last = undefined;
    } else if (record.kind === 'checkpoint') {
      last = undefined;
    } else if (record.kind === 'initializer' || record.kind === 'offering') {
      steps.push(record);
      last = undefined;
    } else {
      const id = record.set ?? index + 1;
      if (last?.id !== id) {
        last = { kind: 'changeSet', id, changes: [], ...open.get(id)?.call };
        steps.push(last);
        open.get(id)?.parts.push(last);
      }
      last.changes.push(record as Change);
    }
  }
  return steps.filter((step) => !rolledBack.has(step));
}

/** The records that `stepsOf` reads as these steps. */
export function recordsOf(steps: Step[]): object[] {
  return steps.flatMap((step): object[] => {
    if (!isSet(step)) return [step];
    const { id: set, label, changes, unanswered } = step;
    return [
      { kind: 'begin', set, label, isAllOrNone: unanswered === 'allOrNone' },
      ...changes.map((change) => ({ ...change, set })),
      ...(unanswered ? [] : [{ kind: 'end', set, isRolledBack: false }]),
    ];
  });
}
