import { quote } from '../support/live';
import {
  compositionOf,
  definitionOf,
  type ModelClass,
  namesOf,
  sideName,
  STOCK_POOL,
  type Variable,
  withSubclasses,
} from './code';
import { type Call, type Draft, type Edits, evaluation } from './edit';
import { compilation, write } from './method-edits';

/** Pharo cannot compile a read of a second `PropertySlot` in a class that has traits, so that kind is left out. */
const SPECIAL_SLOTS = ['ObservableSlot', 'WeakSlot', 'LazySlot default: 5'];

/** Both sides of the class, as a person writes them in a browser. */
function definition(target: ModelClass): string {
  const list = (variables: Variable[]) => `{ ${variables.map(definitionOf).join('. ')} }`;
  const isTrait = target.kind === 'trait';
  const parts = [
    !isTrait && `layout: ${target.layout}`,
    target.traits.length > 0 && `traits: ${compositionOf(target)}`,
    `slots: ${list(target.slots)}`,
    `classSlots: ${list(target.classSlots)}`,
    !isTrait && `sharedVariables: ${list(target.classVariables)}`,
    !isTrait && `sharedPools: { ${target.pools.join('. ')} }`,
    target.tag && `tag: '${target.tag}'`,
    `package: '${target.package}'`,
  ];
  return `(${target.superclass ?? 'Trait'} << #${target.name} ${parts.filter(Boolean).join('; ')}) install`;
}

const define = ({ name }: ModelClass, parts: object): Call => ({
  tool: 'define-class',
  args: { name, ...parts },
});

/** One of the ways to make an edit: a whole new definition, or any that are given. */
function either(draft: Draft, target: ModelClass, ...ways: (Call | string | false)[]): Call {
  const way = draft.pick([definition(target), ...ways.filter((each) => each !== false)]);
  return typeof way === 'string' ? evaluation(way) : way;
}

function newClass(draft: Draft, kind: ModelClass['kind']): ModelClass {
  const { code, random } = draft;
  const parent = draft.pick([undefined, ...code.classes.filter((each) => each.kind === 'class')]);
  const made: ModelClass = {
    name: draft.unusedName(kind),
    kind,
    superclass: { class: parent?.name ?? 'Object', trait: undefined, pool: 'SharedPool' }[kind],
    layout: (kind === 'class' && parent?.layout) || 'FixedLayout',
    slots: kind !== 'pool' && random.oneIn(2) ? [{ name: `slot${draft.fresh()}` }] : [],
    classSlots: [],
    classVariables: kind === 'pool' ? [{ name: `Shared${draft.fresh()}` }] : [],
    pools: [],
    traits: [],
    package: draft.ensuredPackage(),
    tag: random.oneIn(2) ? draft.tag() : undefined,
    comment: '',
    methods: [],
  };
  code.classes.push(made);
  return made;
}

/** Takes one item out of a list, and answers it. */
function takeOne<Item>(draft: Draft, items: Item[]): Item {
  return items.splice(items.indexOf(draft.pick(items)), 1)[0] as Item;
}

function slotSide(draft: Draft) {
  const target = draft.someClass('class', 'trait');
  const isClassSide = draft.random.oneIn(3);
  const slots = isClassSide ? target.classSlots : target.slots;
  const byTool = () =>
    slots.length > 0 &&
    define(target, { [isClassSide ? 'classInstanceVariables' : 'instanceVariables']: namesOf(slots) });
  return { target, slots, byTool, side: sideName(target, isClassSide) };
}

const readersOf = (draft: Draft, name: string) =>
  draft.code.classes.flatMap(({ methods }) => methods.filter(({ reads }) => reads === name));

export const CLASS_EDITS: Edits = {
  'make class': [
    14,
    (draft) => {
      const made = newClass(draft, draft.pick(['class', 'class', 'trait', 'pool'] as const));
      const parts = {
        superclass: made.superclass ?? 'Trait',
        package: made.package,
        tag: made.tag,
        ...(made.slots.length > 0 && { instanceVariables: namesOf(made.slots) }),
        ...(made.kind === 'pool' && { classVariables: namesOf(made.classVariables) }),
      };
      return either(draft, made, define(made, parts));
    },
  ],
  'make class with methods': [
    4,
    (draft) => {
      const made = newClass(draft, 'class');
      if (made.layout === 'FixedLayout')
        made.layout = draft.pick(['FixedLayout', 'VariableLayout', 'WeakLayout']);
      const methods = [write(draft, made), write(draft, made)].map(compilation);
      const later = methods.map((each) => each.replace(made.name, 'made'));
      return evaluation(`| made | made := ${definition(made)}. ${later.join('. ')}`);
    },
  ],
  'add slot': [
    4,
    (draft) => {
      const { target, slots, side, byTool } = slotSide(draft);
      const name = `slot${draft.fresh()}`;
      slots.push({ name });
      // On a class side, Pharo's addInstVarNamed: also makes the traits' slots the class's own.
      const isPlain = target.kind === 'class' && (side === target.name || target.traits.length === 0);
      return either(draft, target, byTool(), isPlain && `${side} addInstVarNamed: '${name}'`);
    },
  ],
  'add special slot': [
    2,
    (draft) => {
      const target = draft.someClass('class');
      const slot = { name: `slot${draft.fresh()}`, special: draft.pick(SPECIAL_SLOTS) };
      target.slots.push(slot);
      return either(draft, target, `${target.name} addSlot: (${definitionOf(slot)})`);
    },
  ],
  'remove slot': [
    5,
    (draft) => {
      const { target, slots, side, byTool } = slotSide(draft);
      const { name } = takeOne(draft, slots);
      const send = `${side} removeSlot: (${side} slotNamed: #${name})`;
      return either(draft, target, byTool(), target.kind === 'class' && send);
    },
  ],
  'add class variable': [
    3,
    (draft) => {
      const target = draft.someClass('class', 'pool');
      const name = `Shared${draft.fresh()}`;
      if (draft.random.oneIn(5)) {
        target.classVariables.push({ name, special: 'WeakClassVariable' });
        return either(draft, target);
      }
      target.classVariables.push({ name });
      const byTool = define(target, { classVariables: namesOf(target.classVariables) });
      return either(draft, target, byTool, `${target.name} addClassVarNamed: '${name}'`);
    },
  ],
  'remove class variable': [
    3,
    (draft) => {
      const target = draft.someClass('class', 'pool');
      const { name } = takeOne(draft, target.classVariables);
      const rest = namesOf(target.classVariables);
      const byTool = rest.length > 0 && define(target, { classVariables: rest });
      return either(draft, target, byTool, `${target.name} removeClassVarNamed: '${name}'`);
    },
  ],
  'add pool': [
    6,
    (draft) => {
      const target = draft.someClass('class');
      const pool = draft.random.oneIn(3) ? STOCK_POOL.name : draft.someClass('pool').name;
      target.pools.push(pool);
      return either(draft, target, `${target.name} addSharedPool: ${pool}`);
    },
  ],
  'remove pool': [
    3,
    (draft) => {
      const target = draft.someClass('class');
      const pool = takeOne(draft, target.pools);
      return either(
        draft,
        target,
        `${target.name} sharedPools: (${target.name} sharedPools copyWithout: ${pool})`,
      );
    },
  ],
  'use trait': [
    12,
    (draft) => {
      const [target, trait] = [draft.someClass('class', 'trait'), draft.someClass('trait')];
      if (target.kind === 'trait' && (target === trait || trait.traits.length > 0)) return undefined;
      const selectors = trait.methods.filter((each) => !each.isClassSide).map((each) => each.selector);
      const without = draft.random.oneIn(3) ? draft.pick(selectors) : undefined;
      target.traits.push({ name: trait.name, without });
      const isPlain = target.traits.every((each) => !each.without);
      return either(draft, target, isPlain && define(target, { traits: namesOf(target.traits) }));
    },
  ],
  'drop trait': [
    3,
    (draft) => {
      const target = draft.someClass('class', 'trait');
      takeOne(draft, target.traits);
      return either(draft, target);
    },
  ],
  'change superclass': [
    4,
    (draft) => {
      const target = draft.someClass('class');
      const superclass = draft.random.oneIn(3) ? 'Object' : draft.someClass('class').name;
      target.superclass = superclass;
      return either(draft, target, define(target, { superclass }));
    },
  ],
  comment: [
    10,
    (draft) => {
      const target = draft.someClass();
      const comment = `It's "${draft.fresh()}" é😀!`;
      target.comment = comment;
      return draft.random.oneIn(5)
        ? define(target, { comment })
        : evaluation(`${target.name} comment: ${quote(comment)}`);
    },
  ],
  'rename class': [
    3,
    (draft) => {
      const { code } = draft;
      const target = draft.someClass();
      const [before, after] = [target.name, draft.unusedName(target.kind)];
      // Pharo's plain rename leaves the source of the class's users behind.
      const readers = readersOf(draft, before);
      if (readersOf(draft, after).length > 0) return undefined;
      const byTool = readers.length > 0;
      if (byTool && !draft.random.oneIn(4)) return undefined;
      const renamed = (name: string) => (name === before ? after : name);
      for (const method of readers) method.reads = after;
      for (const each of code.classes) {
        each.name = renamed(each.name);
        each.superclass &&= renamed(each.superclass);
        each.pools = each.pools.map(renamed);
        for (const use of each.traits) use.name = renamed(use.name);
      }
      const args = { kind: 'rename-class', className: before, newName: after, packages: code.packages };
      return byTool
        ? { tool: 'refactor', args: { ...args, apply: true } }
        : evaluation(`${before} rename: #${after}`);
    },
  ],
  'rename variable by tool': [
    1,
    (draft) => {
      const target = draft.someClass('class');
      const slot = draft.pick(target.slots.filter((each) => !each.special));
      const [variable, newName] = [slot.name, `slot${draft.fresh()}`];
      slot.name = newName;
      for (const method of readersOf(draft, variable)) method.reads = newName;
      const args = { kind: 'rename-variable', className: target.name, variable, newName };
      return { tool: 'refactor', args: { ...args, packages: draft.code.packages, apply: true } };
    },
  ],
  'remove class': [
    4,
    (draft) => {
      const target = draft.someClass();
      const doomed = withSubclasses(draft.code, target);
      draft.remove(doomed);
      return doomed.length > 1 || draft.random.oneIn(4)
        ? { tool: 'remove-code', args: { className: target.name, force: true } }
        : evaluation(`${target.name} removeFromSystem`);
    },
  ],
};
