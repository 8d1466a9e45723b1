import { expect, test } from 'vitest';
import { withReadableDescriptions } from '../../src/image/line-ends';
import type { ImageTools } from '../../src/image/protocol';

const toolsWith = (text: string): ImageTools => ({
  tools: [
    {
      name: 'split',
      description: text,
      revision: '1',
      wantsReadOnly: false,
      source: '[ :a |\r a ]',
      inputSchema: {
        properties: {
          separator: { description: text, enum: ['\r'], pattern: '\r' },
          default: { description: text, default: { description: '\r' } },
          description: { description: text },
        },
      },
    },
  ],
  prompts: [
    {
      name: 'p',
      description: text,
      revision: '1',
      arguments: [{ name: 'a', description: text, required: true }],
    },
  ],
  removed: [],
  problems: [text],
});

test("descriptions of an image's tools get LF, and their source and values keep a CR", () => {
  expect(withReadableDescriptions(toolsWith('One.\rTwo.'))).toEqual(toolsWith('One.\nTwo.'));
});
