import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { CodeBase } from '../../src/code';
import { createCodeIndex } from '../../src/operations';
import { quote } from '../support/live';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';

/** Pharo counts the sends that a special slot compiles to, and the names of a primitive, which no source sends. */
const ADDED_BY_COMPILER = `[ :method :selector |
  (method isNamedPrimitive or: [ method methodClass allSlots anySatisfy: [ :slot | slot needsFullDefinition ] ]) and: [
    (method ast sendNodes noneSatisfy: [ :node | node selector == selector ]) and: [
      (method sourceCode includesSubstring: '#' , selector) not ] ] ]`;

describe.skipIf(!livePharo)("the index of an image's code", () => {
  const live = useImage();
  const text = async (name: string, args: object) => (await live.call(name, args)).text;
  const base = async () => (await live.code.image()) as CodeBase;
  const lines = async (source: string) =>
    (await live.print(`(String lf join: (${source})) asSymbol`)).replace(/^#'?|'$/g, '');

  it('has every method of the image, and can read them all', async () => {
    const code = await base();
    expect([...code.gaps]).toEqual([]);
    const total = 'Smalltalk globals allBehaviors sum: [ :each | each localMethods size ]';
    expect(String([...code.methods()].length)).toBe(await live.print(total));
  });

  it('agrees with Pharo on the implementors and senders of 200 random selectors', async () => {
    const code = await base();
    const all = [...code.selectors()].sort();
    const selectors = fc
      .sample(fc.nat(all.length - 1), { seed: 4, numRuns: 200, unbiased: true })
      .map((index) => all[index] ?? '');
    const differences: string[] = [];
    for (const selector of selectors) {
      for (const query of ['implementors', 'senders'] as const) {
        const symbol = `${quote(selector)} asSymbol`;
        const isAdded = query === 'senders' ? `${ADDED_BY_COMPILER} value: each value: ${symbol}` : 'false';
        const theirs =
          await lines(`(${symbol} ${query} select: [ :each | (each methodClass localMethods identityIncludes: each) and: [ (${isAdded}) not ] ])
          collect: [ :each | (each methodClass name copyReplaceAll: ' classTrait' with: ' class') , '>>' , each selector ]`);
        const ours = code[query](selector).map((each) => `${each.className}>>${each.selector}`);
        const expected = [...new Set(theirs.split('\n').filter(Boolean))];
        const odd = [
          ...ours.filter((each) => !expected.includes(each)),
          ...expected.filter((each) => !ours.includes(each)),
        ];
        if (odd.length > 0) differences.push(`${query} of ${selector}: ${odd.join(' ')}`);
      }
    }
    expect(differences).toEqual([]);
  }, 400_000);

  it("sees an edit at once, and puts the user's code first", async () => {
    await base();
    await live.print(`(Object << #Zebra slots: { #stripes }; package: 'Zoo') install
      compile: ${quote("printOn: out\r\tout << 'é😀 striped!'; print: stripes")} classified: 'printing'`);
    expect(await text('find-implementors', { selector: 'printOn:' })).toMatch(
      /^Implementors: \d+\nZebra>>printOn:\n/,
    );
    expect(await text('search-source', { text: '😀 STRIPED!' })).toBe(
      "Methods: 1\nZebra>>printOn:: out << 'é😀 striped!'; print: stripes",
    );
    expect(await text('list-packages', {})).toMatch(/^Packages.*\nZoo \(1, 1, own\)\n/);
  });

  it('after edits of every kind, equals one that is read afresh', async () => {
    await base();
    for (const source of [
      `(Trait << #TTail package: 'Farm') install compile: 'wag ^ 1'`,
      `(Object << #Beast traits: TTail; slots: { #legs }; package: 'Farm') install comment: 'A beast!'; compile: 'a ^ legs'; compile: 'b ^ 2'`,
      `(Beast << #Cow package: 'Farm') install class compile: 'moo ^ Beast' classified: 'x'. TTail classSide compile: 'c ^ 3'`,
      `Beast removeSelector: #b; classify: #a under: 'moved'. Point compile: 'asCow ^ 1' classified: '*Farm'`,
      `(Object << #Gone package: 'Farm') install compile: 'z ^ 1'; removeFromSystem`,
      `Beast rename: #Animal. TTail rename: #TWag. Cow package: (Smalltalk globals organization ensurePackage: 'Barn')`,
      `Animal package renameTo: 'Ranch'`,
    ]) {
      await live.print(source);
    }
    const view = (code: CodeBase) => {
      const isOurs = (each: { package: string }) => /^(Farm|Barn|Ranch)$/.test(each.package);
      const sorted = (entries: object[]) =>
        entries.map((each) => JSON.stringify(each, Object.keys(each).sort())).sort();
      return {
        packages: sorted(code.packages().filter(({ name }) => isOurs({ package: name }))),
        classes: sorted([...code.classes()].filter(isOurs)),
        methods: sorted([...code.methods()].filter(isOurs)),
        comment: code.commentOf('Animal'),
      };
    };
    const followed = view(await base());
    const fresh = createCodeIndex(live.image, []);
    expect(followed).toEqual(view((await fresh.image()) as CodeBase));
    expect([followed.methods.length, followed.comment]).toEqual([5, 'A beast!']);
    fresh.dispose();
  });

  it('reads names in any script, and a class whose protocols have lost a method', async () => {
    await live.print(`(Object << #Ærø slots: { #größe }; package: 'Øer') install
      compile: 'größe ^ größe' classified: 'a "b" 😀'; compile: '\\\\ x ^ 1' classified: 'é';
      in: [ :class | class class compile: 'lost ^ 1' classified: 'x'; compile: 'kept ^ 2' classified: 'x'.
        (class class protocolNamed: 'x') methodSelectors: #(kept) ]`);
    const fresh = createCodeIndex(live.image, []);
    const code = (await fresh.image()) as CodeBase;
    fresh.dispose();
    const listed = (side: string) =>
      code
        .methodsOf(side)
        .map((each) => `${each.selector} in ${each.protocol}`)
        .sort();
    expect(code.classNamed('Ærø')).toMatchObject({ slots: ['größe'], package: 'Øer' });
    expect(listed('Ærø')).toEqual(['\\\\ in é', 'größe in a "b" 😀']);
    expect(listed('Ærø class')).toEqual(['kept in x', 'lost in as yet unclassified']);
    const inAccessing = `Smalltalk globals allBehaviors sum: [ :each | each localMethods count: [ :method | method protocolName = #accessing ] ]`;
    expect(String([...code.methods()].filter((each) => each.protocol === 'accessing').length)).toBe(
      await live.print(inAccessing),
    );
  });

  it('lets check-code know the names of the image', async () => {
    await live.print('Smalltalk globals at: #LateGlobal put: 1');
    const answer = await text('check-code', {
      className: 'Point',
      source: 'far ^ LateGlobal + x + zed + OrderedColection new asUpercase',
    });
    expect(answer).toMatch(/^Problems: 3\n.*zed.*Did you mean OrderedCollection.*Did you mean asUppercase/s);
  });

  it("runs Pharo's critics", async () => {
    await live.print(`(Object << #Sloppy package: 'Sloppy') install compile: 'run | unused | self halt'`);
    expect(await text('check-code', { package: 'Sloppy' })).toMatch(
      /^Critiques: \d+\n.*Sloppy>>run: .*(halt|debug)/is,
    );
  });

  it('is read again after a restart', async () => {
    await live.print(`(Object << #Survivor package: 'Zoo') install`);
    await live.call('restart-image', { replay: false });
    expect(await text('search-classes', { pattern: 'Survivor', package: 'Kernel' })).toMatch(/^Classes: 0/);
    expect((await base()).classNamed('Survivor')).toBeUndefined();
  });
});
