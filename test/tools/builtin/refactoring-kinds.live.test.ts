import { beforeEach, describe, expect, it } from 'vitest';
import { formatSource, refactor } from '../../../src/operations';
import { quote } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';
import { CASES } from './refactoring-cases';

const CLASSES = '#(BaselineOfKitchen JarTest Cook Jar Pot Jug Vessel TPouring)';
const context = { who: 'test' };

describe.skipIf(!livePharo)('each kind of refactoring', () => {
  const live = useImage();
  const call = (args: object) => live.call('refactor', args);
  const tokenIn = (text: string) => /token "(\w+)"/.exec(text)?.[1];

  async function compile(...methods: string[]) {
    const statements = methods.map((each) => {
      const [, className = '', source = ''] = /^(.*?)>>([^]*)$/.exec(each) ?? [];
      return `${className} compile: ${quote(source.replaceAll('\n', '\r'))} classified: 'work'.`;
    });
    await live.print(`${statements.join(' ')} nil`);
  }

  /** Each method as the cases write it, by its name. */
  async function methods(): Promise<Map<string, string>> {
    const all =
      await live.print(`'§' join: ((PharoMcpPlatform classesAmong: ${CLASSES}) flatCollect: [ :class |
      class methods , class class methods flatCollect: [ :each |
        { each methodClass name , '>>' , each selector. each methodClass name , '>>' , each sourceCode } ] ])`);
    const parts = all.slice(1, -1).replaceAll("''", "'").split('§');
    return new Map(
      parts.flatMap((each, index) => (index % 2 ? [[parts[index - 1] ?? '', each] as const] : [])),
    );
  }

  const definitions = () =>
    live.print(`(PharoMcpPlatform classesAmong: ${CLASSES}) collect: [ :each |
      { each definitionString. each class definitionString. (each methods collect: #protocolName) sorted } ]`);

  beforeEach(async () => {
    await live.print(`(PharoMcpPlatform classesAmong: ${CLASSES}) do: [ :each | each removeFromSystem ].
      PharoMcpPlatform packages asArray do: [ :each | each name = 'Galley' ifTrue: [ each removeFromSystem ] ].
      ((Object << #Vessel) slots: { #label }; package: 'Kitchen') install.
      (((Smalltalk at: #Vessel) << #Jar) slots: { #level. #lid }; sharedVariables: { #Most }; package: 'Kitchen') install class addInstVarNamed: 'count'.
      (((Smalltalk at: #Vessel) << #Pot) slots: { #level }; package: 'Kitchen') install.
      ((Object << #Cook) slots: { #jar }; package: 'Staff') install`);
  });

  it.each(Object.entries(CASES).filter(([, each]) => each.refuses))('%s', async (_, { args, ...given }) => {
    await compile(...given.methods);
    const { text, isError } = await call({ ...args, apply: true });
    expect(text).toContain(given.refuses);
    expect(text).not.toMatch(/Stack:|Change set/);
    expect(isError).toBe(true);
  });

  it.each(Object.entries(CASES).filter(([, each]) => !each.refuses))('%s', async (_, { args, ...given }) => {
    await compile('Cook>>work ^nil', ...given.methods);
    const work = () => live.print('Cook new work');
    const before = { methods: await methods(), definitions: await definitions(), answer: await work() };

    let { text } = await call({ ...args, apply: true });
    expect(text).toContain(given.warns ?? given.says ?? 'Applied');
    if (given.warns) ({ text } = await call({ token: tokenIn(text) }));
    else expect(await work()).toBe(before.answer);
    expect(text).toMatch(/^Applied/);

    const after = await methods();
    if (given.gives) {
      const changed = [...after].filter(([name, source]) => before.methods.get(name) !== source);
      expect(changed.map(([, source]) => source).sort()).toEqual(given.gives.toSorted());
      expect([...before.methods.keys()].filter((name) => !after.has(name)).sort()).toEqual(
        given.removes ?? [],
      );
    }
    if (given.prints) expect(await live.print(given.prints[0])).toBe(given.prints[1]);

    expect((await live.call('undo-changes')).text).toMatch(/^Undid/);
    expect({ methods: await methods(), definitions: await definitions(), answer: await work() }).toEqual(
      before,
    );
  });

  it('keeps the values of renamed variables through an undo and a redo', async () => {
    await live.print(
      'Smalltalk at: #TheJar put: (Jar new instVarNamed: #level put: 4; yourself). Jar instVarNamed: #count put: 5',
    );
    await call({
      kind: 'rename-variable',
      className: 'Jar',
      variable: 'level',
      newName: 'depth',
      apply: true,
    });
    const undone = /Change set (\d+)/i.exec(
      (await live.call('undo-changes')).text.replace(/^Undid change set \d+/, ''),
    );
    expect(await live.print('{ TheJar instVarNamed: #level. Jar instVarNamed: #count }')).toBe('#(4 5)');
    await live.call('undo-changes', { id: Number(undone?.[1]) });
    expect(await live.print('TheJar instVarNamed: #depth')).toBe('4');
  });

  it('renames a package in its extensions and its baseline, and undoes that', async () => {
    await live.print(`(BaselineOf << #BaselineOfKitchen package: 'BaselineOfKitchen') install.
      Cook compile: 'wash ^1' classified: '*kitchen'`);
    const baseline = (name: string) =>
      `BaselineOfKitchen>>baseline: spec spec package: '${name}'; package: 'Staff' with: [ spec requires: #('${name}') ]`;
    await compile(baseline('Kitchen'));
    const where = () => live.print('{ (Cook >> #wash) protocolName. (Cook >> #wash) package name }');
    await call({ kind: 'rename-package', package: 'Kitchen', newName: 'Galley', apply: true });
    expect((await methods()).get('BaselineOfKitchen>>baseline:')).toBe(baseline('Galley'));
    expect(await where()).toBe("#(#'*Galley' #Galley)");
    await live.call('undo-changes');
    expect(await where()).toBe("#(#'*kitchen' #Kitchen)");
  });

  it('follows a trait into its users', async () => {
    await live.print(`((Trait << #TPouring) slots: { #flow }; package: 'Kitchen') install.
      ((Object << #Jug) traits: (Smalltalk at: #TPouring); package: 'Kitchen') install`);
    await compile(
      'TPouring>>pour ^flow := self flowRate + 1',
      'Jug>>flowRate ^2',
      'Jug>>use self pour. ^flow',
      'Cook>>flowRate ^0',
    );
    const inTrait = { className: 'TPouring' };
    for (const args of [
      { kind: 'rename-method', className: 'Jug', selector: 'flowRate', newName: 'pace', scope: 'hierarchy' },
      { kind: 'rename-variable', ...inTrait, variable: 'flow', newName: 'stream' },
      { kind: 'extract-method', ...inTrait, selector: 'pour', source: 'self pace + 1', newName: 'brim' },
      { kind: 'add-parameter', ...inTrait, selector: 'pour', newName: 'pour:' },
      { kind: 'inline-method', ...inTrait, selector: 'brim' },
      { kind: 'rename-class', ...inTrait, newName: 'TFilling' },
    ]) {
      expect((await call({ ...args, apply: true })).text).toMatch(/^Applied/);
      expect(await live.print('{ Jug new use. Cook new flowRate }')).toBe('#(3 0)');
    }
    await live.call('undo-changes');
    expect((await methods()).get('TPouring>>pour:')).toBe(
      'TPouring>>pour: anObject ^stream := self pace + 1',
    );
  });

  it.each(['\n', '\r\n'])('keeps the line end %j, and text outside ASCII', async (end) => {
    const lines = (...each: string[]) => each.join(end);
    await live.print(`Cook compile: ${quote(lines('work', '\t"😀 é"', "\t^ '€' size + 2"))}`);
    await call({
      kind: 'extract-temporary',
      className: 'Cook>>work',
      source: "'€' size",
      newName: 'n',
      apply: true,
    });
    const expected = lines('work', '\t"😀 é"', '\t| n |', "\tn := '€' size.", '\t^ n + 2');
    expect(await live.print(`(Cook >> #work) sourceCode = ${quote(expected)}`)).toBe('true');
  });

  it('asks for force to remove a class that a string names', async () => {
    await compile("Cook>>work ^'/<id:Pot>'");
    const { text } = await live.call('remove-code', { className: 'Pot' });
    expect(text).toMatch(/^Nothing was removed.*a string or symbol in Cook>>work/);
  });

  it('finds the place that the editor means, and completes the selector', async () => {
    await compile('Cook>>work: n ^(n + 1) * (n + 1)');
    const extract = { className: 'Cook', selector: 'work:', source: 'n + 1', newName: 'part', apply: true };
    await refactor(
      live,
      { kind: 'extract-method', ...extract, textBefore: 'work: n\r\n^(n + 1) * (' },
      context,
    );
    expect((await methods()).get('Cook>>work:')).toBe('Cook>>work: n ^(n + 1) * (self part: n)');
  });

  it('formats a text, and refuses one that does not parse', async () => {
    const format = (source: string, isMethod: boolean) => formatSource(live, { source, isMethod }, context);
    expect(await format('at:i ^unknown+i', true)).toBe('at: i\n\n\t^ unknown + i');
    expect(await format('|a| a:=1. a+2', false)).toBe('| a |\na := 1.\na + 2');
    await expect(format('at: ^(', true)).rejects.toThrow(/^Syntax error/);
  });

  describe('with runTests', () => {
    const rewrite = (replacement: string) => ({
      kind: 'rewrite',
      className: 'Jar',
      source: '1 + 1',
      replacement,
    });

    beforeEach(async () => {
      await live.print(`(TestCase << #JarTest package: 'Kitchen-Tests') install`);
      await compile('Jar>>pour ^1 + 1', 'JarTest>>testPour self assert: Jar new pour equals: 2');
    });

    it('undoes what turns a test red, also by a token', async () => {
      const token = tokenIn((await call(rewrite('3'))).text);
      for (const args of [{ token }, rewrite('3')]) {
        const { text, isError } = await call({ ...args, runTests: true });
        expect(text).toMatch(/^Applied 1 change and undid that, as the tests went red[^]*JarTest>>testPour/);
        expect(isError).toBe(true);
        expect(await live.print('Jar new pour')).toBe('2');
      }
    });

    it('keeps it if only a test fails that failed before', async () => {
      await compile('JarTest>>testBroken self assert: false');
      const { text } = await call({ ...rewrite('2'), runTests: true });
      expect(text).toMatch(/^Applied 1 change\..*\nNo test went red.*\n2 tests: 1 passed, 1 failed/);
      expect((await methods()).get('Jar>>pour')).toBe('Jar>>pour ^2');
    });

    it('finds the tests of a package that it renames', async () => {
      const { text } = await call({
        kind: 'rename-package',
        package: 'Kitchen',
        newName: 'Galley',
        runTests: true,
      });
      expect(text).toMatch(/^Applied[^]*1 test: 1 passed/);
    });
  });
});
