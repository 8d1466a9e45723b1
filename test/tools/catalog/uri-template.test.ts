import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchTemplate } from '../../../src/tools/catalog/uri-template';

test.each([
  ['a:b', 'a:b', {}],
  ['a:b', 'a:bc', undefined],
  ['a:{x}', 'a:', undefined],
  ['a:{x}.txt', 'a:b.txt.txt', { x: 'b.txt' }],
  ['a:{x}.txt', 'a:b.png', undefined],
  ['a:{x}/{y}', 'a:b', undefined],
  ['a:{x}/{y}', 'a:b/c/d', { x: 'b', y: 'c/d' }],
  ['a:{x}', 'a:%E0%', { x: '%E0%' }],
])('%s on %s', (template, uri, variables) => {
  expect(matchTemplate(template, uri)).toEqual(variables);
});

test('any escaped values come back', () => {
  const value = fc.string({ unit: 'grapheme', minLength: 1 });
  fc.assert(
    fc.property(value, value, (x, y) => {
      const uri = `a://b/${encodeURIComponent(x)}/${encodeURIComponent(y)}`;
      expect(matchTemplate('a://b/{x}/{y}', uri)).toEqual({ x, y });
    }),
    { seed: 1 },
  );
});
