import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changeSets, undoChanges } from '../../../src/operations';
import { quote } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

const className = fc.constantFrom('PropA', 'PropB', 'PropC', 'PropD');
const side = fc
  .tuple(fc.oneof(className, fc.constant('TProp')), fc.constantFrom('', '', ' class'))
  .map((parts) => parts.join(''));
const packageName = fc.constantFrom('Prop-One', 'Prop-Two', 'Prop-Three');
const selector = fc.constantFrom('propX', 'propY', 'propZ');
const protocol = fc.constantFrom('one', 'two', '*Prop-Two', 'as yet unclassified');
const body = fc.constantFrom('^ 1', "^ 'é!'", '^ a', '^ PropA', '^ PropB new propX', '^ Shared');
const optional = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });

type Edit = [tool: string, args: object];
const tool = (name: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(fields).map((args): Edit => [name, { ...args }]);
const evaluation = (source: fc.Arbitrary<string>) => tool('evaluate', { expression: source });
const method = fc.tuple(selector, body).map((parts) => parts.join(' '));

/** Many of these are refused, or fail halfway, as an agent's would. */
const edit = fc.oneof(
  tool('define-class', {
    name: className,
    package: packageName,
    superclass: optional(fc.oneof(className, fc.constant('Object'))),
    instanceVariables: optional(fc.subarray(['a', 'b'])),
    classInstanceVariables: optional(fc.subarray(['c'])),
    classVariables: optional(fc.subarray(['Shared'])),
    traits: optional(fc.subarray(['TProp'])),
    tag: optional(fc.constantFrom('', 'Tag')),
    comment: optional(fc.constantFrom('', 'Hello')),
  }),
  tool('compile-methods', {
    methods: fc.array(fc.record({ className: side, source: method, protocol }), {
      minLength: 1,
      maxLength: 2,
    }),
  }),
  tool('remove-code', { className: side, selector: optional(selector), force: fc.constant(true) }),
  tool('remove-code', { package: packageName, force: fc.constant(true) }),
  evaluation(
    fc
      .tuple(side, method, protocol)
      .map(([owner, source, name]) => `${owner} compile: ${quote(source)} classified: '${name}'. 1 / 0`),
  ),
  evaluation(
    fc
      .tuple(className, selector, protocol)
      .map(([owner, name, under]) => `${owner} classify: #${name} under: '${under}'`),
  ),
  evaluation(fc.tuple(className, className).map(([from, to]) => `${from} rename: #${to}`)),
  evaluation(fc.tuple(className, packageName).map(([owner, name]) => `${owner} package renameTo: '${name}'`)),
  evaluation(fc.oneof(className, fc.constant('TProp')).map((name) => `${name} removeFromSystem`)),
  evaluation(className.map((name) => `(Object << #${name} package: 'Prop-One') install`)),
);

/** What Pharo itself says of the code, with what each method's names are bound to. */
const SNAPSHOT = `| packages classes methods |
  packages := PharoMcpPlatform packages select: [ :each | each name beginsWith: 'Prop-' ].
  classes := packages flatCollect: #definedClasses as: Array.
  methods := classes flatCollect: [ :each | each localMethods , each classSide localMethods ] as: Array.
  String lf join: (packages collect: #name as: Array) sorted
    , (classes collect: [ :each | ' ' join: { each definitionString. each classSide definitionString. each comment.
        (each selectors , each classSide selectors select: [ :name | name beginsWith: 'prop' ]) sorted printString } ]) sorted
    , (methods collect: [ :each | ' ' join: { each printString. each protocolName. each package name. each sourceCode.
        (each allLiterals select: #isVariableBinding thenCollect: [ :literal | literal class name , literal read printString ]) printString } ]) sorted`;

describe.skipIf(!livePharo)('any run of edits, undone', () => {
  const live = useImage();
  const context = { who: 'test' };

  it('leaves the code as it was', async () => {
    await live.call('define-class', { name: 'TProp', superclass: 'Trait', package: 'Prop-One' });
    await live.call('define-class', {
      name: 'PropA',
      package: 'Prop-One',
      instanceVariables: ['a'],
      classVariables: ['Shared'],
      comment: 'First',
    });
    await live.call('define-class', {
      name: 'PropB',
      superclass: 'PropA',
      package: 'Prop-Two',
      traits: ['TProp'],
      tag: 'Tag',
    });
    const methods = [
      { className: 'TProp', source: 'propZ ^ 3', protocol: 'one' },
      { className: 'PropA', source: 'propX ^ a , PropB', protocol: 'one' },
      { className: 'PropA', source: 'propY ^ Shared', protocol: '*Prop-Two' },
      { className: 'PropB class', source: 'propX ^ PropA', protocol: 'two' },
      { className: 'PropB', source: 'propY ^ a', protocol: 'two' },
    ];
    await live.call('compile-methods', { methods });
    const before = await live.print(SNAPSHOT);
    expect(before).toContain('PropB class>>#propX');
    let undone = 0;

    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 8 }), async (edits) => {
      const latest = () => changeSets(live, { last: 20, changesEach: 0 }, context);
      const start = (await latest())[0]?.id ?? 0;
      for (const [name, args] of edits) await live.call(name, args);
      for (const { id } of (await latest()).filter((each) => each.id > start)) {
        await undoChanges(live, id, context);
        undone++;
      }
      expect(await live.print(SNAPSHOT)).toBe(before);
    });
    await fc.assert(property, { seed: 5, numRuns: 40, endOnFailure: true });
    expect(undone).toBeGreaterThan(40);
  });

  it('takes a removed trait from users whose hashes collide, and gives it back', async () => {
    await live.call('define-class', { name: 'TCommon', superclass: 'Trait', package: 'Prop-Many' });
    await live.call('compile-methods', { methods: [{ className: 'TCommon', source: 'propX ^ 1' }] });
    const users = `| classes |
      classes := (1 to: 11) collect: [ :each | (Object << ('PropUser' , each printString) asSymbol package: 'Prop-Many') install ].
      classes := (classes groupedBy: [ :each | each identityHash \\\\ TCommon users array size ]) detectMax: #size.
      (classes first: 3) do: [ :each | each setTraitComposition: TCommon asTraitComposition ].
      TCommon users size`;
    expect(await live.print(users)).toBe('3');
    const before = await live.print(SNAPSHOT);
    await live.print('TCommon removeFromSystem');
    expect(await live.print(SNAPSHOT)).not.toContain('TCommon');
    expect((await live.call('undo-changes')).text).toMatch(/^Undid/);
    expect(await live.print(SNAPSHOT)).toBe(before);
  });
});
