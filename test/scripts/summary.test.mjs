import { describe, expect, it } from 'vitest';
import { checkRow, mochaRow, summarize, vitestRows } from '../../scripts/lib/summary.mjs';

const file = (name, status, ...tests) => ({
  name,
  status,
  assertionResults: tests.map((each) => ({ status: each, fullName: 'a test' })),
});
const rowsOf = (ok, ...testResults) =>
  vitestRows({ testResults }, ok, (path) => ({ path, group: path.includes('live') ? 'Live' : 'Other' }));
const lastLine = (rows) => summarize(rows, []).split('\n').at(-1);

describe('the summary', () => {
  it('counts each group apart, and names what was skipped or failed', () => {
    const rows = rowsOf(
      false,
      file('a', 'failed', 'passed', 'failed'),
      file('b.live', 'passed', 'skipped', 'skipped'),
    );
    const text = summarize([checkRow('Build', true), ...rows], ['NO PHARO']);
    expect(text).toMatch(/^Live +0 passed, 0 failed, 2 skipped$/m);
    expect(text).toContain('SKIPPED\n  b.live: 2 of 2');
    expect(text).toContain('FAILED\n  a: a test');
    expect(text).toContain('!!! NO PHARO');
    expect(text.split('\n').at(-1)).toBe('1 passed, 1 failed, 2 skipped');
  });

  it.each([
    ['a file that does not load', rowsOf(false, file('a', 'failed')), '0 passed, 1 failed, 0 skipped'],
    [
      'an error outside any file',
      rowsOf(false, file('a', 'passed', 'passed')),
      '1 passed, 1 failed, 0 skipped',
    ],
    ['a missing report', vitestRows(undefined, true), '0 passed, 1 failed, 0 skipped'],
    ['an editor that ran nothing', [mochaRow('Editor', '', true)], '0 passed, 1 failed, 0 skipped'],
    [
      'an editor that crashed',
      [mochaRow('Editor', '  2 passing (1s)', false)],
      '2 passed, 1 failed, 0 skipped',
    ],
  ])('takes %s as a failure', (_, rows, expected) => expect(lastLine(rows)).toBe(expected));

  it("reads mocha's totals, coloured or not", () => {
    const output =
      '    ✔ 9 passing ships\r\n\x1b[92m \x1b[0m\x1b[32m 12 passing\x1b[0m (3s)\r\n  1 pending\n  2 failing\n';
    expect(lastLine([mochaRow('Editor', output, false)])).toBe('12 passed, 2 failed, 1 skipped');
  });
});
