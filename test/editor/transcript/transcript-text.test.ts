import { expect, test } from 'vitest';
import { TranscriptText } from '../../../src/editor/transcript/transcript-text';

test('every line end is one line feed, even a CRLF that two batches share', () => {
  const text = new TranscriptText();
  const shown = ['a\rb\r\nc\r', '\nd\n', '\n'].map((each) => text.batch({ text: each, dropped: 0 }));
  expect(shown.join('')).toBe('a\nb\nc\nd\n\n');
});

test('a gap is reported on a line of its own', () => {
  const text = new TranscriptText();
  expect(text.batch({ text: 'half', dropped: 1200 }) + text.remark('Done.')).toBe(
    'half\n[1,200 characters came too fast and were left out.]\n[Done.]\n',
  );
});
