import { stripVTControlCharacters } from 'node:util';

/** A line of the summary. `skips` say what did not run, and `failures` what went wrong. */
export function row(name, counts = {}) {
  return { name, passed: 0, failed: 0, skipped: 0, skips: [], failures: [], ...counts };
}

/** A row for a command that either works or does not. It is no test, so it never adds to the passes. */
export function checkRow(name, ok) {
  return row(name, ok ? { text: 'ok' } : { failed: 1, failures: [name] });
}

/** Rows from vitest's JSON report. `describeFile` answers a file's short `path` and the `group` that it counts in. */
export function vitestRows(report, ok, describeFile) {
  const rows = new Map();
  for (const file of report?.testResults ?? []) {
    const { path, group } = describeFile(file.name);
    const into = rows.get(group) ?? rows.set(group, row(group)).get(group);
    const passed = file.assertionResults.filter(({ status }) => status === 'passed').length;
    const failures = file.assertionResults.filter(({ status }) => status === 'failed');
    const skipped = file.assertionResults.length - passed - failures.length;
    into.failures.push(...failures.map(({ fullName }) => `${path}: ${fullName}`));
    if (file.status === 'failed' && failures.length === 0)
      into.failures.push(`${path}: failed outside its tests`);
    if (skipped > 0) into.skips.push(`${path}: ${skipped} of ${file.assertionResults.length}`);
    into.passed += passed;
    into.skipped += skipped;
    into.failed = into.failures.length;
  }
  const all = [...rows.values()].sort((a, b) => a.name.localeCompare(b.name));
  const unexplained = (!ok || all.length === 0) && all.every(({ failed }) => failed === 0);
  return unexplained ? [...all, checkRow('vitest', false)] : all;
}

/** A row from the totals that mocha printed. A run that passed no test has failed. */
export function mochaRow(name, output, ok) {
  const text = stripVTControlCharacters(output);
  const total = (word) =>
    Number([...text.matchAll(new RegExp(`^ +(\\d+) ${word}\\b`, 'gm'))].at(-1)?.[1] ?? 0);
  const [passed, skipped] = [total('passing'), total('pending')];
  const failed = total('failing') || (ok && passed > 0 ? 0 : 1);
  return row(name, {
    passed,
    failed,
    skipped,
    skips: skipped > 0 ? [`${name}: ${skipped}`] : [],
    failures: failed > 0 ? [name] : [],
  });
}

/** The closing text. Its last line is always `N passed, N failed, N skipped`. */
export function summarize(rows, warnings) {
  const counts = ({ passed, failed, skipped }) => `${passed} passed, ${failed} failed, ${skipped} skipped`;
  const sum = (key) => rows.reduce((total, each) => total + each[key], 0);
  const width = Math.max(...rows.map(({ name }) => name.length));
  const list = (title, items) => (items.length > 0 ? ['', title, ...items.map((item) => `  ${item}`)] : []);
  const all = (key) => rows.flatMap((each) => each[key]);
  return [
    '',
    '='.repeat(80),
    ...rows.map((each) => `${each.name.padEnd(width)}   ${each.text ?? counts(each)}`),
    ...list('SKIPPED', all('skips')),
    ...list('FAILED', all('failures')),
    ...warnings.flatMap((warning) => ['', `!!! ${warning}`]),
    '='.repeat(80),
    counts({ passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') }),
  ].join('\n');
}
