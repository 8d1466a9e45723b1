import type { Field } from './inspecting';
import type { Failure, MethodSummary, Progress } from './wire';

/** With no field, every test in the image. `className` wins over `package`, in which `*` is a wildcard. */
export interface TestSelection {
  package?: string;
  className?: string;
  selector?: string;
  /** Naming what is not there is then no error. */
  ifPresent?: true;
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
  /** The exception that an assertion about exceptions caught, and did not accept. */
  raised?: string;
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

/** The test before the one at `done` has passed in so many milliseconds, with nothing to say. */
export type TestProgress = Progress & { milliseconds?: number };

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
  /** With `goesOn`, it may run later tests too, each after a `TestProgress`. The outcome is that of the last. */
  runTest: { params: { run: string; index: number; goesOn: boolean }; value: TestVerdict };
  endCoverage: { params: { run: string }; value: Coverage | null };
  /** Also ends coverage, and resets the resources. */
  endTests: { params: { run: string }; value: null };
}
