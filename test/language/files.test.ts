import { describe, expect, test } from 'vitest';
import { decode, isCodeFile, MAX_PROBLEMS, MAX_TEXT_LENGTH, readCodeFile } from '../../src/language';

describe('decode', () => {
  const text = 'größe\r\n';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Latin-1', Buffer.from(text, 'latin1')],
  ])('%s', (_, bytes) => expect(decode(bytes)).toBe(text));

  test('Windows-1252', () => expect(decode(Uint8Array.of(0x80, 0x93, 0x9f))).toBe('€“Ÿ'));
});

test.each([
  ['a/B.class.st', true],
  ['fix.cs', true],
  ['P.package\\A.class\\README.md', true],
  ['P.package/A.trait/properties.json', true],
  ['P.package/A.extension/instance/a.st', true],
  ['P.package/A.class/methodProperties.json', false],
  ['P.package/monticello.meta/categories.st', false],
  ['README.md', false],
])('isCodeFile(%s) is %s', (path, expected) => expect(isCodeFile(path)).toBe(expected));

test.each([
  ['play.st', 'Transcript show: \'hi!\n\'; nextPut: $!\n"done!\n"', 'script'],
  ['play.st', '', 'script'],
  ['play.st', 'Point >> #x', 'script'],
  ['snippet.st', 'Point >> x [ ^ x ]', 'tonel'],
  ['Program.cs', 'class Program { string a = null!\n; }', 'other'],
])('%s holding %j is %s', (path, text, format) => {
  expect(readCodeFile(path, text)).toMatchObject({ format, problems: [] });
});

describe('FileTree', () => {
  test('a definition', () => {
    const text =
      '{ "category" : "P-Core", "instvars" : [ "a" ], "name" : "A", "super" : "Object", "type" : "bytes" }';
    expect(readCodeFile('src/P.package/A.class/properties.json', text).classes).toMatchObject([
      { name: 'A', superclass: 'Object', slots: ['a'], layout: 'ByteLayout', package: 'P', tag: 'Core' },
    ]);
  });

  test('a comment', () => {
    expect(readCodeFile('P.package/A.class/README.md', 'a\r\nb').comments).toMatchObject([
      { className: 'A', text: 'a\nb' },
    ]);
  });

  test('a method', () => {
    expect(readCodeFile('P.package/A.extension/class/at..st', '*P\r\nat: i\r\n\t^ i!i')).toMatchObject({
      packages: ['P'],
      problems: [],
      methods: [{ className: 'A class', selector: 'at:', protocol: '*P', source: 'at: i\n\t^ i!i' }],
    });
  });
});

test('an empty class file is reported', () => {
  expect(readCodeFile('A.class.st', '').problems[0]?.message).toContain('Expected a definition');
});

test('a file that is too long is refused', () => {
  expect(readCodeFile('a.st', 'a'.repeat(MAX_TEXT_LENGTH + 1)).problems[0]?.message).toContain('16 million');
});

test('past the limit on problems, a file says so and keeps its methods', () => {
  const file = readCodeFile('A.class.st', 'A >> a [ ( ]\n'.repeat(500));
  expect(file.methods).toHaveLength(500);
  expect(file.problems).toHaveLength(MAX_PROBLEMS + 1);
  expect(file.problems.at(-1)?.message).toContain('more problems');
});
