import * as z from 'zod';
import { processes } from '../../operations';
import { defineTool } from '../define';
import { page } from '../format/limits';
import { describeProcess } from '../format/processes';
import { offsetArgument } from './arguments';

export const processesTools = [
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
];
