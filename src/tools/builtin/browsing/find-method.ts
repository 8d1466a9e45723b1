import * as z from 'zod';
import { findMethodByWords } from '../../../operations';
import { defineTool } from '../../define';
import { describeWordHits } from '../../format/find-method';

export const findMethodTool = defineTool({
  name: 'find-method',
  title: 'Find a method',
  description: 'Find a selector you cannot name.',
  input: { words: z.string().max(500).describe('What it does') },
  readOnly: false,
  fileWarning: 'reads',
  run: async ({ words }, backend) => describeWordHits(await findMethodByWords(backend, words)),
});
