import { describe, expect, it } from 'vitest';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

describe.skipIf(!livePharo)('the editing tools', () => {
  const live = useImage();
  const text = async (name: string, args: object = {}) => (await live.call(name, args)).text;
  const define = (name: string, more: object = {}) =>
    text('define-class', { name, package: 'Shop', ...more });
  const compile = (className: string, sources: string[], more: object = {}) =>
    text('compile-methods', { methods: sources.map((source) => ({ className, source })), ...more });
  const setIn = (answer: string) => Number(/Change set (\d+)/.exec(answer)?.[1]);

  describe('define-class', () => {
    it('keeps what is left out', async () => {
      await text('define-class', { name: 'TPriced', superclass: 'Trait', package: 'Shop' });
      const parts = {
        instanceVariables: ['a', '#b'],
        classInstanceVariables: ['c'],
        classVariables: ['D'],
        traits: ['TPriced'],
        tag: 'Core',
        comment: 'One\ntwo',
      };
      expect(await define('Item', parts)).toMatch(/^Made Item in Shop\. Change set \d+\.$/);
      const before = await text('describe-class', { className: 'Item' });
      expect(before).toMatch(
        /traits: TPriced;\n\tslots: \{ #a. #b \};\n\tsharedVariables: \{ #D \};\n\ttag: 'Core'.*#c.*"One\ntwo"/s,
      );
      expect(await text('define-class', { name: 'Item' })).toBe(
        'Defined Item in Shop. The code was so already.',
      );
      await text('define-class', { name: 'Item', superclass: 'Magnitude' });
      expect(
        await live.print(
          '{ Item superclass. Item instVarNames. Item class instVarNames. Item comment size }',
        ),
      ).toMatch(/Magnitude.*#a #b.*#c.*7/);
    });

    it('never drops a variable silently, nor one that is used', async () => {
      await define('Cart', { instanceVariables: ['lines', 'spare'] });
      await compile('Cart', ['lines ^ lines']);
      expect(await define('Cart', { instanceVariables: ['total'] })).toContain(
        'lines is not in the list, but is used by Cart>>lines',
      );
      expect(await define('Cart', { instanceVariables: ['lines'] })).toContain('Dropped spare');
    });

    describe('with blanks', () => {
      const blanks = {
        superclass: '',
        package: ' ',
        instanceVariables: [],
        classInstanceVariables: '[]',
        classVariables: null,
        traits: [],
        tag: '',
        comment: '',
      };
      const partsOf = (name: string) =>
        live.print(
          `{ ${name} instVarNames. ${name} classVarNames. ${name} traits size. ${name} packageTagName. ${name} comment = 'Kept.' } asArray`,
        );
      async function defineFull(name: string) {
        await define('TFull', { superclass: 'Trait' });
        await define(name, { instanceVariables: ['a'], traits: ['TFull'], tag: 'Core', comment: 'Kept.' });
      }

      it('makes a class, and has nothing to remark', async () => {
        expect(await define('Bare', { ...blanks, package: 'Shop' })).toMatch(/^Made Bare in Shop\. Change/);
      });

      it('keeps what they would erase beside a real change, and says so', async () => {
        await defineFull('Filled');
        expect(await text('define-class', { ...blanks, name: 'Filled', classVariables: ['B'] })).toContain(
          'Kept the instanceVariables, traits, tag, comment, though given as blank.',
        );
        expect(await define('Filled', { instanceVariables: ['a', 'b'], comment: '' })).toContain(
          'Kept the comment,',
        );
        expect(await partsOf('Filled')).toMatch(/#a #b.*#B.*1.*#Core.*true/);
      });

      it('erases what is asked for on purpose, and says so', async () => {
        await defineFull('Emptied');
        expect(await define('Emptied', { instanceVariables: [], traits: [] })).toContain(
          'Dropped a, with the values. Erased the traits.',
        );
        expect(await text('define-class', { name: 'Emptied', tag: '', comment: '' })).toContain(
          'Erased the tag and comment.',
        );
        expect(await partsOf('Emptied')).toMatch(/#\(\).*#\(\).*0.*(nil|Uncategorized).*false/);
      });

      it('says what an empty list drops, even if another list has that name', async () => {
        await define('Twin', {
          instanceVariables: ['a'],
          classInstanceVariables: ['a'],
          classVariables: ['B'],
        });
        await compile('Twin class', ['a ^ a']);
        expect(await define('Twin', { classInstanceVariables: [] })).toContain('is used by Twin class>>a');
        expect(await define('Twin', { instanceVariables: [], classVariables: [] })).toContain(
          'Dropped a, B, with the values.',
        );
        expect(await define('Twin', { classInstanceVariables: [], classVariables: ['a'] })).toContain(
          'Dropped a, with the values.',
        );
      });

      it('removes no more for a blank name without saying so', async () => {
        await define('Doomed', { package: 'Doom' });
        expect(await text('remove-code', { className: 'Doomed', selector: '', force: true })).toContain(
          'Nothing was removed, as selector is blank.',
        );
        expect(await text('remove-code', { className: '', package: 'Doom' })).toContain(
          'Nothing was removed, as className is blank.',
        );
        expect(await text('remove-code', { className: 'Doomed', selector: '', package: '' })).toMatch(
          /^Removed the whole class Doomed, as selector is blank\./,
        );
      });
    });

    it('takes methods as text that holds JSON', async () => {
      await define('Packed');
      const methods = JSON.stringify([{ className: 'Packed', source: 'one\n\t^ 1', protocol: null }]);
      expect(await text('compile-methods', { methods, runTests: 'false' })).toMatch(/^Compiled 1 /);
      expect(await text('evaluate', { expression: 'Packed new one', timeoutSeconds: '5' })).toMatch(/^1\n/);
    });

    it('gives a subclass the layout of its superclass', async () => {
      await define('Row', { superclass: 'Array' });
      expect(await live.print('(Row new: 2) size')).toBe('2');
    });

    it.for([
      [{ name: 'lower' }, 'capital letter'],
      [{ name: 'Odd', instanceVariables: ['a b'] }, "'a b' is not a valid name"],
      [{ name: 'Odd', instanceVariables: ['a', 'a'] }, 'listed twice'],
      [{ name: 'Odd', superclass: 'Objcet' }, 'Did you mean Object'],
      [{ name: 'Odd', traits: ['Point'] }, 'Point is not a trait'],
      [{ name: 'Odd', superclass: 'Point', instanceVariables: ['x'], package: 'Unmade' }, 'x'],
      [{ name: 'Odd', package: undefined }, 'needs a package'],
      [{ name: 'Smalltalk' }, 'not a class'],
      [{ name: 'Magnitude', superclass: 'Number' }, 'cannot inherit from itself'],
    ] as const)('refuses %j, and changes nothing', async ([args, message]) => {
      const before = await text('list-changes');
      const answer = await live.call('define-class', { package: 'Shop', ...args });
      expect([answer.isError, answer.text]).toEqual([true, expect.stringContaining(message)]);
      expect(await text('list-changes')).toBe(before);
    });
  });

  describe('compile-methods', () => {
    it('stores the source as written, on either side or as an extension', async () => {
      await define('Till');
      const methods = [
        { className: 'Till', source: '\uFEFF\nring\r\n\t"é😀!"\n\t^   \'a\'', protocol: 'sounds' },
        { className: 'Till class', source: 'open ^ self new' },
        { className: 'String', source: 'asTill ^ Till open', protocol: '*Shop' },
      ];
      expect(await text('compile-methods', { methods })).toMatch(/^Compiled 3 \(3 new\)\. Change set \d+\.$/);
      expect(await live.print("(Till >> #ring) sourceCode copyReplaceAll: String cr with: '<CR>'")).toBe(
        "'ring<CR>\t\"é😀!\"<CR>\t^   ''a'''",
      );
      await compile('Till', ['ring ^ 1']);
      expect(await live.print('{ (Till >> #ring) protocolName. (String >> #asTill) package name }')).toMatch(
        /sounds.*Shop/,
      );
    });

    it('compiles none if one is wrong, and shows where', async () => {
      await define('Shelf', { instanceVariables: ['items'] });
      expect(await compile('Shelf', ['fine ^ 1', "\nbad\r\n\t^ '😀' , itmes", 'worse ^ (1 + ']))
        .toMatchInlineSnapshot(`
        "Nothing was compiled.
        Method 2, in Shelf: Undeclared variable itmes
        line 3:  ^ '😀' , itmes
                         ^^^^^
        Did you mean items?
        Method 3, in Shelf: Syntax error: Variable or expression expected
        line 1: worse ^ (1 + 
                             ^"
      `);
      expect(await live.print('Shelf selectors')).toBe('#()');
    });

    it('puts back what it compiled when a later one fails or is stopped', async () => {
      await define('Trap');
      await compile('Trap', ['kept ^ 1']);
      await compile('Trap class', [
        'noteCompilationOf: method meta: isMeta method selector = #boom ifTrue: [ 1 / 0 ]. method selector = #spin ifTrue: [ [ true ] whileTrue ]',
      ]);
      const before = await text('list-changes');
      expect(await compile('Trap', ['kept ^ 2', 'boom ^ 1'])).toMatch(/^ZeroDivide/);
      const methods = ['kept ^ 3', 'spin ^ 1'].map((source) => ({ className: 'Trap', source }));
      const stopped = await live.image.request('compileMethods', { methods }, { who: 'test', seconds: 1 });
      expect(stopped.failure?.kind).toBe('stopped');
      expect(await live.print('{ Trap selectors. Trap new kept }')).toBe('#(#(#kept) 1)');
      expect(await text('list-changes')).toBe(before);
    });

    it('warns of unknown selectors and gives critiques', async () => {
      await define('Sign');
      const answer = await compile('Sign', [
        `text | unused | self halt. ^ 'sale' asUpercase , self later`,
        'later ^ 1',
      ]);
      expect(answer).toContain(
        'Nothing implements asUpercase, sent by Sign>>text. Did you mean asUppercase?',
      );
      expect(answer).toMatch(/Critique of Sign>>text: /);
      expect(answer).not.toContain('implements later');
      expect(await compile('Sign', ['initialize super initialize. self later'])).not.toContain('Critique');
    });

    it('runs the tests that concern the change, and reverts if they are red', async () => {
      await define('Tax');
      await define('TaxTest', { superclass: 'TestCase', package: 'Shop-Tests' });
      await compile('TaxTest', ['testRate self assert: Tax new rate equals: 20']);
      expect(await compile('Tax', ['rate ^ 20'], { revertIfRed: true })).toMatch(
        /^Compiled 1 .*\n.*1 passed/s,
      );
      expect(await compile('Tax', ['rate ^ 25', 'extra ^ 1'], { revertIfRed: true })).toMatch(
        /\nReverted, .*testRate.*25/s,
      );
      expect(await live.print('{ Tax new rate. Tax selectors }')).toBe('#(20 #(#rate))');
      expect(await compile('Tax', ['rate ^ 30'], { runTests: true })).not.toContain('Reverted');
      expect(await live.print('Tax new rate')).toBe('30');
    });

    it.each([
      ['Elm', 'Elm-Tests', true],
      ['Oak-Core', 'Oak-Tests', true],
      ['Old-Ash-Core', 'Old-Ash-Tests', true],
      ['Fir-Core', 'Fir-Tests-Core', true],
      ['Yew-Core', 'Yew-Core-Test-Slow', true],
      ['Box-Core', 'Box-Tests-Other', false],
      ['Bay', 'Bayou-Tests', false],
    ])('for a change in %s, whether the tests of %s run is %s', async (code, tests, runs) => {
      const name = `In${code.replaceAll('-', '')}`;
      await define(name, { package: code });
      await define(`Check${name}`, { superclass: 'TestCase', package: tests });
      await compile(`Check${name}`, [`testOne self assert: ${name} new one equals: 1`]);
      expect(await compile(name, ['one ^ 1'], { runTests: true })).toContain(
        runs ? '1 test: 1 passed' : 'No tests were found',
      );
      expect(await text('run-tests', { package: code })).toContain(runs ? '1 test: 1 passed' : 'no tests');
    });
  });

  describe('remove-code', () => {
    it('names what depends on it, and wants force', async () => {
      await define('Base', { package: 'Doomed' });
      await define('Derived', { superclass: 'Base' });
      await define('Client');
      await compile('Base', ['unusualHelper ^ self unusualHelper', 'unusualSpare ^ Base']);
      await compile('Client', ['use ^ Base new unusualHelper']);
      expect(await text('remove-code', { className: 'Base', selector: '#unusualSpare' })).toMatch(
        /^Removed\. Change set/,
      );
      const refusal = 'Nothing was removed. Pass force, or first deal with: ';
      expect(await text('remove-code', { className: 'Base', selector: 'unusualHelper' })).toBe(
        `${refusal}Client>>use.`,
      );
      expect(await text('remove-code', { package: 'Doomed' })).toBe(
        `${refusal}subclass Derived, Client>>use.`,
      );
      expect(await text('remove-code', { package: 'Doomed', force: true })).toMatch(
        /^Removed\. That affects: subclass Derived/,
      );
      expect(await text('search-classes', { pattern: 'Derived', package: 'Shop' })).toMatch(/^Classes: 0/);

      await text('undo-changes');
      await compile('Base', ['unusualHelper ^ 5']);
      expect(await live.print('#unusualHelper implementors size')).toBe('1');
      expect(await live.print('{ Client new use. Derived new unusualHelper }')).toBe('#(5 5)');
    });
  });

  describe('change sets', () => {
    it('are listed with diffs, also for evaluate, and undone one after another', async () => {
      await define('Note');
      await compile('Note', ['a\n\t| x |\n\t^ 1']);
      await live.evaluate(`Note compile: 'a\r\t| x |\r\t^ 2' classified: 'two'; compile: 'b ^ 3'. 1 / 0`);
      const [, ...lines] = (await text('list-changes')).split('\n');
      expect(
        lines
          .slice(0, 6)
          .join('\n')
          .replace(/^Set \d+/, 'Set'),
      ).toMatchInlineSnapshot(`
        "Set by test: Note compile: 'a | x | ^ 2' classified: 'two'; compile: '... (2 code changes)
        ~ Note>>a (from protocol as yet unclassified to two)
          -	^ 1
          +	^ 2
        + Note>>b
          +b ^ 3"
      `);

      await live.print(`Note compile: 'passing ^ 1'; removeSelector: #passing`);
      expect(await text('undo-changes')).toMatch(/^Undid \d+ by test: Note>>a, Note>>b\. Change set/);
      expect(await live.print('{ Note selectors. Note new a }')).toBe('#(#(#a) 1)');
      const undo = await text('undo-changes');
      expect(await live.print('Note selectors')).toBe('#()');
      await text('undo-changes', { id: setIn(undo) });
      expect(await live.print('Note new a')).toBe('1');
      expect(await text('undo-changes')).toContain('Note>>a');
    });

    it('refuse an undo that later edits conflict with', async () => {
      const made = setIn(await define('Coin'));
      const slot = setIn(await define('Coin', { instanceVariables: ['side'] }));
      const first = setIn(await compile('Coin', ['flip ^ 1', 'other ^ 1']));
      const second = setIn(await compile('Coin', ['flip ^ side']));
      const undo = (id: number) => text('undo-changes', { id });

      expect(await undo(first)).toBe(
        'Nothing was undone: Coin>>flip was changed since. Undo the later change first.',
      );
      expect(await undo(slot)).toContain(`Coin>>flip of change set ${second} needs it`);
      expect(await undo(made)).toContain('class Coin was changed since');
      expect(await live.print('Coin selectors sorted')).toBe('#(#flip #other)');
      await undo(second);
      expect(await undo(second)).toContain('already undone');
      expect(await undo(slot)).toMatch(/^Undid/);
      expect(await undo(made)).toContain(`of change set ${first} needs it`);
      expect(await undo(99999)).toBe('There is no change set 99999.');
    });

    it('come back from a crash with their ids', async () => {
      await define('Lamp');
      const id = setIn(await compile('Lamp', ['on ^ 1', 'off ^ 0']));
      await live.call('restart-image');
      expect(await text('undo-changes', { id })).toMatch(/^Undid \d+ by test: Lamp>>on, Lamp>>off\./);
    });
  });
});
