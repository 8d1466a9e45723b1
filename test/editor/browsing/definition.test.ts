import { expect, test } from 'vitest';
import { type ClassDefinition, describeClass } from '../../../src/code';
import { readDefinition, Refusal } from '../../../src/editor/browsing/definition';
import { classNamed } from './sample';

const fancy = classNamed('Order', {
  layout: 'VariableLayout',
  slots: ['lines', '#total => ObservableSlot'],
  classSlots: ['default'],
  classVariables: ['Tax'],
  pools: ['ChronologyConstants'],
  traits: 'TOne - {#x} + TTwo',
  tag: "Bob's",
});
const read = (text: string, old?: ClassDefinition) =>
  readDefinition(text, (name) => (name === old?.name ? old : undefined));

function marked(text: string, old?: ClassDefinition): string | undefined {
  try {
    read(text, old);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return text.slice(error.problems[0]?.span.start, error.problems[0]?.span.end);
  }
}

test.each([
  fancy,
  classNamed('Root', { superclass: null }),
  classNamed('TOne', { isTrait: true, superclass: null, classSlots: ['a'] }),
])('the definition of $name as shown asks for no change', (old) => {
  const { name, parts, dropped } = read(describeClass(old), old);
  expect([name, dropped, parts.superclass, parts.traits]).toEqual([old.name, [], undefined, undefined]);
  expect(parts).toMatchObject({ classSlots: old.classSlots, package: 'Shop', tag: old.tag ?? '' });
});

test('a new class has all its parts', () => {
  expect(
    read("Model << #Cart traits: TOne + TTwo; slots: #( a b ); sharedVariables: { #C }; package: 'P'").parts,
  ).toEqual({
    superclass: 'Model',
    traits: ['TOne', 'TTwo'],
    slots: ['a', 'b'],
    classSlots: [],
    classVariables: ['C'],
    package: 'P',
    tag: '',
  });
});

test('variables that are left out are named, of the class side too', () => {
  const text = describeClass({ ...fancy, slots: ['lines'], classSlots: [], classVariables: [] });
  expect(read(text, fancy).dropped).toEqual(['total', 'default', 'Tax']);
});

test.each([
  ["Object << #A slots: { self halt }; package: 'P'", 'self halt'],
  ["Object << #A slots: { #a => Weird }; package: 'P'", '#a => Weird'],
  ["Object << #A slots: { a }; package: 'P'", 'a'],
  ["Object new << #A package: 'P'", 'Object new'],
  ["Object << #A package: 'P'; install", 'install'],
  ["Object << #A package: 'P'. Smalltalk quit", 'Smalltalk quit'],
  ["Object << #A package: 'P'. Object class << B class", 'B class'],
  ["Object << #A package: 'P' , 'Q'", "'P' , 'Q'"],
  ["Object << #A layout: ByteLayout; package: 'P'", 'ByteLayout'],
  ["Object << #A traits: TOne - { #x }; package: 'P'", 'TOne - { #x }'],
  ['Object << #A slots: {}', 'Object << #A'],
])('%s is refused at %s', (text, place) => expect(marked(text)).toBe(place));

test('a special slot cannot be made plain, which the image would ignore', () => {
  expect(marked(describeClass({ ...fancy, slots: ['lines', 'total'] }), fancy)).toBe('#total');
});
