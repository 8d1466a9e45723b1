import { describe, expect, it } from 'vitest';
import type { TestResult, TestRun } from '../../../src/operations';
import { describeTestRun } from '../../../src/tools/format/testing';

function failed(index: number): TestResult {
  const method = { className: 'BigTest', selector: `test${index}` };
  const variables = Array.from({ length: 40 }, (_, handle) => {
    return { name: `v${handle}`, className: 'Text', text: 'é'.repeat(200), handle, hasChildren: true };
  });
  return {
    ...method,
    package: 'Big',
    definedIn: 'BigTest',
    seconds: 10,
    milliseconds: 1,
    status: 'failed',
    failure: { kind: 'exception', message: 'No.', frames: [{ ...method, isBlock: false, variables }] },
    notices: [`Warning ${index}`],
  };
}

function runOf(failures: number): TestRun {
  const results = Array.from({ length: failures }, (_, index) => failed(index));
  return { results, total: failures, milliseconds: 5, notices: [] };
}

describe('describeTestRun', () => {
  it.each([1, 4, 5, 3000])('fits %i large failures into its limit', (failures) => {
    for (const maxBytes of [1000, 8000]) {
      const text = describeTestRun(runOf(failures), maxBytes);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
      expect(text).toContain('FAILED BigTest>>test0\nNo.');
    }
  });

  it('names the failures that it cannot show', () => {
    expect(describeTestRun(runOf(20))).toMatch(/\n\d+ more; run one alone .*BigTest>>test19\n/);
  });

  it('groups only failures that say the same from the same place', () => {
    const run = runOf(4);
    const inSetUp = { className: 'BigTest', selector: 'setUp', isBlock: false, variables: [] };
    for (const [index, result] of run.results.entries())
      result.failure = { kind: 'exception', message: index === 1 ? 'Other.' : 'No.', frames: [inSetUp] };
    expect(describeTestRun(run).split('\n').slice(1, 7)).toEqual([
      'FAILED BigTest>>test0',
      'No.',
      '  BigTest>>setUp',
      'The same in 2 more: BigTest>>test2, test3',
      'FAILED BigTest>>test1',
      'Other.',
    ]);
  });

  it('says what an interrupted run left out', () => {
    expect(describeTestRun({ ...runOf(0), total: 2, interruption: 'The run was cancelled.' })).toBe(
      '2 tests: 2 not run (5 ms).\nThe run was cancelled.',
    );
  });
});
