import { counted } from '../../common/wording';
import { type Change, describeDiff, listSubjects, type Refactored } from '../../operations';
import type { ToolResult } from '../tool';
import { changeReport } from './outcome';

export function describeRefactoring(outcome: Refactored): ToolResult {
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
