import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CitationLinker, parseName } from '../../../src/editor/chat/citations';

function link(...pieces: string[]): string {
  const linker = new CitationLinker((name) => (name.className.startsWith('Point') ? name : undefined));
  return pieces.map((piece) => linker.push(piece)).join('') + linker.finish();
}

const linked = (markdown: string) =>
  Array.from(markdown.matchAll(/\(command:pharoMcp\.openCited\?(\S+)/g), ([, query = '']) =>
    Object.values((JSON.parse(decodeURIComponent(query)) as object[])[0] ?? {}).join('>>'),
  );

test('links the classes and methods that exist', () => {
  const text = 'See `Point`, `Point class >> #x:y:` and `Point>>//`, not `Nothing` or `Point new`.';
  expect(linked(link(text))).toEqual(['Point', 'Point class>>x:y:', 'Point>>//']);
});

test.each(['```smalltalk\n"`Point`"\n```\n', '````\n```\n`Point`\n````\n', '[see `Point`](a.md)', 'a ` b'])(
  'leaves %j alone',
  (text) => expect(link(text)).toBe(text),
);

test('links again after a code block', () => {
  expect(linked(link('- ```\r\n  `Point`\r\n  ```\r\n`Point>>x`'))).toEqual(['Point>>x']);
});

test('how the stream is cut makes no difference', () => {
  const piece = fc.constantFrom('`', '```', '`Point`', 'Point', '>>x', ' ', '\n', '[', ']', '~~~', 'a');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      expect(link(...pieces.join(''))).toBe(link(pieces.join('')));
    }),
    { seed: 6, numRuns: 2000 },
  );
});

test.each(['point', 'Point>>', 'Point>>x y', ''])('%j is no name', (text) => {
  expect(parseName(text)).toBeUndefined();
});
