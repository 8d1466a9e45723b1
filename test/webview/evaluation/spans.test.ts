import { expect, test } from 'vitest';
import { errorSpan } from '../../../src/webview/evaluation/spans';

test.each([
  ['its own range', '3 foo', { start: 2, end: 5 }, 'foo'],
  ['one character for no width', '3 + )', { start: 4, end: 4 }, ')'],
  ['a whole astral character', '3 😀 4', { start: 2, end: 2 }, '😀'],
  ['the last character for an error past the end', '3 + \n', { start: 5, end: 6 }, '+'],
  ['a whole last character', "'😀", { start: 3, end: 3 }, '😀'],
  ['all the code when there is no position', '  1 / 0\n', undefined, '1 / 0'],
])('marks %s', (_, source, range, marked) => {
  const { start, end } = errorSpan(source, range);
  expect(source.slice(start, end)).toBe(marked);
});
