import { expect, test } from 'vitest';
import { parseDeclared, readCodeFile, slotName } from '../../src/language';

const definition = "Class { #name : 'A', #superclass : 'Object', #package : 'P' }\n";
const method = (selector: string) => `\n{ #category : 'x' }\nA >> ${selector} [\n\t^ 1\n]\n`;
const read = (text: string) => readCodeFile('src/P/A.class.st', text);

test('a class with every property, its comment and its methods', () => {
  const text = String.raw`"
Say ""😀"".
"
Class {
	#name : 'Cache',
	#superclass : 'Object',
	#type : 'weak',
	#traits : 'TOne + TTwo',
	#classTraits : 'TOne classTrait',
	#instVars : [ 'size', '#owner => WeakSlot' ],
	#classVars : [ 'Default' ],
	#pools : [ 'Constants' ],
	#classInstVars : [ 'current' ],
	#category : 'P-Core',
	#package : 'P',
	#tag : 'Core'
}

{ #category : 'it\'s \u00e9 }' }
Cache class >> >= other [
	^ [$$] value = $]
]
`;
  const file = read(text);
  expect(file).toMatchObject({
    format: 'tonel',
    packages: ['P'],
    problems: [],
    comments: [{ text: 'Say "😀".' }],
  });
  expect(file.classes).toMatchObject([
    {
      name: 'Cache',
      superclass: 'Object',
      layout: 'WeakLayout',
      traits: 'TOne + TTwo',
      classTraits: 'TOne classTrait',
      slots: ['size', '#owner => WeakSlot'],
      classVariables: ['Default'],
      pools: ['Constants'],
      classSlots: ['current'],
      tag: 'Core',
      nameSpan: { start: text.indexOf('Cache'), end: text.indexOf('Cache') + 5 },
    },
  ]);
  expect(file.classes[0]?.slots.map(slotName)).toEqual(['size', 'owner']);
  expect(file.methods).toMatchObject([
    {
      className: 'Cache class',
      selector: '>=',
      protocol: "it's é }",
      source: '>= other\n\t^ [$$] value = $]',
    },
  ]);
  expect(parseDeclared(file, text, file.methods[0]!).method.body.statements[0]?.start).toBe(
    text.indexOf('^'),
  );
});

test('in the old spelling, the folder tells the package from the tag', () => {
  const file = readCodeFile(
    'C:\\src\\My-Kit\\TA.trait.st',
    "Trait { #name : #TA, #category : #'My-Kit-Traits' }\n{ #category : #accessing }\nTA classSide >> a [self b]",
  );
  expect(file.classes).toMatchObject([
    { name: 'TA', isTrait: true, superclass: null, package: 'My-Kit', tag: 'Traits' },
  ]);
  expect(file.methods).toMatchObject([{ className: 'TA class', protocol: 'accessing', source: 'a self b' }]);
});

test('an extension declares no class, and a package file only its name', () => {
  const extension = readCodeFile('P/A.extension.st', `Extension { #name : 'A' }${method('a')}`);
  expect(extension).toMatchObject({ classes: [], problems: [], methods: [{ selector: 'a' }] });
  expect(readCodeFile('P/package.st', 'Package { #name : #P }').packages).toEqual(['P']);
});

test('Tonel inside a string is no method', () => {
  const file = read(`${definition}A >> a [\n\t^ '${method('b').replaceAll("'", "''")}'\n]\n`);
  expect(file).toMatchObject({ problems: [], methods: [{ selector: 'a' }] });
});

test.each([
  ['a lost closing bracket', `${definition}A >> a [\n\t^ 1\n`, 'This method has no closing ].'],
  ['a broken pattern', `${definition}A >> a: [\n\t^ 1\n]\n`, 'Expected a message pattern'],
  ['a merge marker', `${definition}<<<<<<< HEAD\n`, 'Expected a method'],
  ['a lost comma', "Class { #name : 'A' #package : 'P' }", 'Expected a comma'],
  ['a lone quote in the comment', `"\n5" wide\n"\n${definition}`, 'write " twice'],
  ['an unclosed comment', `"\nwide\n${definition}`, 'write " twice'],
  ['endless nesting', `Class { #name : 'A', #instVars : ${'['.repeat(100_000)}`, 'limit of 256'],
])('%s costs neither the class nor the next method', (_, start, message) => {
  const file = read(start + method('z'));
  expect(file.problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
  expect(file.classes).toMatchObject([{ name: 'A' }]);
  expect(file.methods.filter(({ isBroken }) => !isBroken)).toMatchObject([{ selector: 'z', protocol: 'x' }]);
});

test('a broken protocol costs only the protocol', () => {
  const file = read(`${definition}{ #category : 'x }\nA >> a [ ^ 1 ]`);
  expect(file.problems).toHaveLength(1);
  expect(file.methods).toMatchObject([{ selector: 'a', protocol: 'as yet unclassified', isBroken: false }]);
});
