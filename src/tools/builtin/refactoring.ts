import * as z from 'zod';
import { counted } from '../../common/wording';
import {
  applyRefactoring,
  describeDiff,
  refactor,
  type Refactored,
  type Change,
  listSubjects,
} from '../../operations';
import type { ToolResult } from '../tool';
import { changeReport } from './change-report';
import { type BuiltIn, defineTool } from './define';

function describe(outcome: Refactored): ToolResult {
  if (outcome.failure)
    return changeReport(outcome, [outcome.changeSet ? 'Part of it remains.' : 'Nothing was changed.']);
  const { changes, others, warnings, isApplied, token } = outcome.value;
  const amount = changes.length + others.length;
  if (amount === 0) return changeReport(outcome, ['That would change nothing.']);
  if (isApplied)
    return changeReport(outcome, [
      `Applied ${counted(amount, 'change')}.`,
      listSubjects(changes as Change[]),
    ]);
  return changeReport(outcome, [
    `Preview of ${counted(amount, 'change')}, not applied. To apply, pass only token "${token}".`,
    ...warnings.map((each) => `Warning: ${each}`),
    ...others,
    ...describeDiff(changes),
  ]);
}

export const refactoringTools: BuiltIn[] = [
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
    async run({ kind, token, ...args }, workbench, context) {
      if (token) return describe(await applyRefactoring(workbench, token.trim(), context));
      if (!kind) throw new Error('Pass kind, or the token of a preview.');
      return describe(await refactor(workbench, { kind, ...args }, context));
    },
  }),
];
