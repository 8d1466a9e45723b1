import { expect, test } from 'vitest';
import { parseMethod } from '../../src/language';
import { callHandler, Script, toolMethod } from '../../src/operations/custom/tool-source';

const RESULT = 'McpToolResult successText:';

test.each([
  ['3 + 4', `${RESULT} (3 + 4) asString`],
  ['(3 + 4) * (5). "done"', `${RESULT} ((3 + 4) * (5)) asString. "done"`],
  ['| a |\r\na := 1.\r\nb := a.\r\nb', `| a b |\na := 1.\nb := a.\n${RESULT} b asString`],
  ['true ifTrue: [ ^ 1 ]. ^ $)', `true ifTrue: [ ^ ${RESULT} 1 asString ]. ^ ${RESULT} $) asString`],
  [`'a"\nb' size`, `${RESULT} ('a"\nb' size) asString`],
  [
    '#(1) collect: [ :each | | t | t := each ]',
    `${RESULT} (#(1) collect: [ :each | | t | t := each ]) asString`,
  ],
])('%j becomes a handler', (source, body) => {
  const handler = new Script(source).asHandler([]);
  expect(handler.body.replace(/^\t{3}/gm, '')).toBe(body);
  expect(parseMethod(toolMethod('aTool', 'a', "It's a", handler)).problems).toEqual([]);
});

test('a line end in a string is not indented', () => {
  expect(new Script("'a\nb'").asHandler([]).body).toContain("'a\nb'");
});

test.each([
  ['n := 2 * n', ['n']],
  ['n := 2. n * m', ['m']],
  ['[ :x | x ] value: x', ['x']],
  ['| x | Object new yourself; = self; = x', []],
])('the inputs of %j are %j', (source, inputs) => expect(new Script(source).inputs).toEqual(inputs));

test.each([
  ['3 + )', 'syntax error'],
  ['"only this"', 'no code'],
])('%j is refused', (source, reason) => expect(() => new Script(source)).toThrow(reason));

test("a call's arguments stay data", () => {
  expect(callHandler('a', { "it's": ["'. x", -1.5, null, {}] }).body.trim()).toBe(
    "(McpServer default toolNamed: 'a') executeWith: { 'it''s' -> { '''. x'. -1.5. nil. Dictionary new } } asDictionary",
  );
});
