import * as z from 'zod';
import { evaluate, evaluateInSandbox, MAX_SECONDS } from '../../operations';
import { defineTool } from '../define';
import { describeEvaluation } from '../format/evaluation';
import { DEFAULT_BYTES } from '../format/limits';
import { textResult } from '../tool';
import { maxBytesArgument } from './arguments';

export const evaluationTools = [
  defineTool({
    name: 'evaluate',
    title: 'Evaluate Smalltalk',
    description:
      'Evaluate Smalltalk in the live image, as in a Playground. Answers the printed value of the last statement, its class, and any Transcript output. Variables assigned without a declaration persist between calls. Errors and halts are reported, and endless loops are stopped.',
    input: {
      expression: z.string().describe('One or more statements, separated by periods'),
      timeoutSeconds: z.number().min(0.1).max(MAX_SECONDS).optional().describe('Time limit. Default 30'),
      maxBytes: maxBytesArgument,
      inUI: z
        .boolean()
        .optional()
        .describe(
          'Run in the UI process, for code that reaches Morphic or Spec. Default: guessed from the source',
        ),
      sandbox: z.boolean().optional().describe('Run in a throw-away copy of the image'),
    },
    readOnly: false,
    async run(
      { expression: source, timeoutSeconds, inUI, sandbox, maxBytes = DEFAULT_BYTES },
      backend,
      context,
    ) {
      const request = { source, mode: 'print', timeoutSeconds, inUI, maxCharacters: maxBytes } as const;
      const evaluation = await (sandbox
        ? evaluateInSandbox(context.images, backend, request, context)
        : evaluate(backend.image, request, context));
      return textResult(describeEvaluation(source, evaluation, maxBytes), evaluation.failure !== undefined);
    },
  }),
];
