import * as z from 'zod';
import { findMethodByExample, findMethodByWords, inSandbox } from '../../../operations';
import { defineTool } from '../../define';
import { describeExampleHits, describeWordHits } from '../../format/find-method';

const expression = z.string().max(10_000);

export const findMethodTool = defineTool({
  name: 'find-method',
  title: 'Find a method',
  description:
    'Find a selector you cannot name, by words or by an example, which runs in a copy of the image.',
  input: {
    words: z.string().max(500).optional().describe('What it does'),
    example: z
      .strictObject({
        receiver: expression,
        arguments: z.array(expression).max(3).optional(),
        result: expression,
      })
      .optional()
      .describe('Smalltalk expressions'),
  },
  readOnly: false,
  fileWarning: 'reads',
  async run({ words, example: given }, backend, context) {
    // A model that fills in every argument sends an example of blanks beside its words.
    if (!given || `${given.receiver}${given.result}`.trim() === '') {
      if (words === undefined) throw new Error('Give words, or an example with a receiver and a result.');
      return describeWordHits(await findMethodByWords(backend, words));
    }
    const example = { ...given, arguments: (given.arguments ?? []).filter((each) => each.trim()) };
    for (const part of ['receiver', 'result'] as const) {
      if (!example[part].trim())
        throw new Error(`The example's ${part} is blank. Give a Smalltalk expression.`);
    }
    const search = await inSandbox(context.images, backend, context, (copy) =>
      findMethodByExample(backend, copy, example, context),
    );
    return describeExampleHits(example, search);
  },
});
