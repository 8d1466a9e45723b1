import { expect, test } from 'vitest';
import { formatDuration, oneLine, shorten } from '../../src/webview/format';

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
