import { messageOf } from '../../common/wording';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { undoChanges } from '../history/change-sets';
import { isRed, runTests, testName, type TestRun } from '../testing';

/** How the tests took a refactoring. */
export interface RefactoringTests {
  /** Absent if no tests were found, or if they could not be run. */
  run?: TestRun;
  /** How many of the red tests were red before. */
  alreadyRed: number;
  isUndone: boolean;
  /** Why the tests could not be run, or the refactoring not undone. */
  problems: string[];
}

export function runClasses(backend: Backend, classNames: string[], context: CallContext): Promise<TestRun> {
  return runTests(backend, { tests: classNames.map((className) => ({ className })) }, context);
}

/** Runs the tests again after a refactoring, and undoes its change set unless they do as well as before. */
export async function undoIfRed(
  backend: Backend,
  { before, classNames, changeSet }: { before: TestRun; classNames: string[]; changeSet: number },
  context: CallContext,
): Promise<RefactoringTests> {
  const tests: RefactoringTests = { alreadyRed: 0, isUndone: false, problems: [] };
  if (before.total === 0) return tests;
  try {
    tests.run = await runClasses(backend, classNames, context);
    if (!wentRed(before, tests.run)) return { ...tests, alreadyRed: tests.run.results.filter(isRed).length };
  } catch (error) {
    tests.problems.push(`The tests did not run: ${messageOf(error)}`);
  }
  // It goes ahead even if the call was cancelled.
  await undoChanges(backend, changeSet, { who: context.who }).then(
    () => (tests.isUndone = true),
    (error: unknown) => tests.problems.push(`The tests went red, but the undo failed: ${messageOf(error)}`),
  );
  return tests;
}

/** A test may have a new name now, so the red ones are also counted. */
function wentRed(before: TestRun, after: TestRun): boolean {
  const wasGreen = new Set(before.results.filter((each) => !isRed(each)).map(testName));
  const red = after.results.filter(isRed);
  return (
    after.interruption !== undefined ||
    red.length > before.results.filter(isRed).length ||
    red.some((each) => wasGreen.has(testName(each)))
  );
}
