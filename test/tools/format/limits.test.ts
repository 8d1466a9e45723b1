import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Evaluation } from '../../../src/operations';
import { describeEvaluation, excerpt } from '../../../src/tools/format/evaluation';
import { clip, page, surround } from '../../../src/tools/format/limits';

const seeded = { seed: 2, numRuns: 100 };
const longText = fc
  .tuple(fc.string({ unit: 'grapheme', maxLength: 8 }), fc.nat(3000))
  .map(([text, times]) => text.repeat(times));

describe('clip', () => {
  it('never halves a character', () => {
    expect([3, 4, 5, 7].map((bytes) => clip('a😀é', bytes))).toEqual(['a', 'a', 'a😀', 'a😀é']);
  });
});

describe('surround', () => {
  const texts = (text: string, notes: { head?: string[]; tail?: string[] }) =>
    surround({ content: [{ type: 'text', text }] }, notes, 100).content.map((each) =>
      each.type === 'text' ? each.text : '',
    );

  it('puts the notes around the answer', () => {
    expect(texts('3', { head: ['a', 'b'], tail: ['c'] })).toEqual(['a\nb', '3', 'c']);
    expect(texts('3', {})).toEqual(['3']);
  });

  it('cuts a long note, and a full answer to make room', () => {
    const [head, answer] = texts('x'.repeat(8000), { head: ['n'.repeat(500)] });
    expect(head).toBe(`${'n'.repeat(93)}\n[Cut.]`);
    expect(answer).toMatch(/x\n\[Cut to make room for the note\.]$/);
    expect(`${head}\n${answer}`).toHaveLength(8000);
  });

  it('leaves whole an answer for which more was asked', () => {
    expect(texts('x'.repeat(8001), { tail: ['c'] })[0]).toHaveLength(8001);
  });
});

describe('page', () => {
  it('says how to go on', () => {
    const lines = Array.from({ length: 2000 }, () => '123456789');
    expect(page('Heading', lines).split('\n').at(-1)).toBe(
      '[Lines 1-789 of 2,000. For more, pass offset 789.]',
    );
    expect(page('Heading', lines, 1999)).toBe('Heading\n123456789');
    expect(() => page('Heading', lines, 2000)).toThrow('past the end');
  });

  it('gets past a line that is too long', () => {
    expect(page('H', ['x'.repeat(9000), 'next'])).toMatch(
      /x\n\[This line was cut.\]\n\[Lines 1-1 of 2.*offset 1/,
    );
  });
});

describe('describeEvaluation', () => {
  it('puts the value first', () => {
    const evaluation = {
      value: { className: 'Array', text: '#(1)', size: 1 },
      transcript: 'hi\n',
      notices: ['Warning: w'],
    };
    expect(describeEvaluation('', evaluation, 8000)).toBe(
      '#(1)\n(Array, size 1)\nNote: Warning: w\nTranscript:\nhi',
    );
  });

  it('keeps to the limit, whatever is long', () => {
    const outcome = fc.oneof(
      longText.map((text) => ({ value: { className: 'String', text } })),
      longText.map((message) => ({ failure: { kind: 'exception' as const, message } })),
    );
    const property = fc.property(
      outcome,
      longText,
      fc.array(longText, { maxLength: 3 }),
      fc.constantFrom(1000, 8000),
      (main, transcript, notices, limit) => {
        const evaluation: Evaluation = { ...main, transcript, notices };
        expect(Buffer.byteLength(describeEvaluation('', evaluation, limit))).toBeLessThanOrEqual(limit);
      },
    );
    fc.assert(property, seeded);
  });
});

describe('excerpt', () => {
  it.for(['\n', '\r', '\r\n'])('marks the range on its own line, after %j', (end) => {
    const source = `a := 1.${end}\t'😀' foo.${end}b`;
    const start = source.indexOf('foo');
    expect(excerpt(source, { start, end: start + 3 })).toBe("line 2:  '😀' foo.\n             ^^^");
  });

  it('points past the end', () => {
    expect(excerpt('3 +', { start: 3, end: 3 })).toBe('line 1: 3 +\n           ^');
  });
});
