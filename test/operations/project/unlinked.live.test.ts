import { describe, expect, it } from 'vitest';
import { quote } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { method, SHOP, TEST, TILL, till, tonelClass, useShop } from './shop';

describe.skipIf(!livePharo)('a project that is imported and exported by hand', () => {
  const shop = useShop();
  const { live, write, read, text, has, compile, git } = shop;
  const importing = (args = {}) => text('import-package', args);
  const exporting = (args = {}) => text('export-package', args);

  it('says first that an answer rests on older code', async () => {
    await importing();
    await write({ [TILL]: till(0) });
    expect(await text('run-tests', { package: 'ShopTests' })).toMatch(
      /^Warning.*src\/Shop\/Till\.class\.st\n1 test: 1 passed/,
    );
    expect(await text('evaluate', { expression: 'Till new a' })).toMatch(/^Warning.*Till\.class\.st\n1\n/);
    expect(await text('project-status')).toMatch(/^src: not linked\.[^]*Newer in the files.*: Till>>a/);
    await importing();
    expect(await text('evaluate', { expression: 'Till new a' })).toMatch(/^0\n/);
  });

  it('brings along an extension-only package that the code needs, and no other', async () => {
    const extension = (selector: string, inPackage: string) =>
      `Extension { #name : 'String' }\n${method('String', selector, '^ 1', `*${inPackage}`)}`;
    await write({
      [TILL]: till("'x' inCoins"),
      'src/Shop-Pharo/String.extension.st': extension('inCoins', 'Shop-Pharo'),
      'src/Shop-GT/String.extension.st': extension('gtCoins', 'Shop-GT'),
    });
    const answer = await importing({ package: 'ShopTests' });
    expect([answer.includes('Shop-Pharo'), answer.includes('Shop-GT')]).toEqual([true, false]);
    expect(await text('run-tests', { package: 'ShopTests' })).toMatch(/^1 test: 1 passed/);
  });

  it('checks what it imports', async () => {
    await write({ [TILL]: till('cashh', 'self frobnicateAll') });
    expect(await importing()).toMatch(
      /^Imported[^]*Undeclared variable cashh[^]*Nothing implements frobnicateAll/,
    );
  });

  it.each([{}, { package: 'Shop2' }])(
    'renames the folder of a renamed package, asked with %j',
    async (args) => {
      await importing();
      await live.print("Till package renameTo: 'Shop2'");
      await compile('a\n\t^ 5');
      await exporting(args);
      expect(await importing()).toBe('The files have no changes to import.');
      expect([await shop.list('src'), await read('src/Shop2/Till.class.st')]).toEqual([
        ['.properties', 'Shop2', 'ShopTests'],
        till(5, 2, 'Shop2'),
      ]);
    },
  );

  it('follows a branch that lacks a package, and does not write it there', async () => {
    git('init', '-b', 'main');
    shop.commit('First');
    git('checkout', '-b', 'more');
    await write({
      [TILL]: till(1).replace("'Object'", "'Box'"),
      'src/Shop-Boxes/Box.class.st': tonelClass('Box', 'Shop-Boxes'),
    });
    shop.commit('Second');
    await importing();
    git('checkout', 'main');
    expect(await exporting()).toMatch(/^The image has no changes to export/);
    await importing();
    expect([git('status', '--porcelain'), await has('Box'), await live.print('Till superclass')]).toEqual([
      '',
      'false',
      'Object',
    ]);
    git('checkout', 'more');
    await importing();
    expect(await live.print('Till superclass')).toBe('Box');
  });

  it('keeps the instances of a moved class when the old package is imported first', async () => {
    await importing();
    await live.print('Smalltalk at: #TheTill put: Till new');
    await shop.remove(TILL);
    await write({ 'src/Shop2/Till.class.st': till(1, 2, 'Shop2') });
    await importing({ package: 'Shop' });
    await importing({ package: 'Shop2' });
    expect(await live.print('{ TheTill a. TheTill class == Till. Till package name asString }')).toBe(
      "#(1 true 'Shop2')",
    );
  });

  it('does not delete from a file what an undone import brought', async () => {
    await importing();
    const more = SHOP[TEST] + method('TillTest', 'testB', 'self assert: true');
    await write({ [TEST]: more });
    await importing();
    await text('undo-changes');
    await exporting();
    expect(await read(TEST)).toBe(more);
    expect(await importing()).toMatch(/^Imported ShopTests \(1 change\)/);
  });

  it('settles one conflict, and leaves new work in other files alone', async () => {
    await importing();
    await compile('a\n\t^ 10');
    await write({ [TILL]: till(11, 21), 'src/Shop/Safe.class.st': tonelClass('Safe', 'Shop') });
    await exporting({ definition: 'Till>>a' });
    expect([await read(TILL), await shop.list('src/Shop')]).toEqual([
      till(10, 21),
      ['Safe.class.st', 'Till.class.st', 'package.st'],
    ]);
    await importing({ definition: 'Till>>b' });
    expect([await live.print('Till new b'), await has('Safe')]).toEqual(['21', 'false']);
    expect(await importing({ definition: 'Till>>b' })).toContain('do not differ in Till>>b');
  });

  it('refreshes what is loaded though an optional package does not fit, and names that one', async () => {
    await importing();
    await write({ [TILL]: till(7), 'src/Shop-Z/View.class.st': tonelClass('View', 'Shop-Z', 'Nowhere') });
    expect(await importing()).toMatch(/^Imported Shop \(1 change\)[^]*View of Shop-Z needs Nowhere/);
  });

  it('exports to where a package came from', async () => {
    await write({ 'other/Shop/Till.class.st': till(9) });
    await importing({ path: 'other' });
    await compile('b\n\t^ 5');
    expect(await exporting({ package: 'Shop' })).toBe('Wrote other/Shop/Till.class.st.');
  });

  it("writes a pattern with a comment in it so that Pharo's own reader takes it", async () => {
    await importing();
    await compile('bake: "in minutes" time\n\t^ time');
    expect(await exporting()).toBe(`Wrote ${TILL}.`);
    expect(await importing({ force: true })).toBe('The files have no changes to import.');
    const source = `((TonelReader on: ${quote(shop.path('src'))} asFileReference fileName: 'Shop') snapshot definitions detect: [ :each | each isMethodDefinition and: [ each selector = #bake: ] ]) source`;
    expect(await live.print(source)).toContain('"in minutes"');
  });

  it('tells of packages that differ only in case', async () => {
    await importing();
    await write({ 'more/SHOP/Safe.class.st': tonelClass('Safe', 'SHOP') });
    expect(await importing({ package: 'SHOP' })).toContain('SHOP and Shop differ only in case');
    expect(await has('Safe')).toBe('false');
  });

  it('knows after a crash that a method was removed', async () => {
    await text('save-image');
    await importing();
    await text('remove-code', { className: 'Till', selector: 'b', force: true });
    process.kill(live.image.pid!, 'SIGKILL');
    await expect.poll(() => live.image.state.kind, { timeout: 20_000 }).toBe('lost');
    await importing();
    expect(await live.print('Till selectors')).toBe('#(#a)');
  });
});
