import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { changeSets, undoChanges } from '../../../src/operations';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

const SET_UP = `| make |
  make := [ :builder | (builder package: 'Kind-One') install ].
  pool := make value: (SharedPool << #KindPool sharedVariables: { #Limit }).
  make value: (SharedPool << #KindSpare sharedVariables: { #Spare }).
  base := make value: (Trait << #TKindBase slots: { #held }).
  base compile: 'kindHeld ^ held' classified: 'base'; compile: 'kindBase ^ 1' classified: 'base'.
  base classSide compile: 'kindMake ^ 2' classified: 'base'.
  (make value: (Trait << #TKindMore traits: { base }; yourself)) compile: 'kindMore ^ 3' classified: 'more'.
  (make value: Trait << #TKindLoose) compile: 'kindLoose ^ 4'; compile: 'kindOther ^ 5'.
  top := make value: (Object << #KindTop slots: { #a. #b => LazySlot default: 5 }; classSlots: { #c };
    sharedVariables: { #Count }; sharedPools: { pool }; tag: 'Tag').
  top comment: 'The top'; compile: 'kindA ^ { a. b. Count. [ Limit ] }' classified: 'reading'.
  top classSide compile: 'kindC ^ { c. Limit }' classified: 'reading'.
  (make value: (top << #KindSub traits: base - { #kindBase }; tag: 'Tag')) compile: 'kindSub ^ { a. held. Limit. KindTop }'.
  far := (Object << #KindFar sharedPools: { pool }; traits: (Smalltalk at: #TKindMore); package: 'Kind-Two') install.
  far compile: 'kindFar ^ Limit'.
  (far << #KindHeir package: 'Kind-Two') install compile: 'kindHeir ^ Limit'.
  (Object << #KindPlain package: 'Kind-Two') install compile: 'kindPlain ^ 6' classified: 'plain'.
  top compile: 'kindExtra ^ 7' classified: '*Kind-Two'`;

/** Pharo's own definitions, and whether each class and variable that they hold is the live one. */
const SNAPSHOT = `| packages classes live |
  packages := PharoMcpPlatform packages select: [ :each | each name beginsWith: 'Kind-' ].
  classes := packages flatCollect: #definedClasses as: Array.
  live := [ :class | class isNil or: [ (Smalltalk globals at: class name asSymbol ifAbsent: [ nil ]) == class ] ].
  String lf join: (packages collect: [ :each | each name , (' ' join: each tagNames sorted) ] as: Array) sorted
    , (classes collect: [ :each | ' ' join: { each name. each definitionString. each classSide definitionString. each comment.
        { each allInstVarNames. each classSide instVarNames. each classLayout class.
          { each superclass } , each sharedPools asArray , each traits asArray collect: live } printString } ]) sorted
    , ((classes flatCollect: [ :each | each methods , each classSide methods ] as: Array)
        select: [ :each | each selector beginsWith: 'kind' ]
        thenCollect: [ :each | | bound |
          bound := OrderedCollection new.
          each withAllBlocksDo: [ :code | (code literals select: #isVariableBinding) do: [ :literal |
            bound add: literal key -> (literal isUndeclaredVariable not and: [ (each methodClass bindingOf: literal key) == literal ]) ] ].
          ' ' join: { each printString. each protocolName. each package name. each sourceCode. bound printString } ]) sorted`;

const silently = (source: string) => `PharoMcpPlatform codeAnnouncer suspendAllWhile: [ ${source} ]`;
const inTwo = (definition: string) => `(${definition}; package: 'Kind-Two') install`;

const UNANNOUNCED = [
  'KindPlain addSharedPool: ChronologyConstants',
  "KindPlain perform: ('addShared' , 'Pool:') asSymbol with: KindPool",
  'KindFar sharedPools add: KindSpare',
  'KindFar sharedPools: nil',
  'KindPlain sharing: #( KindSpare )',
  "KindSub addSharedPool: KindSpare; compile: 'kindSpare ^ Spare'",
  'KindPlain declareClassVariables: { #Fresh => ClassVariable }',
  'KindSpare classPool removeKey: #Spare',
  'KindSpare classPool: nil',
  "KindTop packageTag name: 'Other'",
  'KindPlain removeFromSystemUnlogged',
  "KindPlain compileSilently: 'kindQuiet ^ 1'",
  "KindTop class compileSilently: 'kindC ^ 9' classified: 'quiet'",
  "TKindBase compileSilently: 'kindHeld ^ 9' classified: 'base'",
  silently("KindPlain addInstVarNamed: #z; compile: 'kindZ ^ z'"),
  silently('KindPlain addInstVarNamed: #z'),
  silently('KindPlain rename: #KindNamed'),
  silently('KindPlain setTraitComposition: TKindLoose asTraitComposition'),
  silently("KindPlain packageTag: 'Quiet'"),
  silently(`${inTwo('KindTop << #KindNew slots: { #z }')} comment: 'New'; compile: 'kindZ ^ z'`),
];

const ANNOUNCED = [
  'KindPool removeFromSystem',
  'KindPool rename: #KindLake',
  'KindPool removeClassVarNamed: #Limit',
  'KindPool addClassVarNamed: #More',
  'KindTop removeClassVarNamed: #Count',
  'KindTop removeFromSystem',
  'KindTop rename: #KindPeak',
  'KindTop removeInstVarNamed: #a',
  'KindTop addSlot: #d => ObservableSlot',
  'KindTop addSlot: #d => WeakSlot',
  'KindTop addSlot: #d => PropertySlot',
  'KindTop addSlot: #d => BooleanSlot',
  'KindTop removeSlot: (KindTop slotNamed: #b)',
  'KindTop classInstaller update: KindTop to: [ :it | it slots: { #a. #b => LazySlot default: 6 } ]',
  'KindTop addClassVariable: #Weak => WeakClassVariable',
  'KindTop class addInstVarNamed: #d',
  'KindTop class removeSlot: (KindTop class slotNamed: #c)',
  'KindSub superclass: KindPlain',
  'KindPlain superclass: KindFar',
  ...['Variable', 'Weak', 'Byte', 'Word', 'DoubleWord'].map((name) =>
    inTwo(`Object << #KindPlain layout: ${name}Layout`),
  ),
  inTwo(
    'Object << #KindPlain traits: TKindLoose @ { #kindAlias -> #kindLoose } - { #kindOther } + TKindBase',
  ),
  inTwo('Object << #KindPlain traits: TKindBase -- #held'),
  inTwo('Object << #KindPlain traits: TKindBase @@ { #held -> #kept }'),
  'KindPlain class setTraitComposition: TKindLoose asTraitComposition',
  'KindFar removeFromComposition: TKindMore',
  'TKindBase removeFromSystem',
  'TKindMore removeFromSystem',
  'TKindBase rename: #TKindRoot',
  'TKindBase addSlot: #more asSlot',
  'TKindBase class addSlot: #more asSlot',
  'TKindMore setTraitComposition: TKindBase + TKindLoose',
  'TKindBase removeSelector: #kindHeld',
  'TKindBase class removeSelector: #kindMake',
  "TKindBase classify: #kindHeld under: 'moved'",
  "TKindBase compile: 'kindHeld ^ 9' classified: '*Kind-Two'",
  "KindFar compile: 'kindHeld ^ 9' classified: 'own'",
  "KindFar class compile: 'kindMake ^ 9' classified: 'own'",
  "KindPlain comment: 'First words'",
  "KindTop comment: ''",
  "KindTop renameProtocol: 'reading' as: '*Kind-Two'",
  "KindTop classify: #kindExtra under: 'own'",
  "KindTop removeProtocol: 'reading'",
  "KindTop package: 'Kind-Two'",
  "KindPlain package: 'Kind-Three' tag: 'Tag'",
  "KindTop package renameTag: 'Tag' to: 'Label'",
  "KindTop package removeTag: 'Tag'",
  'KindTop packageTag promoteAsPackage',
  "KindFar package renameTo: 'Kind-Three'",
  'KindFar package removeFromSystem',
  // Pharo removes the classes in any order, and cannot take a trait from a class whose pool has gone.
  "KindPool package: 'Kind-Two'. KindTop package removeFromSystem",
];

describe.skipIf(!livePharo)('every kind of edit', () => {
  const live = useImage();
  const context = { who: 'test' };
  const latest = async () => (await changeSets(live, { last: 1, changesEach: 10 }, context))[0];

  async function journalText() {
    const folder = path.join(live.copy.home, 'journals');
    const texts = (await readdir(folder)).map((name) => readFile(path.join(folder, name), 'utf8'));
    return (await Promise.all(texts)).join('');
  }

  async function expectUndoAndRedo(edit: () => Promise<unknown>) {
    const before = await live.print(SNAPSHOT);
    const earlier = await latest();
    await edit();
    let id = (await latest())?.id;
    expect(id).toBeGreaterThan(earlier?.id ?? 0);
    const after = await live.print(SNAPSHOT);
    expect(after).not.toBe(before);
    for (const expected of [before, after, before]) {
      id = (await undoChanges(live, id, context)).changeSet;
      expect(await live.print(SNAPSHOT)).toBe(expected);
    }
  }

  let fresh: string | undefined;
  beforeEach(async () => {
    if (fresh === (await live.print(SNAPSHOT))) return;
    await live.print(`(PharoMcpPlatform packages select: [ :each | each name beginsWith: 'Kind-' ])
      do: [ :each | (PharoMcpRemoval ofPackage: each) perform ]`);
    await live.print(SET_UP);
    fresh = await live.print(SNAPSHOT);
  });

  it.each([...UNANNOUNCED, ...ANNOUNCED])('is undone and redone: %s', (source) =>
    expectUndoAndRedo(() => live.print(source)),
  );

  it.each([{ package: 'Kind-One' }, { className: 'KindPool' }, { className: 'TKindBase' }])(
    'is undone and redone: remove-code %j',
    (target) => expectUndoAndRedo(() => live.call('remove-code', { ...target, force: true })),
  );

  it('gives and takes the slot of a trait in each of many users', async () => {
    await live.print(`1 to: 30 do: [ :n |
      (Object << ('KindUser' , n printString) asSymbol traits: TKindLoose; package: 'Kind-Two') install ]`);
    const count = () => live.print('TKindLoose users count: [ :each | each hasSlotNamed: #more ]');
    await live.print('TKindLoose addSlot: #more asSlot');
    expect(await count()).toBe('30');
    await live.call('undo-changes');
    expect(await count()).toBe('0');
  });

  it('brings back a class into which Pharo had written initialize', async () => {
    await live.print(`(Object << #KindWeak slots: { #link => WeakSlot }; package: 'Kind-Two') install`);
    await live.call('remove-code', { className: 'KindWeak', force: true });
    expect((await live.call('undo-changes')).text).toMatch(/^Undid/);
    expect(await live.print('KindWeak selectors')).toBe('#(#initialize)');
  });

  it('binds the users of a class that is back, whose name another class once had', async () => {
    await live.print(`(Object << #KindOld package: 'Kind-Two') install removeFromSystem.
      KindPlain rename: #KindOld. KindFar compile: 'kindUses ^ [ KindOld ] value'`);
    await live.print('KindOld removeFromSystem');
    await live.call('undo-changes');
    expect(await live.print('KindFar new kindUses == KindOld')).toBe('true');
  });

  it("leaves an override in its protocol when the trait's method is compiled into another", async () => {
    await live.print(`KindFar compile: 'kindHeld ^ 9' classified: 'base'.
      KindFar class compile: 'kindMake ^ 9' classified: 'base'`);
    await live.print(`TKindBase compile: 'kindHeld ^ 8' classified: 'moved'.
      TKindBase class compile: 'kindMake ^ 8' classified: '*Kind-Two'`);
    const protocols = '{ KindFar >> #kindHeld. KindFar class >> #kindMake } collect: #protocolName';
    expect(await live.print(protocols)).toBe('#(#base #base)');
  });

  it("undoes the move of a trait's method, with or without the override that Pharo takes along", async () => {
    await live.print("KindFar compile: 'kindHeld ^ 9' classified: 'base'");
    await expectUndoAndRedo(() => live.print("TKindBase classify: #kindHeld under: 'moved'"));
    await live.print("KindFar classify: #kindHeld under: 'moved'");
    await expectUndoAndRedo(() => live.print("TKindBase classify: #kindHeld under: 'moved'"));
  });

  it('makes a class that a removed user of a trait still names', async () => {
    await live.print(
      "TKindBase class compile: 'kindWaits ^ KindLate'. removed := KindFar. KindFar removeFromSystem",
    );
    await live.print('TKindBase class removeSelector: #kindWaits');
    expect((await live.call('define-class', { name: 'KindLate', package: 'Kind-Two' })).text).toMatch(
      /^Made/,
    );
  });

  it('takes a silently compiled method of a removed class for none of its namesake', async () => {
    await live.print("KindPlain compileSilently: 'kindQuiet ^ 1'. KindPlain removeFromSystem");
    await live.print(inTwo('Object << #KindPlain tag: #New'));
    await live.print("KindFar compile: 'kindNext ^ 1'");
    expect((await latest())?.count).toBe(1);
  });

  it('renames a trait whose class side names it', async () => {
    await live.print("TKindLoose class compile: 'kindSelf ^ TKindLoose'");
    const rename = {
      kind: 'rename-class',
      className: 'TKindLoose',
      newName: 'TKindFree',
      packages: ['Kind-*'],
    };
    await expectUndoAndRedo(() => live.call('refactor', { ...rename, apply: true }));
  });

  it('names the users of a pool that is to be removed', async () => {
    expect((await live.call('remove-code', { className: 'KindPool' })).text).toContain('user KindFar');
  });

  it('refuses to undo a pool that a later method reads', async () => {
    await live.print('KindPlain addSharedPool: KindSpare');
    const id = (await latest())?.id;
    await live.print("KindPlain compile: 'kindSpare ^ Spare'");
    expect((await live.call('undo-changes', { id })).text).toMatch(
      /KindPlain>>kindSpare of change set \d+ needs/,
    );
  });

  it('is in the journal when the call is answered, before the method that needs it', async () => {
    await live.print("KindFar addSharedPool: TextConstants. KindHeir compile: 'kindText ^ Bold'");
    expect((await latest())?.changes.map((each) => each.kind)).toEqual(['class', 'method']);
    await live.print('KindPlain sharedPools add: ZipConstants');
    expect(await journalText()).toContain('ZipConstants');
  });

  it('is caught when the person makes it', async () => {
    await live.print(
      "PharoMcpCurrentJob spawn: 'person' at: 40 do: [ 200 milliSeconds wait. KindPlain sharedPools add: GZipConstants ]",
    );
    await vi.waitFor(async () => expect(await journalText()).toContain('GZipConstants'), { timeout: 10_000 });
    expect(await latest()).toMatchObject({ who: 'Pharo', count: 1 });
  });
});
