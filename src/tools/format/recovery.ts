import { oneLine } from '../../common/text';
import { counted, someOf } from '../../common/wording';
import {
  changesOf,
  countChanges,
  isSet,
  listSubjects,
  type RecoveryNotice,
  type Replay,
  type SetStep,
  type UnsavedJournal,
} from '../../operations';

const SETS_LISTED = 20;
const REASONS_GIVEN = 5;

export const idOf = (journal: UnsavedJournal) => journal.name.slice(0, 8);

/** A line for the journal, and one for each of its latest change sets. */
export function describeJournal(journal: UnsavedJournal): string[] {
  const when = journal.modified.toISOString().slice(0, 16).replace('T', ' ');
  const fit = journal.isOfThisSave ? '' : ', made before the last save';
  const sets = journal.steps.filter(isSet);
  const earlier = sets.slice(0, -SETS_LISTED);
  return [
    `${idOf(journal)}: ${countChanges(journal.changes)} until ${when} UTC${fit}:`,
    ...(earlier.length > 0
      ? [`  ${counted(earlier.length, 'earlier change set')}: ${listSubjects(changesOf(earlier))}`]
      : []),
    ...sets
      .slice(-SETS_LISTED)
      .map((set) => `  ${describeSet(set)}${set.unanswered ? ' (never answered)' : ''}`),
  ];
}

export function describeNotice(notice: RecoveryNotice): string {
  switch (notice.kind) {
    case 'restarted':
      return [
        `The image was started again from ${notice.isFromCheckpoint ? 'the checkpoint that was restored' : 'its last save'}.`,
        ...(notice.isByAnother
          ? ['Another client did that. recover-changes lists any code that did not come back.']
          : []),
        ...(notice.replay ? [describeReplay(notice.replay)] : []),
        `Other objects made since that ${notice.isFromCheckpoint ? 'checkpoint' : 'save'} are gone, such as variables, processes and named McpServers.`,
      ].join(' ');
    case 'unsavedChanges':
      return `Earlier runs of this image left ${countChanges({ length: notice.count })} unsaved. Nothing applies them unasked: recover-changes lists them, and applies or discards them if the user wants that.`;
    case 'unjournaled':
      return notice.reason;
  }
}

export function describeReplay({ applied, left, restored, missing, abandoned, damaged }: Replay): string {
  const failed = left.filter(({ reason }) => reason !== undefined);
  const unasked = left.filter(({ reason }) => reason === undefined).map(({ set }) => set);
  const because = (what: string, reason = '') => `${what} (${oneLine(reason, 150)})`;
  const some = (items: string[]) => someOf(items, REASONS_GIVEN);
  return [
    `${countChanges(applied)} came back${applied.length ? `: ${listSubjects(applied)}` : ''}.`,
    failed.length &&
      `${countChanges(changesOf(failed.map(({ set }) => set)))} did not: ${some(failed.map(({ set, reason }) => because(describeSet(set), reason)))}.`,
    unasked.length && `Left out, as asked: ${some(unasked.map(describeSet))}.`,
    abandoned.length && `Never answered, so none of it was kept: ${some(abandoned.map(describeSet))}.`,
    restored.length && `Done again: ${someOf(restored, 10)}.`,
    missing.length &&
      `Not restored: ${some(missing.map(({ subject, reason }) => because(subject, reason)))}.`,
    damaged && `${damaged} incomplete ${damaged === 1 ? 'record was' : 'records were'} skipped.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeSet({ id, changes }: SetStep): string {
  return `#${id} ${listSubjects(changes, 4)}`;
}
