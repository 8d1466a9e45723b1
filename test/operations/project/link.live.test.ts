import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { linksOf } from '../../../src/operations';
import { createClient } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { method, TEST, TILL, till, tonelClass, useShop, who } from './shop';

describe.skipIf(!livePharo)('a linked project', () => {
  const shop = useShop();
  const { live, write, read, text, has, compile, git } = shop;
  const runTests = () => live.call('run-tests', { package: 'ShopTests' });
  const lastSet = async () =>
    (await live.image.request('changeSets', { last: 1, changesEach: 0 }, who)).value?.[0]?.id ?? 0;

  /** The image's edit is held back by an editor's unsaved text, which is then saved. */
  async function changeBoth(inImage: () => Promise<unknown>, inFiles: () => Promise<unknown>) {
    linksOf(live).setUnsavedFiles([shop.path(TILL)]);
    await inImage();
    await inFiles();
    linksOf(live).setUnsavedFiles([]);
  }

  it('runs the code of the files, even if it was written an instant ago', async () => {
    await shop.link();
    expect((await runTests()).text).toMatch(/^1 test: 1 passed/);
    for (let value = 2; value < 22; value++) {
      writeFileSync(shop.path(TILL), till(value));
      expect(await live.print('Till new a')).toBe(`${value}`);
    }
    await write({ [TILL]: till(0) });
    expect((await runTests()).text).toMatch(
      /1 failed[^]*Took in from the files \(change set \d+\): Till>>a\.$/,
    );
  });

  it('records each of several loads of one method', async () => {
    await shop.link();
    for (const value of [2, 3, 4]) {
      await write({ [TILL]: till(value) });
      expect(await text('evaluate', { expression: 'Till new a' })).toContain('from the files (change set');
    }
    await text('undo-changes');
    expect(await read(TILL)).toBe(till(3));
  });

  it("writes only what a tool or Pharo's browser changed, and undoes both sides", async () => {
    const crlf = (text: string) => text.replaceAll('\n', '\r\n');
    await write({ [TILL]: crlf(till(1)) });
    await shop.link();
    expect(await compile('a\n\t^ 5')).toContain(`Wrote ${TILL}.`);
    expect(await read(TILL)).toBe(crlf(till(5)));
    await text('undo-changes');
    expect(await read(TILL)).toBe(crlf(till(1)));
    await shop.compileInPharo('b\n\t^ 7');
    await expect.poll(() => read(TILL), { timeout: 20_000 }).toBe(crlf(till(1, 7)));
    await write({ [TILL]: till(3, 7) });
    await live.print('1');
    await text('undo-changes');
    expect([await read(TILL), await live.print('Till new a')]).toEqual([till(1, 7), '1']);
  });

  it('renames a selector that a newer file sends', async () => {
    await write({ [TILL]: till(1) + method('Till', 'cashInHand', '^ 1') });
    await shop.link();
    await write({
      'src/Shop-New/Safe.class.st':
        tonelClass('Safe', 'Shop-New') + method('Safe', 'cash', '^ Till new cashInHand'),
    });
    await text('refactor', {
      kind: 'rename-method',
      className: 'Till',
      selector: 'cashInHand',
      newName: 'takings',
      apply: true,
    });
    expect(await read('src/Shop-New/Safe.class.st')).toContain('^ Till new takings');
    expect(await live.print('Safe new cash')).toBe('1');
  });

  it('moves a class with its instances, either way, and lets packages come, go and be renamed', async () => {
    await shop.link();
    await live.print('Smalltalk at: #TheTill put: Till new');
    await shop.remove('src/Shop');
    await write({ 'src/Shop-Core/Till.class.st': till(1, 2, 'Shop-Core') });
    expect(
      await live.print(
        "{ TheTill a. TheTill class package name asString. Smalltalk packageOrganizer hasPackage: 'Shop' }",
      ),
    ).toBe("#(1 'Shop-Core' false)");
    await live.print("Till package renameTo: 'Shop-Kernel'");
    expect(await shop.list('src')).toEqual(['.properties', 'Shop-Kernel', 'ShopTests']);
    expect(await read('src/Shop-Kernel/Till.class.st')).toBe(till(1, 2, 'Shop-Kernel'));
    await text('define-class', { name: 'Safe', superclass: 'Object', package: 'Shop-Extras' });
    await text('define-class', { name: 'Doodle', superclass: 'Object', package: 'Shopping' });
    expect(await read('src/Shop-Extras/Safe.class.st')).toBe(tonelClass('Safe', 'Shop-Extras'));
    await text('remove-code', { package: 'Shop-Extras' });
    expect(await shop.list('src')).toEqual(['.properties', 'Shop-Kernel', 'ShopTests']);
    await text('undo-changes');
    expect(await shop.list('src/Shop-Extras')).toEqual(['Safe.class.st', 'package.st']);
    await text('refactor', { kind: 'rename-class', className: 'Till', newName: 'Drawer', apply: true });
    expect(await shop.list('src/Shop-Kernel')).toEqual(['Drawer.class.st', 'package.st']);
    expect(await text('project-status')).toMatch(/^src: linked, and the same as the image/);
  });

  it('follows each git command as one change set, and writes nothing into the branch', async () => {
    git('init', '-b', 'main');
    shop.commit('First');
    await shop.link();
    git('checkout', '-b', 'more');
    await write({
      [TILL]: till(8).replace("'Object'", "'Box'"),
      'src/Shop-Boxes/Box.class.st': tonelClass('Box', 'Shop-Boxes'),
    });
    shop.commit('Second');
    const state = () =>
      live.print('{ Till new a. Till superclass name. Smalltalk globals includesKey: #Box }');
    expect(await state()).toBe('#(8 #Box true)');
    const before = await lastSet();
    git('checkout', 'main');
    expect([await state(), git('status', '--porcelain')]).toEqual(['#(1 #Object false)', '']);
    git('merge', 'more');
    expect([await state(), await lastSet()]).toEqual(['#(8 #Box true)', before + 2]);
    await compile('a\n\t^ 9');
    expect(git('diff', '--numstat')).toBe(`1\t1\t${TILL}\n`);
    git('stash');
    expect(await state()).toBe('#(8 #Box true)');
    git('reset', '--hard', 'HEAD~');
    expect([await state(), git('status', '--porcelain')]).toEqual(['#(1 #Object false)', '']);
  });

  it('follows a rebase of several commits as one change set', async () => {
    git('init', '-b', 'main');
    shop.commit('First');
    git('branch', 'mine');
    await write({ 'src/Shop/Box.class.st': tonelClass('Box', 'Shop') + method('Box', 'a', '^ 5') });
    shop.commit('Box');
    git('checkout', 'mine');
    for (const value of [2, 3]) {
      await write({ [TILL]: till(value) });
      shop.commit(`Answer ${value}`);
    }
    await shop.link();
    const before = await lastSet();
    git('rebase', 'main');
    expect(await live.print('Till new a @ Box new a')).toBe('(3@5)');
    expect([await lastSet(), git('status', '--porcelain')]).toEqual([before + 1, '']);
  });

  it('waits for a checkout to finish, and says so if git stays locked', async () => {
    git('init');
    await shop.link();
    await write({ '.git/index.lock': '', [TILL]: till(5) });
    const asked = live.print('Till new a @ Till new b');
    await sleep(200);
    await write({ [TILL]: till(5, 6) });
    await shop.remove('.git/index.lock');
    expect(await asked).toBe('(5@6)');
    await write({ '.git/index.lock': '', [TILL]: till(1) });
    expect(await runTests()).toMatchObject({
      isError: true,
      text: expect.stringMatching(/^Warning.*git command is under way/) as string,
    });
    await shop.remove('.git/index.lock');
    expect((await runTests()).text).toMatch(/^1 test: 1 passed/);
  });

  it('checks the code that arrives', async () => {
    await shop.link();
    await write({ [TILL]: till('cashh', 'self frobnicateAll') });
    expect(await text('evaluate', { expression: '1' })).toMatch(
      /Undeclared variable cashh in Till>>a \(src\/Shop\/Till\.class\.st:9\)[^]*Nothing implements frobnicateAll, sent by Till>>b/,
    );
  });

  it.each([
    ['a syntax error', tonelClass('Bad', 'Shop') + method('Bad', 'x', '^ (1 + '), /:\d+:\d+: /],
    [
      'conflict markers in a comment',
      `"\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> x\n"\n${tonelClass('Bad', 'Shop')}`,
      /:2:1: .*conflict markers/,
    ],
    ['a missing superclass', tonelClass('Bad', 'Shop', 'Nowhere'), /:1:1: .*Nowhere/],
    [
      "another class's method",
      tonelClass('Bad', 'Shop') + method('Worse', 'x', '^ 1'),
      /:8:1: Worse>>x names another class than Bad, which this file defines\./,
    ],
    [
      'a failing initialiser',
      tonelClass('Bad', 'Shop') + method('Bad class', 'initialize', '1 / 0'),
      /:8:1: ZeroDivide/,
    ],
  ])('says first that a file has %s, and loads the rest', async (_name, source, reason) => {
    await shop.link();
    await write({ 'src/Shop/Bad.class.st': source, [TILL]: till(1, 9) });
    for (const answer of [await runTests(), await runTests()]) {
      expect(answer.isError).toBe(true);
      expect(answer.text).toMatch(
        new RegExp(`^Warning.*\nsrc/Shop/Bad.class.st${reason.source}[^]*1 passed`),
      );
    }
    expect([await has('Bad'), await live.print('Till new b')]).toEqual(['false', '9']);
    await write({ 'src/Shop/Bad.class.st': tonelClass('Bad', 'Shop') });
    expect([(await runTests()).isError, await has('Bad')]).toEqual([false, 'true']);
  });

  it('takes no broken file for a removal, and writes to it once it is mended', async () => {
    await shop.link();
    await write({ [TILL]: 'Class {' });
    expect(await compile('b\n\t^ 4')).toMatch(/^Warning/);
    expect([await read(TILL), await live.print('Till new a')]).toEqual(['Class {', '1']);
    await write({ [TILL]: till(3) });
    expect([await live.print('Till new a'), await read(TILL)]).toEqual(['3', till(3, 4)]);
  });

  it('keeps a class that the files lack while the image has a subclass of it', async () => {
    await shop.link();
    await text('define-class', { name: 'MyTill', superclass: 'Till', package: 'Shopping' });
    await shop.remove(TILL);
    expect(await text('evaluate', { expression: 'MyTill new a' })).toMatch(
      /^Warning[^]*its subclass MyTill[^]*\n1\n/,
    );
    await text('remove-code', { className: 'MyTill' });
    expect(await has('Till')).toBe('false');
  });

  it('writes under no unsaved text, and settles conflicts one at a time, losing no text', async () => {
    await shop.link();
    await changeBoth(
      async () => {
        await compile('a\n\t^ 10');
        expect(await compile('b\n\t^ 20')).toContain('an editor has unsaved text');
        expect(await read(TILL)).toBe(till(1));
      },
      () => write({ [TILL]: till(11, 21) + method('Till', 'c', '^ 3') }),
    );
    expect(await text('evaluate', { expression: 'Till new a + Till new c' })).toMatch(
      /^Warning.*Till>>a, Till>>b[^]*13/,
    );
    expect(await text('project-status')).toMatch(
      /2 conflicts[^]*Till>>a at src\/Shop\/Till\.class\.st:8\n.*\n\s*-\s*\^ 10\n\s*\+\s*\^ 11/,
    );
    const [, kept = ''] =
      /is kept in (.*)\./.exec(await text('export-package', { definition: 'Till >> #a' })) ?? [];
    expect(await readFile(kept, 'utf8')).toContain('^ 11');
    expect(linksOf(live).current[0]?.conflicts.map(({ key }) => key)).toEqual(['Till>>b']);
    await text('import-package', { definition: 'Till>>b' });
    expect([await live.print('Till new a @ Till new b'), await read(TILL)]).toEqual([
      '(10@21)',
      till(10, 21) + method('Till', 'c', '^ 3'),
    ]);
    expect(await text('list-changes')).toContain('^ 20');
  });

  it.each(['the files', 'the image'])(
    'merges a package that was renamed in %s with what the other side did to its methods',
    async (mover) => {
      const edited = (inPackage: string) =>
        tonelClass('Till', inPackage) + method('Till', 'a', '^ 10') + method('Till', 'c', '^ 3');
      await shop.link();
      if (mover === 'the files') {
        await changeBoth(
          async () => {
            await compile('a\n\t^ 10');
            await compile('c\n\t^ 3');
            await live.print('Till removeSelector: #b');
          },
          async () => {
            await shop.remove('src/Shop');
            await write({
              'src/Shop-Core/package.st': "Package { #name : 'Shop-Core' }\n",
              'src/Shop-Core/Till.class.st': till(1, 2, 'Shop-Core'),
            });
          },
        );
      } else {
        await changeBoth(
          () => live.print("Till package renameTo: 'Shop-Core'"),
          () => write({ [TILL]: edited('Shop') }),
        );
      }
      expect(await text('evaluate', { expression: 'Till new a + Till new c' })).toMatch(/^13\n/);
      expect(await read('src/Shop-Core/Till.class.st')).toBe(edited('Shop-Core'));
      expect(await shop.list('src')).toEqual(['.properties', 'Shop-Core', 'ShopTests']);
      expect(
        await live.print(
          "{ Till selectors size. Till package name asString. Smalltalk packageOrganizer hasPackage: 'Shop' }",
        ),
      ).toBe("#(2 'Shop-Core' false)");
      expect(await text('project-status')).toMatch(/^src: linked, and the same as the image/);
    },
  );

  it('holds a deleted class that the image has added to, and settles it whole', async () => {
    await shop.link();
    await changeBoth(
      () => compile('c\n\t^ 3'),
      () => shop.remove(TILL),
    );
    expect(await live.print('Till new a + Till new c')).toBe('4');
    await text('export-package', { definition: 'Till>>c' });
    expect(await read(TILL)).toBe(till(1) + method('Till', 'c', '^ 3'));
  });

  it.each([
    ['Till', 'work', 'before news of it comes'],
    ['Till class', '*ShopTests', 'before news of it comes'],
    ['Till', 'work', 'just before the load'],
  ])('holds a deleted class when %s gets a method in %s %s', async (side, protocol, when) => {
    await shop.link();
    const person = createClient(live.copy);
    onTestFinished(() => person.image.dispose());
    await person.image.launch(live.copy);
    for (const project of linksOf(live).known) vi.spyOn(project, 'noteChange').mockReturnValue();
    const addUnseen = () => person.print(`${side} compile: 'c ^ 3' classified: '${protocol}'`);
    const around = live.image.aroundRequest!;
    onTestFinished(() => void (live.image.aroundRequest = around));
    if (when === 'just before the load') {
      live.image.aroundRequest = async (name, ...rest) => {
        if (name === 'importPackages') {
          live.image.aroundRequest = around;
          await addUnseen();
        }
        return around(name, ...rest);
      };
    } else await addUnseen();
    await shop.remove(TILL);
    expect(await text('evaluate', { expression: `${side} includesSelector: #c` })).toMatch(
      RegExp(`^Warning: the files and the image both changed ${side}>>c,.*\ntrue\n`),
    );
  });

  it('loads nothing for a tool that only reads, which says that a file is ahead', async () => {
    await shop.link();
    await write({ [TILL]: till(7) });
    expect(await text('method-source', { className: 'Till', selector: 'a' })).toMatch(
      /^Note: the image has older code than src\/Shop\/Till[^]*\^ 1/,
    );
    expect(await text('project-status')).toMatch(/Newer in the files.*: Till>>a/);
  });

  it('leaves out the packages that were not loaded, and cannot link FileTree', async () => {
    await write({
      'src/Shop-GT/View.class.st': tonelClass('View', 'Shop-GT', 'Nowhere'),
      'old/Shop.package/Till.class/README.md': '',
    });
    expect(await shop.link()).toMatchObject({
      packages: ['Shop', 'ShopTests'],
      leftOut: ['Shop-GT'],
      problems: [],
    });
    await expect(linksOf(live).link('old', who)).rejects.toThrow('FileTree format, which cannot be linked');
  });

  it.each(['import-package', 'export-package'])(
    'keeps a package left out when %s settles a conflict',
    async (tool) => {
      await write({ 'src/Shop-GT/View.class.st': tonelClass('View', 'Shop-GT') });
      await shop.link();
      await changeBoth(
        () => compile('a\n\t^ 10'),
        () => write({ [TILL]: till(11) }),
      );
      expect((await live.call(tool, { definition: 'Till>>a' })).isError).toBe(false);
      expect(linksOf(live).current).toMatchObject([{ leftOut: ['Shop-GT'], filesAhead: [], conflicts: [] }]);
      expect(await has('View')).toBe('false');
      await text('import-package', { package: 'Shop-GT' });
      await write({
        'src/Shop-GT/View.class.st': tonelClass('View', 'Shop-GT') + method('View', 'a', '^ 1'),
      });
      expect(await live.print('View new a')).toBe('1');
    },
  );

  it("writes Pharo's own edit, though a look at the status saw it first", async () => {
    await shop.link();
    await shop.compileInPharo('b\n\t^ 7');
    await linksOf(live).status(who);
    await expect.poll(() => read(TILL), { timeout: 20_000 }).toBe(till(1, 7));
  });

  it('restarts a frame on the code of the files', async () => {
    await write({ [TILL]: till(0) });
    await shop.link();
    await text('debug', { action: 'start', expression: 'Till new a = 1 ifFalse: [ self halt ]. #fixed' });
    await write({ [TILL]: till(1) });
    await text('debug', { action: 'restart' });
    expect(await text('debug', { action: 'continue' })).toContain('#fixed');
  });

  it('is shared by two clients of one image', async () => {
    await shop.link();
    const other = createClient(live.copy, {}, [shop.root]);
    onTestFinished(() => other.image.dispose());
    await other.image.launch(live.copy);
    for (let value = 2; value < 6; value++) {
      await write({ [TILL]: till(value, value === 2 ? 2 : value + 99) });
      expect(await Promise.all([other.print('Till new a'), live.print('Till new a')])).toEqual([
        `${value}`,
        `${value}`,
      ]);
      await other.call('compile-methods', {
        methods: [{ className: 'Till', source: `b\n\t^ ${value + 100}` }],
      });
      expect(await read(TILL)).toBe(till(value, value + 100));
    }
    await write({ [TILL]: till(1) });
    expect([await live.print('Till new b'), await other.print('Till new b'), await read(TILL)]).toEqual([
      '2',
      '2',
      till(1),
    ]);
    linksOf(live).setUnsavedFiles([shop.path(TILL)]);
    onTestFinished(() => linksOf(live).setUnsavedFiles([]));
    await live.call('project-status');
    await other.call('compile-methods', { methods: [{ className: 'Till', source: 'b ^ 0' }] });
    expect(await read(TILL)).toBe(till(1));
  });

  it('survives a crash, and an image that starts from an older save', async () => {
    await shop.link();
    await text('save-image');
    await compile('a\n\t^ 5');
    await text('remove-code', { className: 'Till', selector: 'b', force: true });
    process.kill(live.image.pid!, 'SIGKILL');
    await expect.poll(() => live.image.state.kind, { timeout: 20_000 }).toBe('lost');
    const files = tonelClass('Till', 'Shop') + method('Till', 'a', '^ 6');
    await write({ [TILL]: files });
    const state = () => live.print('{ Till new a. Till includesSelector: #b }');
    expect([await state(), await read(TILL)]).toEqual(['#(6 false)', files]);
    await live.image.restart({ takes: () => false });
    expect([await state(), await read(TILL)]).toEqual(['#(6 false)', files]);
    expect(await read(TEST)).toContain('testA');
  });
});
