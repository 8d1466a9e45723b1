import { describe, expect, it } from 'vitest';
import { parsePlace } from '../../../src/tools/builtin/debugging/call';
import { markedLine } from '../../../src/tools/format/debugging';

describe('a place in a method', () => {
  it.each([
    ['Point>>x', { className: 'Point', selector: 'x' }],
    [' Point class >> #x:y: 3 ', { className: 'Point class', selector: '#x:y:', line: 3 }],
    ['Point>>+ line 12', { className: 'Point', selector: '+', line: 12 }],
    ['Integer>>>>', { className: 'Integer', selector: '>>' }],
  ])('is read from %s', (text, place) => expect(parsePlace(text)).toEqual(place));

  it.each(['', 'Point', 'Point>>', '>>x', 'Point>>x y'])('is refused as %j', (text) =>
    expect(() => parsePlace(text)).toThrow('Class>>selector'),
  );
});

describe('the marked line', () => {
  it('joins an expression of several lines', () => {
    const source = 'foo\n\t^ a\n\t\tbar. 1\n2';
    expect(markedLine({ source, line: 3, range: { start: 7, end: 14 } })).toBe('^ «a bar». 1');
  });

  it('stays short, with whole characters', () => {
    const source = '😀'.repeat(3000);
    expect(markedLine({ source, line: 1, range: { start: 2000, end: 4000 } })).toMatch(/^[😀.«»]{1,240}$/u);
  });
});
