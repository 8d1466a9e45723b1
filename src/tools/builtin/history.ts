import * as z from 'zod';
import { changeSets, listSubjects, undoChanges } from '../../operations';
import { defineTool } from '../define';
import { describeSet } from '../format/history';
import { page } from '../format/limits';
import { offsetArgument } from './arguments';

const LISTED_SETS = 50;
const id = z.number().int().min(1).max(1e9).optional();

export const historyTools = [
  defineTool({
    name: 'list-changes',
    title: 'List changes',
    description: 'Show the latest change sets with their diffs, whoever made them, or one set in full.',
    input: { id, offset: offsetArgument },
    readOnly: true,
    async run({ id, offset }, backend, context) {
      const sets = await changeSets(backend, { id, last: LISTED_SETS, changesEach: id ? 5000 : 10 }, context);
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
    async run({ id }, backend, context) {
      const set = await undoChanges(backend, id, context);
      const redo = set.changeSet === undefined ? '' : ` Change set ${set.changeSet}.`;
      return `Undid ${set.id} by ${set.who}: ${listSubjects(set.changes)}.${redo}`;
    },
  }),
];
