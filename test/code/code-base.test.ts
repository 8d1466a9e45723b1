import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CodeBase, type MethodEntry } from '../../src/code';
import { type FileEntries, readEntries, updateWith } from '../../src/code/file-entries';

const PIECES = ['at:', 'At', 'put', 'é', 'É', 'İ', 'ı', 'ł', 'B', '😀', ' ', '\n', '.*', '\\'];
const text = (most: number) => fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: most });
const selector = fc.constantFrom('one', 'two', 'three');
const method = fc.tuple(selector, selector, text(8));

/** Writes or deletes one of three files, then searches. */
const step = fc.record({
  file: fc.constantFrom('A', 'B', 'C'),
  methods: fc.option(fc.array(method, { maxLength: 4 })),
  query: text(3),
  matchCase: fc.boolean(),
});

const places = (methods: MethodEntry[]) =>
  methods.map(({ place }) => `${place?.path} ${place?.span.start}`).sort();

test('after any edits, queries find what reading every method would', () => {
  let hits = 0;
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    const base = new CodeBase('files');
    const files = new Map<string, FileEntries>();
    for (const { file, methods, query, matchCase } of steps) {
      const old = files.get(file);
      if (old) updateWith(base, old, -1);
      files.delete(file);
      if (methods) {
        const bodies = methods.map(
          ([name, sent, words]) => `Point >> ${name} [\n\tself ${sent}, '${words}'\n]`,
        );
        const source = ["Extension { #name : 'Point' }", ...bodies].join('\n');
        const entries = readEntries(`/src/${file}/Point.extension.st`, source);
        files.set(file, entries);
        updateWith(base, entries, 1);
      }

      const all = [...files.values()].flatMap((each) => each.methods);
      const fold = (words: string) =>
        matchCase ? words : words.replace(/[A-ZÉ]/g, (each) => each.toLowerCase());
      const holding = all.filter(({ source }) => fold(source).includes(fold(query)));
      hits += holding.length;
      expect(places(base.search(query, matchCase))).toEqual(places(holding));
      expect(places(base.methodsOf('Point'))).toEqual(places(all));
      expect(places(base.implementors('one'))).toEqual(places(all.filter((each) => each.selector === 'one')));
      expect(places(base.senders('two'))).toEqual(
        places(all.filter(({ source }) => source.includes('self two'))),
      );
    }
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
  expect(hits).toBeGreaterThan(300);
});
