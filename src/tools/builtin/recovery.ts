import * as z from 'zod';
import { applyJournal, countChanges, discardJournal, unsavedJournals } from '../../operations';
import { defineTool } from '../define';
import { page } from '../format/limits';
import { describeJournal, describeReplay, idOf } from '../format/recovery';

export const recoveryTools = [
  defineTool({
    name: 'recover-changes',
    title: 'Recover unsaved changes',
    description:
      'List the code changes that earlier runs of this image left unsaved. Apply or discard them only if the user wants that.',
    input: {
      action: z.enum(['list', 'apply', 'discard']).optional(),
      journal: z.string().optional().describe('An id from the list. Needed if there are several'),
    },
    readOnly: false,
    async run({ action = 'list', journal: id }, { image }, context) {
      const all = await unsavedJournals(image, context);
      if (all.length === 0) return 'No earlier run of this image left unsaved changes.';
      const list = page('Unsaved changes, oldest first:', all.map(describeJournal));
      if (action === 'list') return list;

      const [journal, another] = all.filter((each) => id === undefined || idOf(each) === id);
      if (!journal || another) throw new Error(`Name one of these as journal. ${list}`);
      if (action === 'apply') return describeReplay(await applyJournal(image, journal, context));
      await discardJournal(image, journal);
      return `Discarded ${countChanges(journal.changes)}.`;
    },
  }),
];
