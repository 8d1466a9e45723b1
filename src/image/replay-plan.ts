import { subjectOf } from './journal';
import { changesOf, isSet, type Step } from './journal-steps';
import type { Change, ReplayedChange } from './protocol';

/** So many of a method's latest edits are replayed, and so can still be undone one by one. */
const EDITS_KEPT = 10;

/** The changes and steps that later ones make needless. */
export function findSuperseded(steps: Step[]): Set<Change | Step> {
  const superseded = new Set<Change | Step>();
  const laterEdits = new Map<string, number>();
  const laterOfferings = new Set<string>();
  for (const step of steps.toReversed()) {
    if (step.kind === 'offering') {
      const key = `${step.type} ${step.name}`;
      if (laterOfferings.has(key)) superseded.add(step);
      laterOfferings.add(key);
    }
    // An initializer must find the methods as they were then.
    if (step.kind === 'initializer') laterEdits.clear();
    if (!isSet(step)) continue;
    for (const change of step.changes.toReversed()) {
      if (change.kind === 'class' && change.before && change.before.name !== change.after?.name)
        laterEdits.clear();
      if (change.kind !== 'method') continue;
      const subject = subjectOf(change);
      const later = laterEdits.get(subject) ?? 0;
      if (change.after && later >= EDITS_KEPT) superseded.add(change);
      // A removal needs a method to remove.
      laterEdits.set(subject, change.after ? later + 1 : 0);
    }
  }
  return superseded;
}

/** Answers a function that adds to a change the other states in which the image may rightly have its subject. */
export function withEnds(all: Step[], chosen: Step[]): (change: Change) => ReplayedChange {
  const firsts = new Map(
    changesOf(all)
      .toReversed()
      .map((change) => [subjectOf(change), change]),
  );
  const lasts = new Map(changesOf(chosen).map((change) => [subjectOf(change), change]));
  return (change) => {
    const { kind, before, after } = change;
    const [first, last] = [firsts, lasts].map((ends) => ends.get(subjectOf(change)));
    return {
      kind,
      before,
      after,
      ...(first !== change && { first: first?.before }),
      ...(last !== change && { last: last?.after }),
    };
  };
}

/** The change without what the image does not need in order to apply it unchecked. */
export function bare({ kind, before, after }: Change): ReplayedChange {
  return { kind, before: kind === 'method' && after ? null : before, after };
}
