import * as z from 'zod';
import { inspect, MAX_SECONDS, profile, screenshot } from '../../operations';
import { defineTool } from '../define';
import { describeOutcome } from '../format/evaluation';
import { describeInspection, describeProfile } from '../format/inspecting';
import { DEFAULT_BYTES } from '../format/limits';
import { textResult } from '../tool';
import { offsetArgument } from './arguments';
import { describePicture } from '../format/picture';

/** How many morphs are looked at, to describe a picture. */
const MAX_PARTS = 2000;

const expression = z.string().optional();
/** Handles are numbered from 1, so 0 is a blank. */
const handle = z.number().int().min(0).max(1_000_000_000).optional();

export const inspectingTools = [
  defineTool({
    name: 'inspect',
    title: 'Inspect an object',
    description:
      'Show the slots and elements of the value of an expression, or of the object with a handle from an earlier answer. Given both, that object is `self` in the expression.',
    input: { expression, handle, offset: offsetArgument },
    readOnly: false,
    async run({ expression: source, handle, offset = 0 }, { image }, context) {
      const outcome = await inspect(
        image,
        { source, handle: handle || undefined, offset, count: 50 },
        context,
      );
      const text = describeOutcome(source ?? '', outcome, DEFAULT_BYTES, (value, bytes) =>
        describeInspection(value, offset, bytes),
      );
      return textResult(text, outcome.failure !== undefined);
    },
  }),
  defineTool({
    name: 'profile',
    title: 'Profile Smalltalk',
    description: 'Evaluate Smalltalk and show where its time went, as a tree of methods.',
    input: { expression: z.string(), timeoutSeconds: z.number().min(0.1).max(MAX_SECONDS).optional() },
    readOnly: false,
    async run({ expression: source, timeoutSeconds }, { image }, context) {
      const outcome = await profile(image, { source, timeoutSeconds }, context);
      const text = describeOutcome(source, outcome, DEFAULT_BYTES, describeProfile);
      return textResult(text, outcome.failure !== undefined);
    },
  }),
  defineTool({
    name: 'screenshot',
    title: 'Take a screenshot',
    description:
      'A picture of a Morph or Form, by expression or handle. With neither, of the whole world. Lists its windows and parts too.',
    input: { expression, handle },
    readOnly: false,
    async run({ expression: source, handle }, { image }, context) {
      const outcome = await screenshot(
        image,
        { source, handle: handle || undefined, maxParts: MAX_PARTS },
        context,
      );
      const text = describeOutcome(source ?? '', outcome, DEFAULT_BYTES, describePicture);
      if (outcome.failure) return textResult(text, true);
      const picture = { type: 'image', data: outcome.value.data, mimeType: 'image/png' } as const;
      return { content: [picture, ...textResult(text).content] };
    },
  }),
];
