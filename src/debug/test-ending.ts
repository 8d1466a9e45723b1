import type { DebugState, TestStatus } from '../operations';

/** The event that tells the editor what became of a debugged test. */
export const TEST_ENDED = 'pharoMcp.testEnded';

export interface TestEnding {
  status: TestStatus;
  message?: string;
}

const RESULTS: TestStatus[] = ['passed', 'skipped', 'unexpectedPass'];

/** A session that was stopped while all was well says nothing of its test. */
export function testEndingOf({ result, reason, message }: DebugState): TestEnding | undefined {
  const status = RESULTS.find((each) => result?.text === `#${each}`);
  if (status) return { status };
  if (reason !== 'exception') return undefined;
  return { status: /^\w*TestFailure\b/.test(message ?? '') ? 'failed' : 'error', message };
}
