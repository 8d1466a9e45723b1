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
      changeSets: z.array(z.number()).optional().describe('Only these'),
      force: z.boolean().optional().describe('Apply over newer code'),
    },
    readOnly: false,
    async run({ action = 'list', journal: id, changeSets, force }, { image }, context) {
      const all = await unsavedJournals(image, context);
      if (all.length === 0) return 'No earlier run of this image left unsaved changes.';
      const list = page('Unsaved changes, oldest first:', all.flatMap(describeJournal));
      if (action === 'list') return list;

      const [journal, another] = all.filter((each) => id === undefined || idOf(each) === id);
      if (!journal || another) throw new Error(`Name one of these as journal. ${list}`);
      if (action === 'apply') {
        const replay = await applyJournal(image, journal, { changeSets, force }, context);
        const hasConflict = replay.left.some(({ isConflict }) => isConflict);
        return describeReplay(replay) + (hasConflict ? ' With force, they replace the newer code.' : '');
      }
      return `Discarded ${countChanges(await discardJournal(image, journal, changeSets))}.`;
    },
  }),
];
