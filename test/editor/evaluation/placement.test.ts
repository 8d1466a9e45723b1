import { expect, test } from 'vitest';
import { inlineText, placeOf } from '../../../src/editor/evaluation/placement';

test('a line end in an inline result is not taken for a space', () => {
  expect(inlineText("⇒ '12\n34\r\n5\t6'")).toBe("⇒ '12⏎34⏎5 6'");
});

test('a result that would lie far to the right goes on the empty line below', () => {
  const [line, text] = ['(1 to: 10) collect: [ :n | n squared ]', '⇒ #(1 4 9 16 25 36 49 64 81 100)'];
  expect(placeOf('⇒ 7', '3 + 4', '')).toBe('after');
  expect(placeOf(text, line, '')).toBe('below');
  expect([placeOf(text, line, 'more'), placeOf(text, line)]).toEqual(['crowded', 'crowded']);
});
