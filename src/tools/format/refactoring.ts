import { counted } from '../../common/wording';
import {
  type Change,
  describeDiff,
  isGreen,
  listSubjects,
  type Refactored,
  type RefactoringTests,
} from '../../operations';
import type { ToolResult } from '../tool';
import { DEFAULT_BYTES } from './limits';
import { changeReport } from './outcome';
import { describeTestRun } from './testing';

export function describeRefactoring(outcome: Refactored): ToolResult {
  if (outcome.failure)
    return changeReport(outcome, [outcome.changeSet ? 'Part of it remains.' : 'Nothing was changed.']);
  const { changes, warnings, isApplied, token, tests } = outcome.value;
  const notes = outcome.value.notes.map((each) => `Note: ${each}`);
  const amount = counted(changes.length, 'change');
  if (changes.length === 0) return changeReport(outcome, ['That would change nothing.', ...notes]);
  if (tests?.isUndone) {
    const head = `Applied ${amount} and undid that, as the tests went red.`;
    return changeReport(outcome, [head, ...describeTests(tests)], true);
  }
  if (isApplied) {
    const lines = [`Applied ${amount}.`, ...(tests ? describeTests(tests) : []), ...notes];
    return changeReport(
      outcome,
      [...lines, listSubjects(changes as Change[])],
      Boolean(tests?.problems.length),
    );
  }
  return changeReport(outcome, [
    `Preview of ${amount}, not applied. To apply, pass only token "${token}".`,
    ...warnings.map((each) => `Warning: ${each}`),
    ...notes,
    ...describeDiff(changes),
  ]);
}

function describeTests({ run, alreadyRed, problems }: RefactoringTests): string[] {
  if (!run) return problems.length > 0 ? problems : ['No tests were found for these packages, so none ran.'];
  const report = describeTestRun(run, DEFAULT_BYTES >> 1);
  return [
    ...problems,
    ...(alreadyRed > 0 ? ['No test went red: those that fail did so before.'] : []),
    isGreen(run) ? (report.split('\n')[0] ?? '') : report,
  ];
}
