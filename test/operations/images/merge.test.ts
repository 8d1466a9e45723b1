import { expect, test } from 'vitest';
import type { ClassState } from '../../../src/image/protocol';
import { targetsOf } from '../../../src/operations/images/kernel-guard';
import { mergeClass } from '../../../src/operations/images/merge';

const state = (parts: Partial<ClassState> = {}): ClassState => ({
  name: 'Till',
  superclass: 'Object',
  isTrait: false,
  layout: 'FixedLayout',
  slots: ['a', 'b'],
  classSlots: [],
  classVariables: [],
  pools: [],
  traits: null,
  classTraits: null,
  package: 'Shop',
  tag: null,
  ...parts,
});

test.each<[Partial<ClassState>, Partial<ClassState>, Partial<ClassState> | undefined]>([
  [{ slots: ['a', 'b', 'c'] }, { slots: ['b', 'd'] }, { slots: ['b', 'c', 'd'] }],
  [{ slots: ['a', 'b', 'c'] }, { slots: ['a', 'c'] }, { slots: ['a', 'c'] }],
  [{ classVariables: ['Z'] }, { classVariables: ['A'] }, { classVariables: ['A', 'Z'] }],
  [{ superclass: 'Model' }, { tag: 'Money' }, { superclass: 'Model', tag: 'Money' }],
  [{ superclass: 'Model' }, { superclass: 'Morph' }, undefined],
  [{ slots: ['a', 'b', 'c'] }, { slots: ['a', 'b', '#c => WeakSlot'] }, undefined],
])('two edits of a class, %j and %j, merge to %j', (ours, theirs, merged) => {
  expect(mergeClass(state(), state(ours), state(theirs))).toEqual(merged && state(merged));
});

test.each([
  [`String compile: 'at: i put: x ^ ''no''' classified: 'x'`, [{ className: 'String', selector: 'at:put:' }]],
  [`(Point class) compile: 'x ^ 1'`, [{ className: 'Point class', selector: 'x' }]],
  ['Object removeSelector: #=. 1', [{ className: 'Object', selector: '=' }]],
  ['Point addSlot: #z', [{ className: 'Point' }]],
  ['(Object << #Jar) install', [{ className: 'Jar' }]],
  ['Point new x', []],
])('the evaluation %s is about to change %j', (source, targets) => {
  expect(targetsOf('evaluate', { source, mode: 'do', maxCharacters: 1 })).toEqual(targets);
});
