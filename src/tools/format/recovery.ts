import {
  countChanges,
  listSubjects,
  type RecoveryNotice,
  type Replay,
  subjectOf,
  type UnsavedJournal,
} from '../../operations';

export const idOf = (journal: UnsavedJournal) => journal.name.slice(0, 8);

export function describeJournal(journal: UnsavedJournal): string {
  const when = journal.modified.toISOString().slice(0, 16).replace('T', ' ');
  const fit = journal.isOfThisSave ? '' : ', made before the last save';
  return `${idOf(journal)}: ${countChanges(journal.changes)} until ${when} UTC${fit}: ${listSubjects(journal.changes, 20)}`;
}

export function describeNotice(notice: RecoveryNotice): string {
  switch (notice.kind) {
    case 'restarted':
      return [
        'The image was started again from its last save.',
        ...(notice.replay ? [describeReplay(notice.replay)] : []),
        'Other objects made since that save are gone, such as variables, processes and tools added with addTool:.',
      ].join(' ');
    case 'unsavedChanges':
      return `Earlier runs of this image left ${countChanges({ length: notice.count })} unsaved. Nothing applies them unasked: recover-changes lists them, and applies or discards them if the user wants that.`;
    case 'unjournaled':
      return notice.reason;
  }
}

export function describeReplay({ applied, left, damaged }: Replay): string {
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
