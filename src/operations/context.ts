import { didYouMean } from '../common/wording';
import type { Failure, Outcome, Progress } from '../image/protocol';

/** Who asks for an operation, and how they follow and stop it. */
export interface CallContext {
  who: string;
  signal?: AbortSignal;
  progress?: (progress: Progress) => void;
}

/** The message, the nearest names, the failing line and the stack. `excerpt` goes under the message. */
export function describeFailure(failure: Failure, excerpt?: string): string {
  const { message, suggestions, line, stack = [] } = failure;
  const saysNothing = stack.every((frame) => frame === 'DoIt');
  return [
    message,
    excerpt,
    didYouMean(suggestions).trimStart(),
    line && `In ${line}`,
    saysNothing ? undefined : `Stack:\n${stack.map((frame) => `  ${frame}`).join('\n')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** For operations whose failure is simply an error. */
export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if (outcome.failure) throw new Error(describeFailure(outcome.failure));
  return outcome.value;
}
