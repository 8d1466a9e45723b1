import { expect, test } from 'vitest';
import { type MethodEntry, readMethod, referringLine, sendingLine } from '../../src/code';

const entry = (...lines: string[]) => readMethod(lines.join('\n\t')) as MethodEntry;

test.each([
  ['at:', ['at: i', '"Uses at: below"', 'a at: 1 put: 2.', '^ b at: i'], '^ b at: i'],
  ['at:put:', ['run', 'a at: 1.', 'b put: 2.', 'c at: 3 put: 4'], 'c at: 3 put: 4'],
  ['at:put:', ['run', 'x := 1.', 'table', 'at: 3', 'put: 4.', '^ x'], 'table at: 3 put: 4.'],
  ['size', ['size', '| size |', "size := 'size'.", '^ list size'], '^ list size'],
  ['do:', ['run', 'a undo: 1.', 'b do: 2'], 'b do: 2'],
  ['new', ['run', 'a new: 1.', 'newer.', 'B new'], 'B new'],
  ['+', ['+ other', 'a ++ 1.', '^ b + 2'], '^ b + 2'],
  ['foo', ['run', 'a perform: #foo.', 'b foo'], 'b foo'],
  ['at:put:', ['run', '"at: put:"', '^ #(one at:put:)'], '^ #(one at:put:)'],
  ['menu:', ['run', '"menu:"', '<menu: 1>', '^ 2'], '<menu: 1>'],
  ['foo', ['run', 'a', 'bar;', 'foo'], 'bar; foo'],
])('the line that sends %s in %j', (selector, lines, expected) => {
  expect(sendingLine(entry(...lines), selector)).toBe(expected);
});

test('the line that uses a variable is not one that declares it, or names it in a comment', () => {
  expect(
    referringLine(entry('run', '"tally"', '[ :tally | tally ].', 'self tally.', '^ tally'), 'tally'),
  ).toBe('^ tally');
});

test('a long line is cut around the send, between characters', () => {
  const line = sendingLine(entry('run', `'${'😀'.repeat(500)}' wanted: '${'😀'.repeat(500)}'`), 'wanted:');
  expect(line).toMatch(/^…😀+' wanted: '😀+…$/u);
  expect(line.length).toBeLessThanOrEqual(140);
});
