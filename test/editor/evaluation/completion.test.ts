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
