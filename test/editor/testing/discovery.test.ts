import { expect, test } from 'vitest';
import { CodeBase } from '../../../src/code';
import { readEntries, updateWith } from '../../../src/code/file-entries';
import { findTestClasses } from '../../../src/editor/testing/discovery';
import { Knowledge } from '../../../src/lsp/knowledge';

function tonel(name: string, superclass: string, methods: string[], more = ''): string {
  const head = superclass
    ? `Class { #name : '${name}', #superclass : '${superclass}', ${more} #package : 'Shop-Tests' }`
    : `Trait { #name : '${name}', #package : 'Shop-Tests' }`;
  return [head, ...methods.map((method) => `{ #category : 'tests' }\n${name} ${method}`)].join('\n\n');
}

function baseOf(origin: 'files' | 'image', texts: string[], isOwn = true, base = new CodeBase(origin)) {
  for (const text of texts) {
    const entries = readEntries('/Shop-Tests/Some.class.st', text);
    updateWith(base, { ...entries, methods: entries.methods.map((each) => ({ ...each, isOwn })) }, 1);
  }
  return base;
}

function found(files: string[], image?: CodeBase): string[] {
  return findTestClasses(new Knowledge(baseOf('files', files), image)).flatMap(({ entry, tests }) =>
    tests.map(({ selector }) => `${entry.name}>>${selector}`),
  );
}

test('a test is a unary instance method whose name starts with test, in a test case', () => {
  const methods = ['>> testOne [ ]', '>> testWith: a [ ]', '>> setUp [ ]', 'class >> testData [ ]'];
  expect(found([tonel('A', 'TestCase', methods), tonel('B', 'Object', methods)])).toEqual(['A>>testOne']);
});

test('with no image, a superclass that the files lack counts by its name', () => {
  const files = [
    tonel('A', 'ParametrizedTestCase', ['>> testOne [ ]']),
    tonel('B', 'Model', ['>> testOne [ ]']),
  ];
  expect(found(files)).toEqual(['A>>testOne']);
});

test.each(['^ self == Base', '^ self name = #Base', '"Not for Child." ^ self = Base'])(
  'the tests of a class that is abstract by %s belong to its subclasses',
  (code) => {
    const base = tonel('Base', 'TestCase', [`class >> isAbstract [ ${code} ]`, '>> testShared [ ]']);
    expect(found([base, tonel('Child', 'Base', ['>> testOwn [ ]'])])).toEqual([
      'Child>>testOwn',
      'Child>>testShared',
    ]);
  },
);

test('tests are inherited from a concrete class only by one that has none, or that asks', () => {
  const asks = 'class >> shouldInheritSelectors [ ^ true ]';
  const files = [
    tonel('A', 'TestCase', ['>> testA [ ]']),
    tonel('B', 'A', ['>> testB [ ]']),
    tonel('C', 'A', []),
    tonel('D', 'A', ['>> testD [ ]', asks]),
  ];
  expect(found(files)).toEqual(['A>>testA', 'B>>testB', 'C>>testA', 'D>>testA', 'D>>testD']);
});

test("a trait's tests belong to its users", () => {
  const files = [
    tonel('TShared', '', ['>> testShared [ ]']),
    tonel('A', 'TestCase', [], "#traits : 'TShared',"),
  ];
  expect(found(files)).toEqual(['A>>testShared']);
});

test("the image adds the user's own tests, and none of Pharo's", () => {
  const image = baseOf(
    'image',
    [tonel('PointTest', 'TestCase', ['>> testX [ ]', '>> testY [ ]', '>> testZ [ ]'])],
    false,
  );
  baseOf('image', [tonel('Mine', 'TestCase', ['>> testNew [ ]'])], true, image);
  expect(found([tonel('A', 'TestCase', ['>> testOne [ ]'])], image)).toEqual(['A>>testOne', 'Mine>>testNew']);
});
