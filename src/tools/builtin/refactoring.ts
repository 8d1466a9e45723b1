import * as z from 'zod';
import { applyRefactoring, refactor } from '../../operations';
import { defineTool } from '../define';
import { describeRefactoring } from '../format/refactoring';

export const refactoringTools = [
  defineTool({
    name: 'refactor',
    title: 'Refactor',
    description:
      'Refactor. Answers a diff, warnings and a token that applies it. A wrong call names the arguments of its kind.',
    input: {
      kind: z
        .enum([
          'rename-method',
          'rename-class',
          'rename-variable',
          'rename-package',
          'rename-protocol',
          'add-parameter',
          'remove-parameter',
          'extract-method',
          'inline-method',
          'extract-temporary',
          'inline-temporary',
          'move-method',
          'extract-superclass',
          'push-up',
          'push-down',
          'rewrite',
          'format',
        ])
        .optional(),
      className: z.string().optional(),
      selector: z.string().optional(),
      variable: z.string().describe('With selector, a temporary or parameter').optional(),
      newName: z.string().optional(),
      source: z
        .string()
        .describe('Code to extract, a new argument, or a pattern such as `@x isNil ifTrue: `@y')
        .optional(),
      replacement: z.string().optional(),
      protocol: z.string().optional(),
      package: z.string().optional(),
      target: z.string().describe('Class to move to').optional(),
      siblings: z.array(z.string()).optional(),
      scope: z.enum(['packages', 'hierarchy']).optional(),
      packages: z.array(z.string()).describe('Change only these').optional(),
      apply: z.boolean().describe('Apply at once unless there are warnings').optional(),
      runTests: z.boolean().describe('Apply, and undo if tests go red').optional(),
      token: z.string().optional(),
    },
    readOnly: false,
    async run({ kind, token, scope, ...args }, backend, context) {
      if (token) return describeRefactoring(await applyRefactoring(backend, token.trim(), context, args));
      if (!kind) throw new Error('Pass kind, or the token of a preview.');
      return describeRefactoring(
        await refactor(backend, { kind, ...args, scope: scope === 'hierarchy' ? scope : undefined }, context),
      );
    },
  }),
];
