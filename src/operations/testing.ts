import { randomUUID } from 'node:crypto';
import { nameOf } from '../common/notation';
import { messageOf } from '../common/wording';
import type {
  Coverage,
  Outcome,
  TestCase,
  TestProgress,
  TestSelection,
  TestStatus,
  TestVerdict,
} from '../image/protocol';
import type { Backend } from './backend';
import { type CallContext, describeFailure, valueOf } from './call';
import { bareName, nameMatcher } from './names';
import { newerFiles } from './project';

/** Beyond SUnit's own limit: for resources, and before the guard stops a test that ignores that limit. */
const GRACE_SECONDS = 30;

type Image = Pick<Backend, 'image'>;

export interface TestRequest {
  tests: TestSelection[];
  coverage?: boolean;
  /** By default, the packages that those of the tests are named after. */
  coveredPackages?: string[];
  /** Stops any one test after this long, whatever SUnit allows it. */
  timeoutSeconds?: number;
  onStart?: (test: TestCase) => void;
  onResult?: (result: TestResult) => void;
}

export type TestResult = TestCase &
  TestVerdict &
  Pick<Outcome<unknown>, 'transcript' | 'notices' | 'changeSet'>;

export interface TestRun {
  results: TestResult[];
  /** How many tests were selected: more than there are results, if the run was interrupted. */
  total: number;
  milliseconds: number;
  /** Why the run ended early. */
  interruption?: string;
  coverage?: Coverage;
  /** What went wrong outside any test, such as in a resource's `tearDown`. */
  notices: string[];
}

/** For each image, the tests that were red when they last ran, by name. */
const redTests = new WeakMap<Backend['image'], Map<string, TestSelection>>();

const RED: TestStatus[] = ['failed', 'error', 'unexpectedPass'];

export const isRed = ({ status }: TestResult): boolean => RED.includes(status);

export function isGreen(run: TestRun): boolean {
  return run.interruption === undefined && !run.results.some(isRed);
}

export function testName({
  className,
  selector,
  parameters,
}: Pick<TestCase, 'className' | 'selector' | 'parameters'>): string {
  return `${className}>>${selector}${parameters ? ` (${parameters})` : ''}`;
}

export async function listTests(
  { image }: Image,
  tests: TestSelection[],
  context: CallContext,
): Promise<TestCase[]> {
  return valueOf(await image.request('listTests', { tests: tests.map(tidy) }, context));
}

/** The tests that were red when they last ran and are still there, among those of `within` if that is given. */
export async function failedTests(
  backend: Image,
  within: TestSelection | undefined,
  context: CallContext,
): Promise<TestSelection[]> {
  const red = redTests.get(backend.image) ?? new Map<string, TestSelection>();
  const tests = within ? [within] : [...red.values()].map((test) => ({ ...test, ifPresent: true as const }));
  const names = new Set((await listTests(backend, tests, context)).map(nameOf));
  return [...names].flatMap((name) => red.get(name) ?? []);
}

/** Rejects if the selection is wrong. A run that is cancelled, or loses its image, answers what it has. */
export async function runTests(
  { image }: Image,
  request: TestRequest,
  context: CallContext,
): Promise<TestRun> {
  const run: TestRun = { results: [], total: 0, milliseconds: 0, notices: [] };
  if (request.tests.length === 0) return run;
  const id = randomUUID();
  const started = Date.now();
  const coverage = request.coverage ?? false;
  const coveredPackages = (request.coveredPackages ?? []).map(bareName);
  const uncancelled = { who: context.who };
  try {
    const params = { run: id, tests: request.tests.map(tidy), coverage, coveredPackages };
    const tests = valueOf(await image.request('startTests', params, context));
    run.total = tests.length;
    run.interruption = await runEach({ image }, { ...request, id, cases: tests }, run.results, context);
    rememberRed({ image }, run.results);
    if (coverage && !run.interruption) {
      run.coverage = valueOf(await image.request('endCoverage', { run: id }, uncancelled)) ?? undefined;
    }
  } finally {
    // If the image is gone, so is the run.
    const ended = await image.request('endTests', { run: id }, uncancelled).catch(() => undefined);
    if (ended?.failure) run.notices.push(`A resource was not torn down. ${describeFailure(ended.failure)}`);
    run.notices.push(...(ended?.notices ?? []));
  }
  return { ...run, milliseconds: Date.now() - started };
}

/** The files that are newer than the image, in the projects of these tests and in any that it has loaded code from. */
export async function newerFilesOfTests(backend: Backend, tests: TestSelection[]): Promise<string[]> {
  return newerFiles(backend, await filePackagesOf(backend, tests));
}

/** The packages of these tests, as the workspace's files have them. */
export async function filePackagesOf({ code }: Backend, tests: TestSelection[]): Promise<string[]> {
  const files = await code.files();
  const distinct = new Map(tests.map((test) => [`${test.package} ${test.className}`, test]));
  const packagesOf = ({ package: name, className = '' }: TestSelection) =>
    name?.includes('*')
      ? [...files.packageNames()].filter(nameMatcher(name))
      : (name ?? files.classNamed(className)?.package ?? []);
  return [...new Set([...distinct.values()].map(tidy).flatMap(packagesOf))];
}

/** Answers why it did not get to the end, if it did not. */
async function runEach(
  { image }: Image,
  { id, cases, timeoutSeconds, onStart, onResult }: TestRequest & { id: string; cases: TestCase[] },
  results: TestResult[],
  { who, signal, progress }: CallContext,
): Promise<string | undefined> {
  const cancellation = () => (signal?.aborted ? 'The run was cancelled.' : undefined);
  const begin = () => {
    const test = cases[results.length]!;
    progress?.({ done: results.length, total: cases.length, message: testName(test) });
    onStart?.(test);
    return { test, started: Date.now() };
  };
  const end = (result: TestResult) => {
    results.push(result);
    onResult?.(result);
  };
  while (results.length < cases.length) {
    if (cancellation()) return cancellation();
    let { test, started } = begin();
    const seconds = timeoutSeconds ?? test.seconds + GRACE_SECONDS;
    const goOn = ({ milliseconds }: TestProgress) => {
      if (milliseconds === undefined) return;
      end({ ...test, status: 'passed', milliseconds });
      ({ test, started } = begin());
    };
    let outcome: Outcome<TestVerdict>;
    try {
      const params = { run: id, index: results.length, goesOn: true };
      outcome = await image.request('runTest', params, { who, signal, seconds, progress: goOn });
    } catch (error) {
      return cancellation() ?? `In ${testName(test)}: ${messageOf(error)}`;
    }
    const { value, failure, transcript, notices, changeSet } = outcome;
    if (failure && cancellation()) return cancellation();
    if (failure?.kind === 'refused') return failure.message;
    const verdict: TestVerdict = value ?? { status: 'error', milliseconds: Date.now() - started, failure };
    end({ ...test, ...verdict, transcript, notices, changeSet });
  }
  return undefined;
}

/** A parameterised test is red if any of its variants is. */
export function rememberRed({ image }: Image, results: TestResult[]): void {
  const red = redTests.get(image) ?? new Map<string, TestSelection>();
  redTests.set(image, red);
  for (const result of results) red.delete(nameOf(result));
  for (const { className, selector } of results.filter(isRed))
    red.set(nameOf({ className, selector }), { className, selector });
}

/** Drops blank names, and takes `PointTest>>#testMax` for a class and a selector. */
function tidy(selection: TestSelection): TestSelection {
  const name = (text?: string) => bareName(text ?? '') || undefined;
  const both = [selection.selector, selection.className].find((text) => text?.includes('>>'));
  const [className, selector] = both?.split('>>') ?? [selection.className, selection.selector];
  return {
    ...selection,
    package: name(selection.package),
    className: name(className),
    selector: name(selector),
  };
}
