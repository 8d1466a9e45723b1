import { existsSync } from 'node:fs';
import { readdir, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import type { CodeBase } from '../../../src/code';
import { createCodeIndex } from '../../../src/operations';
import { quote } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

const FIELDS = 'className selector protocol package source isOwn summary sends symbols variables'.split(' ');

describe.skipIf(!livePharo)('reading code', () => {
  const live = useImage();
  const text = async (name: string, args: object) => (await live.call(name, args)).text;
  const define = (name: string, more: object = {}) =>
    text('define-class', { name, package: 'Pantry', ...more });
  const compile = (className: string, ...methods: (string | object)[]) =>
    text('compile-methods', {
      methods: methods.map((each) => ({
        className,
        ...(typeof each === 'string' ? { source: each } : each),
      })),
    });

  it('describe-class answers before the index is read, and as the index would', async () => {
    const names = ['Interval', 'Point class', 'TComparable', 'ProtoObject'];
    const direct = await Promise.all(names.map((className) => text('describe-class', { className })));
    expect(existsSync(path.join(live.copy.home, 'index'))).toBe(false);
    expect(direct[0]).toMatch(
      /^SequenceableCollection << #Interval\n.*\nSuperclasses: SequenceableCollection Collection Object/s,
    );
    expect(await text('describe-class', { className: 'Piont' })).toContain('Did you mean Point');

    const base = (await live.code.image()) as CodeBase;
    const selectors = (side: string) => base.methodsOf(side).map((each) => each.selector);
    const listed = direct[0]
      ?.match(/^ {2}.*?: .*/gm)
      ?.flatMap((line) => line.replace(/^.*?: /, '').split(' '));
    expect(listed).toEqual(
      expect.arrayContaining([...selectors('Interval'), ...selectors('Interval class')]),
    );
    expect(direct[2]).toContain(`\nUsed by: ${base.usersOf('TComparable').join(' ')}\n`);
  });

  describe('in at most two calls', () => {
    it('reads Interval', async () => {
      const first = await text('read-code', { names: ['Interval'] });
      const [, offset, maxBytes] = /offset (\d+)\. Add maxBytes (\d+)/.exec(first) ?? [];
      const rest = offset ? await text('read-code', { names: ['Interval'], offset, maxBytes }) : '';
      expect(`${first}\n${rest}`.match(/^Interval( class)? >> /gm)).toHaveLength(
        Number(await live.print('Interval localMethods size + Interval class localMethods size')),
      );
      expect(first).toContain('slots: { #start. #stop. #step }');
    });

    it('finds what splits a collection into groups of n', async () => {
      const answer = await text('find-method', { words: 'split a collection into groups of n' });
      expect(answer).toMatch(/>>groupsOf:\S* \(\d+ senders?\).*\n {2}Used in \S+>>.* groupsOf: /);
    });

    it('lists who overrides hash under Collection', async () => {
      const [, ...found] = (
        await text('find-implementors', { selector: 'hash', className: 'Collection' })
      ).split('\n');
      const theirs = await live.print(
        `' ' join: ((Collection withAllSubclasses select: [ :each | each includesLocalSelector: #hash ]) collect: #name)`,
      );
      const expected = theirs.slice(1, -1).split(' ');
      expect(expected.length).toBeGreaterThan(5);
      expect(found.filter((each) => !/^T[A-Z]/.test(each)).sort()).toEqual(
        expected.map((each) => `${each}>>hash`).sort(),
      );
    });

    it('shows real uses of groupedBy:having:', async () => {
      const [heading, ...lines] = (await text('find-senders', { selector: 'groupedBy:having:' })).split('\n');
      expect(heading).toBe(`Senders: ${lines.length}`);
      expect(lines.length).toBeGreaterThan(0);
      for (const line of lines) expect(line).toMatch(/: .*\S groupedBy: /);
      expect(lines.join('\n')).toContain(' having: ');
      expect(await text('search-source', { text: 'groupedBy:having:' })).toContain(
        `find-senders. It has ${lines.length} sender`,
      );
    });

    it("shows a method's previous version", async () => {
      await define('Jar');
      for (const source of ["lid ^ 'é!'", 'lid ^ 2', 'lid ^ 2', 'lid\n\t^ 3']) await compile('Jar', source);
      expect(await text('method-source', { className: 'Jar', selector: 'lid', versions: true })).toMatch(
        /^Versions of Jar>>lid, newest first: 3\n\n"Current, .*\d{4}.*"\nlid\n\t\^ 3\n\n"1 back, .*"\nlid \^ 2\n\n"2 back, .*"\nlid \^ 'é!'$/,
      );
    });
  });

  it("has the versions of Pharo's own, of an inherited and of a removed method", async () => {
    const versions = (className: string, selector: string) =>
      text('method-source', { className, selector, versions: true });
    await compile('Point', 'isZero "Mine" ^ x isZero and: [ y isZero ]');
    expect(await versions('Point', 'isZero')).toMatch(/newest first: 2\n.*"Mine".*"1 back/s);
    await define('Crock', { superclass: 'Jar' });
    expect(await versions('Crock', 'lid')).toMatch(/^Versions of Jar>>lid/);
    await compile('Crock', 'lid ^ 4');
    await compile('Crock', 'lid ^ 5');
    await text('remove-code', { className: 'Crock', selector: 'lid', force: true });
    expect(await versions('Crock', 'lid')).toMatch(
      /^Versions of Crock>>lid, which was removed, .*: 2\n\n"1 back.*\^ 5.*\^ 4$/s,
    );
    await compile('Crock', 'lid ^ 6');
    expect(await versions('Crock', 'lid')).toMatch(/: 3\n\n"Current.*\^ 6.*\^ 5.*\^ 4$/s);
    expect(await versions('Crock', 'lide')).toContain('Did you mean lid');
  });

  it('compile-methods replaces a part that occurs once, and otherwise nothing', async () => {
    await define('Tin');
    const source = async () =>
      (await text('method-source', { className: 'Tin', selector: 'mix:' })).replace(/^.*\n/, '');
    const part = (replace: string, source: string) => ({ selector: '#mix:', replace, source });
    await compile('Tin', {
      source: "mix: n\n\t| a |\n\ta := n + 1.\n\t^ a + 1 -> 'x'",
      protocol: 'cooking',
      replace: '',
      selector: '',
    });
    expect(
      await compile(
        'Tin',
        part('n + 1.\r\n\t^', 'n * 2.\n\t^'),
        part(" -> 'x'", ''),
        part('* 2', "* '$&' size"),
      ),
    ).toMatch(/^Compiled 1 \(0 new\)/);
    const edited = "mix: n\n\t| a |\n\ta := n * '$&' size.\n\t^ a + 1";
    expect([
      await source(),
      await live.print('Tin new mix: 5'),
      await live.print('(Tin >> #mix:) protocolName'),
    ]).toEqual([edited, '11', '#cooking']);

    const refusals: [string, object, RegExp][] = [
      ['Tin', part(' a ', 'b'), /Method 2, in Tin: .*more than once.*\nmix: n\n/],
      ['Tin', part('absent', 'b'), /is not in mix:, which reads:\nmix: n\n/],
      ['Tin', part('+ 1', '+ )'), /Method 2, in Tin: Syntax error.*\nline 4: /],
      ['Tin', { ...part('a', 'b'), selector: 'mixx:' }, /Did you mean mix:/],
      ['Tin', { replace: 'a', source: 'b' }, /Give the selector/],
      ['Tin', part('', 'a + 2'), /not the method mix:/],
      ['Tin', { selector: 'yourself', replace: 'self', source: '1' }, /comes from Object/],
    ];
    for (const [className, edit, expected] of refusals) {
      const answer = await compile(className, 'other ^ 1', edit);
      expect(answer).toMatch(/^Nothing was compiled\./);
      expect(answer).toMatch(expected);
    }
    expect([await source(), await live.print('Tin selectors')]).toEqual([edited, '#(#mix:)']);
    expect(await compile('Tin', part('mix:', 'stir:'))).toContain('Tin>>mix: is still there');
  });

  it('check-code can be held to what has changed', async () => {
    await define('Mess', { package: 'Mess-Core' });
    await compile('Mess', 'old self halt');
    await text('save-image', {});
    expect(await text('check-code', { changed: true })).toMatch(/^Nothing was checked/);
    const since = Number(/Change set (\d+)/.exec(await compile('Mess', 'fresh self halt'))?.[1]);
    await compile('Mess', 'undone self halt');
    await text('undo-changes', {});
    const subjects = async (args: object) =>
      [...new Set((await text('check-code', args)).match(/^\S+>>\w+/gm))].sort();
    expect(await subjects({ package: 'Mess-*' })).toEqual(['Mess>>fresh', 'Mess>>old']);
    expect(await subjects({ changed: true, since: 0 })).toEqual(['Mess>>fresh']);
    expect(await subjects({ since: since - 1, package: 'Mess-*' })).toEqual(['Mess>>fresh', 'Mess>>old']);
    expect(await text('check-code', { changed: true, className: 'Point' })).toMatch(/^Nothing was checked/);
    await live.print('Mess rename: #Muddle');
    expect(await subjects({ changed: true, className: 'Muddle' })).toEqual(['Muddle>>fresh']);
    expect((await live.call('check-code', { since: 99_999 })).isError).toBe(true);
  });

  it('evaluate tells each caller once what the Transcript got between calls', async () => {
    const writeLater = async (code: string) => {
      await live.evaluate(
        `go := Semaphore new. done := Semaphore new. [ go wait. ${code}. done signal ] fork. 1`,
      );
      await live.image.request(
        'evaluate',
        { source: 'go signal. done wait', mode: 'do', maxCharacters: 1 },
        { who: 'another' },
      );
    };
    await live.evaluate('1');
    await writeLater("Transcript show: 'é😀'; cr; show: 'late'");
    expect((await live.evaluate("Transcript show: 'now'. 7")).text).toBe(
      '7\n(SmallInteger)\nTranscript, between calls:\né😀\nlate\nTranscript:\nnow',
    );
    expect((await live.evaluate('7')).text).toBe('7\n(SmallInteger)');
    await writeLater("Transcript show: (String new: 50000 withAll: $x); show: 'end'");
    const [, missing = '', kept = ''] =
      /without the first ([\d,]+) characters:\n(x+end)$/.exec((await live.evaluate('1 / 0')).text) ?? [];
    expect(Number(missing.replace(',', '')) + kept.length).toBe(50_003);
  });

  describe('find-method by example', () => {
    const find = (receiver: string, args: string[], result: string) =>
      text('find-method', { example: { receiver, arguments: args, result } });

    it('finds sends in any order, and those that answer the same elements', async () => {
      expect(await find("'abc'", [], '#abc')).toMatch(/^Found .*\n'abc' asSymbol\n/);
      expect(await find("'hello'", [], "'HELLO'")).toMatch(
        /^Found \d+ among .*\n'hello' asUppercase\n {2}String>>asUppercase \(/,
      );
      expect(await find('2', ['#(1 2 3 4)'], '#((1 2) (3 4))')).toContain('\n#(1 2 3 4) groupsOf: 2');
      expect(await find('#(1 2 3)', ['[ :each | each odd ]'], '{ 1. 3 } asOrderedCollection')).toMatch(
        / select: \[ :each \| each odd \] "in another class/,
      );
    }, 240_000);

    it("finds the user's own, and leaves the image and the disk alone", async () => {
      const file = path.join(path.dirname(live.copy.image), 'precious.txt');
      await writeFile(file, 'kept');
      await define('Trap', { classVariables: ['Sprung'] });
      await compile(
        'Trap',
        'answer Sprung := true. ^ 4711',
        `erase ${quote(file)} asFileReference delete. ^ 4711`,
        `make ${quote(`${file}.new`)} asFileReference ensureCreateFile. ^ 4711`,
        'loop [ true ] whileTrue',
        'hang Semaphore new wait. ^ 4711',
        'leave Smalltalk perform: #quitPrimitive. ^ 4711',
        'fail ^ 1 / 0',
      );
      expect(await find('Trap new', [], '4711')).toMatch(
        /^Found 1 among .* were given up\.\n\(Trap new\) answer\n/,
      );
      expect([
        existsSync(file),
        existsSync(`${file}.new`),
        await live.print('Trap classPool at: #Sprung'),
      ]).toEqual([true, false, 'nil']);
      expect(await find('3', ['4 +'], '7')).toMatch(/argument 1 could not be evaluated.*Syntax error/s);
    }, 240_000);
  });

  it('an index from disk equals one that was parsed, and a damaged one is rebuilt', async () => {
    const folder = path.join(live.copy.home, 'index');
    const read = async () => {
      const index = createCodeIndex(live.image, []);
      const base = (await index.image()) as CodeBase;
      index.dispose();
      return [...base.methods()].map((each) => JSON.stringify(each, FIELDS));
    };
    const fromDisk = await read();
    const [name = '', ...others] = await readdir(folder);
    expect(others).toEqual([]);
    await writeFile(path.join(folder, name), 'damaged');
    const parsed = await read();
    expect(parsed.length).toBe(fromDisk.length);
    expect(parsed.filter((each, index) => each !== fromDisk[index])).toEqual([]);
    expect((await stat(path.join(folder, name))).size).toBeGreaterThan(1_000_000);
  }, 240_000);
});
