import { count } from '../../common/wording';
import { type ChangeSet, countChanges, describeDiff, listSubjects } from '../../operations';

export function describeSet(set: ChangeSet, inFull: boolean): string[] {
  const marks = [set.undoneBy && `undone by ${set.undoneBy}`, set.isSaved && 'saved'].filter(Boolean);
  const heading = `Set ${set.id} by ${set.who}: ${set.label} (${[countChanges({ length: set.count }), ...marks].join(', ')})`;
  const hidden = set.count - set.changes.length;
  if (hidden > 0 && !inFull)
    return [heading, `${listSubjects(set.changes, 10)}, ... Pass id ${set.id} for the diff.`];
  return [
    heading,
    ...describeDiff(set.changes),
    ...(hidden > 0 ? [`... ${count(hidden)} more changes`] : []),
  ];
}
