import { describeFailure, type Outcome } from '../../operations';
import { textResult, type ToolResult } from '../tool';
import { DEFAULT_BYTES, fit } from './limits';

const NOTE_BYTES = 1200;

/** The first line gets the change set. What the work said on the way follows the rest. */
export function changeReport(outcome: Outcome<unknown>, lines: string[], isError = false): ToolResult {
  const { failure, changeSet, notices = [], transcript } = outcome;
  const [first = '', ...rest] = [...lines, ...(failure ? [describeFailure(failure)] : [])];
  const head = changeSet ? `${first} Change set ${changeSet.id}.` : first;
  const said = [
    ...notices.map((each) => `Note: ${each}`),
    ...(transcript ? [`Transcript:\n${transcript.trimEnd()}`] : []),
  ];
  const parts = [
    fit([head, ...rest].join('\n'), DEFAULT_BYTES - NOTE_BYTES - 1, '[Cut.]'),
    fit(said.join('\n'), NOTE_BYTES, '[Cut.]'),
  ];
  return textResult(parts.filter(Boolean).join('\n'), isError || failure !== undefined);
}
