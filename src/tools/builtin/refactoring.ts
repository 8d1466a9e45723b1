import * as z from 'zod';
import { applyRefactoring, refactor } from '../../operations';
import { defineTool } from '../define';
import { describeRefactoring } from '../format/refactoring';

export const refactoringTools = [
  defineTool({
    name: 'refactor',
    title: 'Refactor',
    description:
      "Refactor with Pharo's engine. Answers a diff and a token that applies it. push-up and push-down take a selector or a variable.",
    input: {
      kind: z
        .enum([
          'rename-method',
          'rename-class',
          'rename-variable',
          'extract-method',
          'push-up',
          'push-down',
          'rewrite',
        ])
        .optional(),
      className: z.string().optional(),
      selector: z.string().optional(),
      variable: z.string().describe('With selector, a temporary').optional(),
      newName: z.string().optional(),
      source: z.string().describe('Code to extract, or a pattern such as `@x isNil ifTrue: `@y').optional(),
      replacement: z.string().optional(),
      packages: z.array(z.string()).describe('Change only these').optional(),
      apply: z.boolean().describe('Apply at once unless there are warnings').optional(),
      token: z.string().optional(),
    },
    readOnly: false,
    async run({ kind, token, ...args }, backend, context) {
      if (token) return describeRefactoring(await applyRefactoring(backend, token.trim(), context));
      if (!kind) throw new Error('Pass kind, or the token of a preview.');
      return describeRefactoring(await refactor(backend, { kind, ...args }, context));
    },
  }),
];
