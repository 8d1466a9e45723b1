import type { DebugProtocol } from '@vscode/debugprotocol';
import { didYouMean } from '../common/wording';
import type { DebugFrame, DebugState } from '../operations';

/** A session debugs one process. */
export const THREAD = 1;

export function describeStop(
  { reason, message }: DebugState,
  isFirst: boolean,
): DebugProtocol.StoppedEvent['body'] {
  const stop = { threadId: THREAD, allThreadsStopped: true };
  if (reason === 'exception') return { ...stop, reason, text: message };
  if (reason === 'halt') return { ...stop, reason: 'breakpoint', description: 'Paused on halt' };
  if (reason === 'limit') return { ...stop, reason: 'pause', description: `Paused: ${message}` };
  return { ...stop, reason: reason === 'step' && isFirst ? 'entry' : (reason ?? 'pause') };
}

export function describeException(state: DebugState): DebugProtocol.ExceptionInfoResponse['body'] {
  const { reason, message = '', suggestions } = state;
  if (reason !== 'exception') throw new Error('The session has not stopped at an exception.');
  const [, exceptionId = 'Exception', text = message] = /^(\w+)(?:: (.*))?$/s.exec(message) ?? [];
  return { exceptionId, description: text + didYouMean(suggestions), breakMode: 'unhandled' };
}

/** As Pharo writes it: `[] in Array(SequenceableCollection)>>do:`. */
export function frameName({ className, receiverClass, selector, isBlock }: DebugFrame): string {
  const owner = receiverClass === className ? className : `${receiverClass}(${className})`;
  return (isBlock ? '[] in ' : '') + (selector === undefined ? 'DoIt' : `${owner}>>${selector}`);
}
