import { expect, test } from 'vitest';
import { formatted, type Formatter } from '../../../src/editor/language/formatting';
import { imageUri } from '../../../src/lsp/image-uri';
import { Source } from '../../../src/lsp/source';

/** Stands for Pharo's, and like it drops the last period. */
const squeeze: Formatter = ({ source }) =>
  source.includes('refused')
    ? Promise.reject(new Error('No.'))
    : Promise.resolve(source.replace(/ +/g, ' ').trimEnd().replace(/\.$/, ''));

/** Formats between « and », or else all. */
async function format(uri: string, marked: string) {
  const text = marked.replace(/[«»]/g, '');
  const within = marked.includes('«')
    ? { start: marked.indexOf('«'), end: marked.indexOf('»') - 1 }
    : { start: 0, end: text.length };
  const { edits, skipped } = await formatted(new Source(uri, text), within, squeeze);
  return [
    edits.reduceRight((all, { span, text }) => all.slice(0, span.start) + text + all.slice(span.end), text),
    ...skipped.map(({ name, reason }) => `${name}: ${reason}`),
  ];
}

const FILE = 'file:///src/Trade/Shop.class.st';
const tonel = (...bodies: string[]) =>
  `Class  { #name : 'Shop', #superclass : 'Object' }\n` +
  bodies.map((body, index) => `\n{ #category : 'a' }\nShop >> m${index} [\n\t${body}\n]\n`).join('');

test('formats each method of a file, and names those that it leaves', async () => {
  expect(await format(FILE, tonel('^  1', '^  2 + )', '^  self refused', '^  4'))).toEqual([
    tonel('^ 1', '^  2 + )', '^  self refused', '^ 4'),
    'm1: It has a syntax error.',
    'm2: No.',
  ]);
});

test('formats the whole of each method that a selection reaches into', async () => {
  expect(await format(FILE, tonel('^  1', '^  «2»  +  2', '^  3'))).toEqual([
    tonel('^  1', '^ 2 + 2', '^  3'),
  ]);
});

test("formats a method of the image, but not a class's definition", async () => {
  expect(await format(imageUri({ className: 'Shop', selector: 'x' }), 'x  ^  1')).toEqual(['x ^ 1']);
  const definition = 'Object  <<  #Shop';
  expect(await format(imageUri({ className: 'Shop' }), definition)).toEqual([definition]);
});

test.each([
  ['1  +  2.\n3  +  4\n', ['1 + 2.\n3 + 4\n']],
  ['«1  +  2.\n»3  +  4\n', ['1 + 2.\n3  +  4\n']],
  ['1  +  «2.  3  +»  4', ['1  +  2.  3  +  4', 'the script: It has a syntax error.']],
])('formats the script %j', async (script, expected) =>
  expect(await format('file:///try.st', script)).toEqual(expected),
);
