import { expect, test } from 'vitest';
import { CodeBase } from '../../../src/code';
import { readEntries, updateWith } from '../../../src/code/file-entries';
import { completeInPanel } from '../../../src/editor/evaluation/completion';
import { Knowledge } from '../../../src/lsp/knowledge';

const files = new CodeBase('files');
const cart = `Class { #name : 'ShopCart', #superclass : 'Object', #package : 'Shop' }
{ #category : 'adding' }
ShopCart >> put: anItem times: aCount [ ]`;
updateWith(files, readEntries('/Shop/ShopCart.class.st', cart), 1);

test.each([
  ['ShopC', 'ShopC', 'ShopCart'],
  ['3 + 4\nShopC', 'ShopC', 'ShopCart'],
  ['3 + 4.\nShopC', 'ShopC', 'ShopCart'],
  ['3 + 4 "No period."\nShopC', 'ShopC', 'ShopCart'],
  ['\n\tShopC', 'ShopC', 'ShopCart'],
  ["'😀'\nShopCart new\n\tpu", 'pu', 'put: ${1:anItem} times: ${2:aCount}'],
  ['basket := 3\nbas', 'bas', 'basket'],
])('%j completes its %s', (text, word, snippet) => {
  const { from, suggestions } = completeInPanel(text, text.length, new Knowledge(files, undefined));
  expect([text.slice(from), suggestions[0]?.snippet]).toEqual([word, snippet]);
});

test.each(["'ShopC", '"A comment\nShopC'])('%j is text, and gets no suggestions', (text) => {
  expect(completeInPanel(text, text.length, new Knowledge(files, undefined)).suggestions).toEqual([]);
});

const image = new CodeBase('image');
const system = `Class { #name : 'Stream', #superclass : 'Object', #package : 'Kernel' }
${['CR', 'cr', 'size', 'sizeInMemory', ...Array.from({ length: 300 }, (_, index) => `crA${index}`)]
  .map((selector) => `{ #category : 'all' }\nStream >> ${selector} [ ]`)
  .join('\n')}`;
updateWith(image, readEntries('/Kernel/Stream.class.st', system), 1);
const own = `Class { #name : 'Maker', #superclass : 'Object', #package : 'Shop' }
{ #category : 'all' }
Maker >> create [ self flush ]
{ #category : 'all' }
Maker >> flushAll [ ]`;
updateWith(files, readEntries('/Shop/Maker.class.st', own), 1);

const offered = (text: string, known: Knowledge, assigned?: string[]) =>
  completeInPanel(text, text.length, known, assigned).suggestions.map(({ label }) => label);

test.each([
  ["Transcript show: 'hi'; cr", 'cr'],
  ['Maker new cr', 'cr'],
  ['n := 2 * n', 'n'],
  ['3 + )\nt := 1\n4 foo: ]\n2 * t', 't'],
  ['2 * s', 's'],
  ['#si', 'si'],
])('%j is offered its whole word first', (text, word) => {
  expect(offered(text, new Knowledge(files, image), ['s', 'sum'])[0]).toBe(word);
});

test("with no image, Pharo's commonest words and those that the files send are whole", () => {
  const known = new Knowledge(files, undefined);
  expect(offered('Transcript cr', known)).toEqual(['cr', 'create']);
  expect(offered('Transcript flush', known)).toEqual(['flush', 'flushAll']);
  expect(offered('Transcript flu', known)).toEqual(['flushAll']);
});

test("a word is known not to be whole only with the image's code and variables", () => {
  const knows = (known: Knowledge, assigned?: string[]) =>
    completeInPanel('Sho', 3, known, assigned).knowsAllNames;
  const both = new Knowledge(files, image);
  expect([knows(both, []), knows(both), knows(new Knowledge(files, undefined), [])]).toEqual([
    true,
    false,
    false,
  ]);
});
