import * as z from 'zod';
import { count } from '../../common/wording';
import {
  type ChangeSet,
  changeSets,
  countChanges,
  describeDiff,
  listSubjects,
  undoChanges,
} from '../../operations';
import { defineTool } from './define';
import { offsetArgument, page } from './text';

const LISTED_SETS = 50;
const id = z.number().int().min(1).max(1e9).optional();

export const historyTools = [
  defineTool({
    name: 'list-changes',
    title: 'List changes',
    description: 'Show the latest change sets with their diffs, whoever made them, or one set in full.',
    input: { id, offset: offsetArgument },
    readOnly: true,
    async run({ id, offset }, workbench, context) {
      const sets = await changeSets(
        workbench,
        { id, last: LISTED_SETS, changesEach: id ? 5000 : 10 },
        context,
      );
      const heading =
        sets.length === 0 ? 'No code has changed.' : id ? 'Diff:' : 'Latest change sets, newest first:';
      return page(
        heading,
        sets.flatMap((set) => describeSet(set, id !== undefined)),
        offset,
      );
    },
  }),
  defineTool({
    name: 'undo-changes',
    title: 'Undo changes',
    description:
      'Revert a change set, by default the last in force. Code only, not objects. Undo an undo to redo.',
    input: { id },
    readOnly: false,
    async run({ id }, workbench, context) {
      const set = await undoChanges(workbench, id, context);
      const redo = set.changeSet === undefined ? '' : ` Change set ${set.changeSet}.`;
      return `Undid ${set.id} by ${set.who}: ${listSubjects(set.changes)}.${redo}`;
    },
  }),
];

function describeSet(set: ChangeSet, inFull: boolean): string[] {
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
