import { expect, it } from 'vitest';
import { toRange } from '../../src/operations';

it('turns code points into UTF-16 offsets', () => {
  expect(toRange("'😀' foo", { start: 5, stop: 7 })).toEqual({ start: 5, end: 8 });
  expect(toRange('3 +', { start: 4, stop: 4 })).toEqual({ start: 3, end: 3 });
  expect(toRange('abc', { start: 2, stop: 0 })).toEqual({ start: 1, end: 1 });
});
