import { expect, test } from 'vitest';
import { CallLog } from '../../src/tools/call-log';
import { textResult } from '../support/tools';

const toolsIn = (log: CallLog) => log.recent().map(({ tool }) => tool);

test('a call shows while it runs, and then with its result', () => {
  const log = new CallLog();
  let changes = 0;
  log.onDidChange(() => changes++);
  const finish = log.begin('Ann', 'evaluate', { expression: '1' });
  expect(log.recent()).toMatchObject([{ who: 'Ann', tool: 'evaluate', arguments: { expression: '1' } }]);
  expect(log.recent()[0]?.result).toBeUndefined();
  finish(textResult('1'));
  expect(log.recent()[0]?.result).toEqual(textResult('1'));
  expect(log.recent()[0]?.milliseconds).toBeTypeOf('number');
  expect(changes).toBe(2);
});

test('the oldest calls go when there are too many or they are too large', () => {
  const log = new CallLog({ calls: 2, characters: 1000 });
  for (const tool of ['a', 'b', 'c']) log.begin('Ann', tool, {});
  expect(toolsIn(log)).toEqual(['c', 'b']);
  log.begin('Ann', 'd', {})(textResult('x'.repeat(2000)));
  expect(toolsIn(log)).toEqual(['d']);
});

test('a call that ends after a clear stays cleared', () => {
  const log = new CallLog();
  const finish = log.begin('Ann', 'a', {});
  log.clear();
  finish(textResult('late'));
  expect(log.recent()).toEqual([]);
});
