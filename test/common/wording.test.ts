import { expect, test } from 'vitest';
import { oneLine, shorten } from '../../src/common/text';
import { counted, formatDuration, someOf } from '../../src/common/wording';

test('durations change to seconds at one second', () => {
  expect([0, 999, 999.6, 12_340].map(formatDuration)).toEqual(['0 ms', '999 ms', '1.0 s', '12.3 s']);
});

test('shortening keeps what fits and never splits a character', () => {
  expect(shorten('abcd', 4)).toBe('abcd');
  expect(shorten('abcde', 4)).toBe('abc…');
  expect(shorten('ab😀cd', 4)).toBe('ab…');
});

test('one line folds every kind of line end', () => {
  expect(oneLine(' a\r\n\tb\rc\n', 20)).toBe('a b c');
});

test('counts and lists read as English', () => {
  expect([0, 1, 1200].map((amount) => counted(amount, 'test'))).toEqual(['0 tests', '1 test', '1,200 tests']);
  expect([1, 2, 3].map((most) => someOf(['a', 'b'], most))).toEqual(['a and 1 more', 'a, b', 'a, b']);
});
