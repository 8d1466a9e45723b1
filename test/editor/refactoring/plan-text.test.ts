import { expect, test } from 'vitest';
import { pagesOf } from '../../../src/editor/refactoring/plan-text';

const state = (className: string, source: string) => ({
  className,
  selector: source.split('\r')[0]!,
  protocol: 'a',
  source,
});

test('a renamed method and its senders are edits of single words, a page for each class', () => {
  const old = state('Shop', 'total\r\t^ 1');
  const pages = pagesOf(
    [
      { kind: 'method', before: null, after: state('Shop', 'sum\r\t^ 1') },
      { kind: 'method', before: old, after: null },
      {
        kind: 'method',
        before: state('Till', 'run\r\t^ a total + b total'),
        after: state('Till', 'run\r\t^ a sum + b sum'),
      },
      { kind: 'method', before: null, after: state('Till', 'fresh\r\t^ 2') },
    ],
    ({ className }) => className,
  );
  const shown = pages.map(({ name, before, edits }) => [
    name,
    ...edits.map(({ span, text }) => `${before.slice(span.start, span.end)}→${text}`),
  ]);
  expect(shown).toEqual([
    ['Shop', 'total→sum'],
    ['Till', 'total→sum', 'total→sum', "→{ #category : 'a' }\nTill >> fresh [\n\t^ 2\n]\n\n"],
  ]);
  for (const { before, after, edits } of pages) {
    const edited = edits.reduceRight(
      (all, { span, text }) => all.slice(0, span.start) + text + all.slice(span.end),
      before,
    );
    expect(edited).toBe(after);
  }
});
