import { crToLf, withLf } from '../common/text';
import type { ImageTools, Outcome, RefactoringPlan, Requests, TestFailure } from './protocol';

/**
 * The requests whose value is text to read. The others answer code, which is compared with files and written back,
 * so it must stay as the image has it.
 */
const READ_BY_PEOPLE = new Set<keyof Requests>([
  'evaluate', 'inspect', 'profile', 'callTool', 'readResource', 'getPrompt', 'critique', 'processes',
  'listTests', 'startTests', 'runTest', 'compileMethods', 'reviewMethods',
  'debugStart', 'debugState', 'debugRun', 'debugRestart', 'debugReturn', 'debugPause', 'debugTerminate',
  'debugVariables', 'debugEvaluate',
]); // prettier-ignore

/** Pharo ends a line with a CR, which a page or a terminal does not show as one. This makes each an LF. */
export function withReadableLineEnds<Value>(name: keyof Requests, outcome: Outcome<Value>): Outcome<Value> {
  if (READ_BY_PEOPLE.has(name)) return convert(outcome) as Outcome<Value>;
  if (outcome.failure) return { ...outcome, failure: convert(outcome.failure) } as Outcome<Value>;
  if (name !== 'refactor') return outcome;
  const plan = outcome.value as RefactoringPlan;
  return { ...outcome, value: { ...plan, warnings: plan.warnings.map(crToLf) } as Value };
}

/** The same for what an image says about its tools, resources, prompts and their arguments. */
export function withReadableDescriptions(tools: ImageTools): ImageTools {
  return { ...(convertDescriptions(tools) as ImageTools), problems: tools.problems.map(crToLf) };
}

/** In a JSON Schema these hold what a caller sends, in which a CR stays a CR. */
const SCHEMA_VALUES = new Set(['const', 'default', 'enum', 'examples']);

function convertDescriptions(value: unknown, holdsNames = false): unknown {
  if (Array.isArray(value)) return value.map((each) => convertDescriptions(each));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]: [string, unknown]) => {
      if (holdsNames) return [key, convertDescriptions(each)];
      if (key === 'description' && typeof each === 'string') return [key, crToLf(each)];
      return [key, SCHEMA_VALUES.has(key) ? each : convertDescriptions(each, key === 'properties')];
    }),
  );
}

function convert(value: unknown): unknown {
  if (typeof value === 'string') return crToLf(value);
  if (Array.isArray(value)) return value.map(convert);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(keepDifference(value)).map(([key, each]) => [
      key,
      key === 'source' ? each : convert(each),
    ]),
  );
}

/** A failed comparison whose sides differ only in their line ends would otherwise show two equal texts. */
function keepDifference(value: Partial<TestFailure>): object {
  const { expected, actual, message } = value;
  if (typeof expected !== 'string' || typeof actual !== 'string') return value;
  if (expected === actual || withLf(expected) !== withLf(actual)) return value;
  return {
    ...value,
    message: `${message} They differ only in their line ends: ␍ stands for a CR.`,
    expected: expected.replaceAll('\r', '␍'),
    actual: actual.replaceAll('\r', '␍'),
  };
}
