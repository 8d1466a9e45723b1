import * as z from 'zod';
import { count } from '../../common/wording';
import {
  applyLeftChanges,
  countChanges,
  discardLeftChanges,
  type LeftChanges,
  leftChanges,
  listSubjects,
  processes,
  type ProcessSummary,
  saveImage,
} from '../../operations';
import { defineTool } from './define';
import { offsetArgument, page } from './text';

export const careTools = [
  defineTool({
    name: 'save-image',
    title: 'Save the image',
    description: 'Save the image to its file. Nothing else saves it, so do this only when the user wants it.',
    input: {},
    readOnly: false,
    async run(_, { image }, context) {
      const { imagePath, bytes } = await saveImage(image, context);
      return `Saved ${imagePath} (${count(Math.round(bytes / 2 ** 20))} MB).`;
    },
  }),
  defineTool({
    name: 'restart-image',
    title: 'Restart the image',
    description:
      'End a frozen or damaged headless image and start it from its last save. Code changes come back; other objects do not.',
    input: { replay: z.boolean().optional().describe('False leaves the unsaved code changes out') },
    readOnly: false,
    async run({ replay }, { image }) {
      await image.restart({ replay });
      return 'Restarted.';
    },
  }),
  defineTool({
    name: 'processes',
    title: 'List or end processes',
    description: 'List the processes that calls have left running, or end some of them.',
    input: {
      terminate: z
        .array(
          z
            .number()
            .int()
            .min(1)
            .max(2 ** 40),
        )
        .optional()
        .describe('Ids of processes to end'),
      offset: offsetArgument,
    },
    readOnly: false,
    async run({ terminate = [], offset }, { image }, context) {
      const running = await processes(image, terminate, context);
      const ended = terminate.length ? `Ended ${terminate.length}. ` : '';
      return page(
        `${ended}Processes started by calls: ${running.length}`,
        running.map(describeProcess),
        offset,
      );
    },
  }),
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
      const all = await leftChanges(image, context);
      if (all.length === 0) return 'No earlier run of this image left unsaved changes.';
      const list = page('Unsaved changes, oldest first:', all.map(describeJournal));
      if (action === 'list') return list;

      const [journal, another] = all.filter((each) => id === undefined || idOf(each) === id);
      if (!journal || another) throw new Error(`Name one of these as journal. ${list}`);
      if (action === 'apply') return applyLeftChanges(image, journal, context);
      await discardLeftChanges(image, journal);
      return `Discarded ${countChanges(journal.changes)}.`;
    },
  }),
];

function describeProcess({
  id,
  name,
  isFork,
  who,
  isBusy,
  priority,
  seconds,
  stack,
}: ProcessSummary): string {
  // Pharo names a process after its hash unless it was given a name.
  const label = !isFork ? 'call' : /^\s*\d+$/.test(name) ? 'fork' : `fork '${name.slice(0, 80)}'`;
  const state = `${isBusy ? 'busy' : 'waiting'}, priority ${priority}, ${seconds} s old, from ${who}`;
  return `${id}: ${label}, ${state}${stack.length ? `, in ${stack.slice(0, 3).join(' < ')}` : ''}`;
}

const idOf = (journal: LeftChanges) => journal.name.slice(0, 8);

function describeJournal(journal: LeftChanges): string {
  const when = journal.modified.toISOString().slice(0, 16).replace('T', ' ');
  const fit = journal.isOfThisSave ? '' : ', made before the last save';
  return `${idOf(journal)}: ${countChanges(journal.changes)} until ${when} UTC${fit}: ${listSubjects(journal.changes, 20)}`;
}
