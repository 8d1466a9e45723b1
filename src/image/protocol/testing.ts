import type { Field } from './inspecting';
import type { Failure, MethodSummary } from './wire';

/** With no field, every test in the image. `className` wins over `package`. */
export interface TestSelection {
  package?: string;
  className?: string;
  selector?: string;
}

export interface TestCase extends MethodSummary {
  package: string;
  /** The class or trait that holds the method: another than `className` if the test is inherited. */
  definedIn: string;
  /** Tells the variants of a parameterised test apart. */
  parameters?: string;
  /** How long SUnit may let it run. */
  seconds: number;
}

export type TestStatus = 'passed' | 'failed' | 'error' | 'skipped' | 'expectedFailure' | 'unexpectedPass';

export interface TestFrame extends MethodSummary {
  isBlock: boolean;
  variables: Field[];
  /** The expression under way, in code points from 1, in the method's source as the image has it. */
  position?: { start: number; stop: number };
  /** Where that expression starts, both from 1, and the text of that line. */
  line?: number;
  column?: number;
  code?: string;
}

export interface TestFailure extends Failure {
  /** Print strings, if the assertion compared two values. */
  expected?: string;
  actual?: string;
  /** The user's frames, innermost first. A test that a guard stopped has only `stack` and `line`. */
  frames?: TestFrame[];
}

export interface TestVerdict {
  status: TestStatus;
  milliseconds: number;
  failure?: TestFailure;
  /** Why it was skipped. */
  reason?: string;
}

export interface Coverage {
  packages: string[];
  methods: (MethodSummary & { isCovered: boolean })[];
}

/** The client names a run, so that it can end one whose start it cancelled. */
export interface TestingRequests {
  listTests: { params: { tests: TestSelection[] }; value: TestCase[] };
  startTests: {
    params: { run: string; tests: TestSelection[]; coverage: boolean; coveredPackages: string[] };
    value: TestCase[];
  };
  runTest: { params: { run: string; index: number }; value: TestVerdict };
  endCoverage: { params: { run: string }; value: Coverage | null };
  /** Also ends coverage, and resets the resources. */
  endTests: { params: { run: string }; value: null };
}
