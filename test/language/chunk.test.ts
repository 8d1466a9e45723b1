import { expect, test } from 'vitest';
import { parseDeclared, parseDeclaredScript, readCodeFile } from '../../src/language';

test('old definitions, comments, methods and do-its', () => {
  const text = `'From Pharo'!
Object variableByteSubclass: #Blob
	uses: TOne
	instanceVariableNames: 'a b'
	classVariableNames: 'C'
	poolDictionaries: 'Pool'
	category: 'Kit-Core'!
!Blob commentStamp: '' prior: 0!
It's big!!!
Blob class
	instanceVariableNames: 'cache'!

!Blob class methodsFor: 'tests' stamp: ''!
first
	^ $!! , 'hi!!'!
second ^ 2! !
Blob mark: $!!!`.replaceAll('\n', '\r');
  const file = readCodeFile('Kit.cs', text);
  expect(file).toMatchObject({
    format: 'chunk',
    packages: ['Kit'],
    problems: [],
    comments: [{ text: "It's big!" }],
  });
  expect(file.classes).toMatchObject([
    {
      layout: 'ByteLayout',
      tag: 'Core',
      traits: 'TOne',
      slots: ['a', 'b'],
      classVariables: ['C'],
      pools: ['Pool'],
      classSlots: ['cache'],
    },
  ]);
  expect(file.methods).toMatchObject([
    { className: 'Blob class', protocol: 'tests', source: "first\n\t^ $! , 'hi!'" },
    { source: 'second ^ 2' },
  ]);
  expect(parseDeclared(file, text, file.methods[0]!).method.body.statements).toMatchObject([
    { value: { receiver: { value: '!' }, arguments: [{ value: 'hi!', start: text.indexOf("'hi") }] } },
  ]);
  expect(parseDeclaredScript(file, text, file.scripts.at(-1)!).problems).toEqual([]);
});

test('the name of a class is not taken for its package', () => {
  const file = readCodeFile('Kit.st', "Object subclass: #Kit instanceVariableNames: '' package: 'Kit-Core'!");
  expect(file.classes).toMatchObject([{ package: 'Kit-Core', tag: null }]);
});

test('fluid definitions of classes and traits', () => {
  const file = readCodeFile(
    'Kit.st',
    `Object << #Box layout: VariableLayout; traits: {TOne + TTwo}; slots: { #a . #b => WeakSlot };
      sharedVariables: { #C }; sharedPools: { Pool }; tag: 'Core'; package: 'Kit'!
    Object class << Box class slots: { #cache }!
    Trait << #TOne package: 'Kit'!
    Trait << TOne classTrait slots: { #count }!
    Transcript << #notAClass!`,
  );
  expect(file.classes).toMatchObject([
    {
      name: 'Box',
      superclass: 'Object',
      layout: 'VariableLayout',
      traits: 'TOne + TTwo',
      slots: ['a', '#b => WeakSlot'],
      classVariables: ['C'],
      pools: ['Pool'],
      classSlots: ['cache'],
      tag: 'Core',
    },
    { name: 'TOne', isTrait: true, superclass: null, classSlots: ['count'] },
  ]);
});

test.each([
  ['a lost terminator', 'a ^ (1'],
  ['a bang that is not doubled', "a ^ 'hi! there'! !"],
])('%s costs one method', (_, broken) => {
  const file = readCodeFile('A.st', `!A methodsFor: 'x'!\n${broken}\n\n!A methodsFor: 'y'!\nb ^ 2! !`);
  expect(file.methods).toMatchObject([
    { selector: 'a', isBroken: true },
    { selector: 'b', protocol: 'y', isBroken: false },
  ]);
});
