import { expect, test } from 'vitest';
import { Excerpt, tonelMethods } from '../../src/debug/documents';
import { readLaunch, targetOf } from '../../src/debug/launch';

test.each([
  ['a plain file', 'A >> at: i [\n\n\t^ i + 1\n]\n'],
  ['CRLF', 'A >> at: i [\r\n\r\n\t^ i + 1\r\n]\r\n'],
  ['a body that touches its bracket', 'A >> at: i [^ i + 1]'],
  ['a bracket on a later line', "A >> at: i\n\n[ '😀'. ^ i + 1 ]"],
])('an expression is found in its file and back, with %s', (_, method) => {
  const text = `Extension { #name : 'A' }\n\n{ #category : '*B' }\n${method}`;
  const { excerpt } = tonelMethods('A.extension.st', text)![0]!;
  const start = excerpt.source.indexOf('i + 1');
  const line = excerpt.source.slice(0, start).split('\n').length;
  const { range } = excerpt.spotOf({ source: excerpt.source, line, range: { start, end: start + 5 } });
  expect(text.split('\n')[range.start.line]?.slice(range.start.character, range.end.character)).toBe('i + 1');
  expect([excerpt.offsetOf(range.start), excerpt.lineOf(range.start)]).toEqual([start, line]);
});

test('a message below its receiver is shown on its own line', () => {
  const source = 'self\n\t\tfoo';
  expect(Excerpt.alone(source).spotOf({ source, line: 2, range: { start: 0, end: 10 } })).toEqual({
    position: { line: 1, character: 2 },
    range: { start: { line: 0, character: 0 }, end: { line: 1, character: 5 } },
  });
});

test('an expression that was edited away is not in its document', () => {
  expect(Excerpt.at('1.\r\n3 + 4', { line: 1, character: 0 }, '3 + 4')?.coversLine(1)).toBe(true);
  expect(Excerpt.at('1.\r\n3 + 5', { line: 1, character: 0 }, '3 + 4')).toBeUndefined();
});

test('a configuration names exactly one thing to debug', () => {
  for (const bad of [{}, { expression: ' ' }, { className: 'A' }, { expression: '1', tool: 'a' }]) {
    expect(() => targetOf(readLaunch(bad))).toThrow('Say what to debug');
  }
  expect(() => readLaunch({ expression: 3 })).toThrow(/not valid\. expression/);
});
