import { expect, test } from 'vitest';
import { findCode } from '../../../src/editor/browsing/fuzzy';
import { sampleCode } from './sample';

test.each([
  ['', 'Order'],
  ['OrdCol', 'OrderedCollection'],
  ['oc', 'OrderedCollection'],
  ['#at:put:', 'OrderedCollection>>at:put:'],
  ['at: put:', 'OrderedCollection>>at:put:'],
  ['Point>>dist', 'Point>>distanceTo:'],
  ['Point >> #//', 'Point>>//'],
  ['poi dt', 'Point>>distanceTo:'],
  ['Order class>>', 'Order class>>empty'],
  ['Order class', 'Order class>>empty'],
  ['(*[', undefined],
])('"%s" finds %s first', (query, expected) => {
  const [first] = findCode(sampleCode(), query);
  expect(first && [first.className, first.selector].filter(Boolean).join('>>')).toBe(expected);
});
