import { didYouMean } from '../common/wording';
import type { Failure, Outcome, Progress } from '../image/protocol';

/** Who asks for an operation, and how they follow and stop it. */
export interface CallContext {
  who: string;
  /** The client's connection, which tells two clients of one name apart. */
  client?: object;
  /** The name of the image to work on. By default the main one. */
  image?: string;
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

/** `changeSet` is absent if the code was as asked already. */
export type Edited<Value> = Value & { changeSet?: number; notices: string[] };

export function edited<Value>(outcome: Outcome<Value>): Edited<Value> {
  const { failure, changeSet, notices = [] } = outcome;
  // A change set that outlasts a failure means that the changes could not all be put back.
  if (failure && changeSet) failure.message += ` ${notices.join(' ')} See change set ${changeSet.id}.`;
  return { ...valueOf(outcome), changeSet: changeSet?.id, notices };
}
