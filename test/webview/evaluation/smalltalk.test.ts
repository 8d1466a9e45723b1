import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highlight } from '../../../src/webview/evaluation/smalltalk';

const styled = (source: string) =>
  highlight(source)
    .filter(({ className }) => className)
    .map(({ text, className }) => `${className.slice(3)} ${text}`);

test.each([
  [
    'Point x: 16r1F y: 2.5e-3',
    ['global Point', 'selector x:', 'number 16r1F', 'selector y:', 'number 2.5e-3'],
  ],
  ['[ :each | ^ self ]', ['argument :each', 'reserved ^', 'reserved self']],
  ["'it''s' size", ["string 'it''s'"]],
  ['$\' = $" and', ["string $'", 'string $"']],
  ["#at:put: #+ #'a b'", ['symbol #at:put:', 'symbol #+', "symbol #'a b'"]],
  ['"one\ntwo" nil', ['comment "one', 'comment two"', 'reserved nil']],
  ['myself vanilla', []],
  ['total:=3', ['reserved :=', 'number 3']],
  ['Été größe: $😀', ['global Été', 'selector größe:', 'string $😀']],
])('highlights %j', (source, expected) => {
  expect(styled(source)).toEqual(expected);
});

test('highlighting keeps any text as it is', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\'"#$:=|[] \n\taZ1r.😀<&') });
  const kept = (source: string) =>
    highlight(source)
      .map((run) => run.text)
      .join('') === source;
  expect(fc.check(fc.property(text, kept), { seed: 1, numRuns: 300 }).counterexample).toBeNull();
});
