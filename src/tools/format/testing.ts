import { byText } from '../../common/text';
import { count, counted, someOf } from '../../common/wording';
import {
  type Coverage,
  describeFailure,
  isRed,
  type TestFailure,
  type TestFrame,
  testName,
  type TestResult,
  type TestRun,
  type TestStatus,
} from '../../operations';
import { describeField, oneLine } from './inspecting';
import { byteLength, DEFAULT_BYTES, fit } from './limits';

const LABELS: Record<TestStatus, string> = {
  passed: 'passed',
  failed: 'failed',
  error: 'in error',
  unexpectedPass: 'passed unexpectedly',
  expectedFailure: 'failed as expected',
  skipped: 'skipped',
};

/** The counts, then as many failures in full as fit, those that are alike only once, then the names of the others. */
export function describeTestRun(run: TestRun, maxBytes = DEFAULT_BYTES): string {
  const red = run.results.filter(isRed);
  const notices = new Set([...run.notices, ...run.results.flatMap((result) => result.notices ?? [])]);
  const changeSets = run.results.flatMap((result) => result.changeSet?.id ?? []);
  if (changeSets.length > 0) notices.add(`The tests changed code, in change sets ${changeSets.join(', ')}.`);
  const head = fit([summary(run), run.interruption].filter(Boolean).join('\n'), maxBytes >> 2, '[Cut.]');
  const notes = fit([...notices].map((each) => `Note: ${each}`).join('\n'), maxBytes >> 3, '[Notes cut.]');
  const coverageRoom = red.length > 0 ? maxBytes >> 2 : maxBytes >> 1;
  const coverage = run.coverage ? fit(describeCoverage(run.coverage), coverageRoom, '[Cut.]') : '';
  const room = maxBytes - byteLength(head + notes + coverage) - 3;
  return [head, describeRed(red, room), coverage, notes].filter(Boolean).join('\n');
}

function summary({ results, total, milliseconds }: TestRun): string {
  const counts = Object.entries(LABELS).flatMap(([status, label]) => {
    const amount = results.filter((result) => result.status === status).length;
    return amount > 0 ? [`${count(amount)} ${label}`] : [];
  });
  if (results.length < total) counts.push(`${count(total - results.length)} not run`);
  if (total === 0) return 'No tests were run.';
  return `${counted(total, 'test')}: ${counts.join(', ')} (${count(milliseconds)} ms).`;
}

function describeRed(red: TestResult[], bytes: number): string {
  const groups = groupAlike(red);
  const share = Math.max(Math.floor(bytes / groups.length) - 1, bytes >> 2);
  const reports = groups.map((group) => describeGroup(group, share));
  if (byteLength(reports.join('\n')) <= bytes) return reports.join('\n');
  let room = bytes - (bytes >> 2);
  const shown = reports.filter((report) => (room -= byteLength(report) + 1) >= 0);
  const rest = groups.slice(shown.length).flat().map(testName);
  const names = `${count(rest.length)} more; run one alone for its details: ${rest.join(', ')}`;
  return fit([...shown, names].join('\n'), bytes, '[Cut.]');
}

/** Failures are alike if they say the same, from the same line of the user's code. */
function groupAlike(red: TestResult[]): TestResult[][] {
  const groups = new Map<string, TestResult[]>();
  for (const result of red) {
    const { status, failure, className, selector } = result;
    const [frame] = failure?.frames ?? [];
    const place = frame ? [frame.className, frame.selector, frame.position] : failure?.line;
    // SUnit names the test when a resource is missing.
    const message = failure?.message.replaceAll(`${className}>>#${selector}`, '');
    const key = JSON.stringify([status, message, failure?.expected, failure?.actual, failure?.raised, place]);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(result);
  }
  return [...groups.values()];
}

function describeGroup([first, ...others]: TestResult[], bytes: number): string {
  const report = describeResult(first!);
  if (others.length === 0) return fit(report, bytes, '[Cut.]');
  const names = others.map((each, index) => {
    const name = testName(each);
    return each.className === others[index - 1]?.className ? name.slice(each.className.length + 2) : name;
  });
  const same = fit(`The same in ${count(others.length)} more: ${someOf(names, 10)}`, bytes >> 1, '[Cut.]');
  return `${fit(report, bytes - byteLength(same) - 1, '[Cut.]')}\n${same}`;
}

function describeResult(result: TestResult): string {
  const { status, failure, transcript } = result;
  if (!failure) return `UNEXPECTED PASS ${testName(result)}: it is marked as an expected failure.`;
  return [
    `${status === 'failed' ? 'FAILED' : 'ERROR'} ${testName(result)}`,
    ...describeTestFailure(failure),
    ...(transcript ? [`Transcript: ${oneLine(transcript.trim(), 300)}`] : []),
  ].join('\n');
}

function describeTestFailure(failure: TestFailure): string[] {
  const { frames = [], expected, actual, raised, kind, suggestions } = failure;
  if (frames.length === 0) return [describeFailure(failure)];
  const message = oneLine(failure.message.replace(/^TestFailure: /, ''), 400);
  const lines = [describeFailure({ kind, message, suggestions })];
  if (expected !== undefined && actual !== undefined) {
    if (!message.includes(expected) || !message.includes(actual)) lines.push(...compare(expected, actual));
  }
  if (raised) lines.push(`Raised: ${oneLine(raised, 400)}`);
  const seen = new Set<string>();
  return [...lines, ...frames.flatMap((frame) => describeFrame(frame, seen))];
}

/** Long values are shown from just before their first difference. */
function compare(expected: string, actual: string): string[] {
  let same = 0;
  while (same < expected.length && expected[same] === actual[same]) same++;
  const from = same > 100 ? same - 40 : 0;
  const part = (text: string) => `${from > 0 ? '...' : ''}${oneLine(text.slice(from), 200)}`;
  return [`Expected: ${part(expected)}`, `Actual:   ${part(actual)}`];
}

/** A block shares variables with its method: they are given once. */
function describeFrame(frame: TestFrame, seen: Set<string>): string[] {
  const { isBlock, className, selector, line, code } = frame;
  const variables = frame.variables.filter(({ name, text }) => {
    const key = `${className}>>${selector} ${name} ${text}`;
    return !seen.has(key) && seen.add(key);
  });
  return [
    `  ${isBlock ? '[] in ' : ''}${className}>>${selector}${line ? `, line ${line}: ${code}` : ''}`,
    ...variables.map((variable) => `    ${describeField(variable, 100)}`),
  ];
}

function describeCoverage({ packages, methods }: Coverage): string {
  const title = `Coverage of ${packages.join(', ')}`;
  if (methods.length === 0)
    return `${title}: it has only tests. Name the code's packages in coveredPackages.`;
  const missed = new Map<string, string[]>();
  for (const { className, selector, isCovered } of methods) {
    if (!isCovered) missed.set(className, [...(missed.get(className) ?? []), selector]);
  }
  const covered = methods.filter((method) => method.isCovered).length;
  const percent = Math.floor((covered * 100) / methods.length);
  return [
    `${title}: ${count(covered)} of ${count(methods.length)} methods (${percent}%).${missed.size ? ' Not run:' : ''}`,
    ...Array.from(missed, ([name, selectors]) => `  ${name}: ${selectors.sort(byText).join(' ')}`).sort(
      byText,
    ),
  ].join('\n');
}
