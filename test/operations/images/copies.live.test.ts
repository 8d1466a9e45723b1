import { mkdir, readdir, readFile, rename, symlink } from 'node:fs/promises';
import path from 'node:path';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { resolveVm } from '../../../src/image/discovery/vm';
import { downloadsFolder } from '../../../src/image/home';
import { archivesFor, DEFAULT_MIRROR } from '../../../src/image/install/archives';
import { buildCli, startCli } from '../../support/cli';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { freshCopy, launched } from '../../support/fresh-images';
import { isAlive } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { textOf } from '../../support/tools';
import { SHOP, TILL, till, useShop } from '../project/shop';
import { driver, leftovers } from './support';

describe.skipIf(!livePharo)('copies', () => {
  const shop = useShop();
  const { live } = shop;
  const { ok, images, value, compile, define } = driver({ call: (...args) => live.call(...args) });
  afterEach(async () => {
    for (const [name] of live.registry.images.copies.entries) await images('discard', name);
    expect(await leftovers(live.image.home)).toEqual([]);
  });

  test('let two agents edit one class, and merge with the conflict shown', async () => {
    await shop.link();
    await Promise.all([images('copy', 'ann'), images('copy', 'bob')]);
    await Promise.all(
      ['ann', 'bob'].map(async (name) => {
        await define('Till', { instanceVariables: [name] }, name);
        await compile('Till', `${name}\n\t^ ${name} ifNil: [ #${name} ]`, name);
        await compile('Till', `a\n\t^ #${name}`, name);
      }),
    );
    expect([await value('Till new a'), await value('Till new a', 'bob'), await shop.read(TILL)]).toEqual([
      '1',
      '#bob',
      till(1),
    ]);
    expect(await ok('list-changes', { image: 'bob' })).toContain('^ #bob');
    expect(await images('list')).toMatch(
      /ann: copy of main, Pharo .*, just now, \d+ MB, change sets to merge: \d+, \d+, \d+\n/,
    );

    expect(await images('merge', 'ann')).toMatch(/^Merged 3 code changes: class Till, Till>>ann, Till>>a\./);
    const { text, isError } = await live.call('images', { action: 'merge', name: 'bob' });
    expect(isError).toBe(true);
    expect(text).toMatch(
      /^Merged 2 code changes: class Till, Till>>bob\. 1 change set did not fit\.\nChange set \d+ was not merged\. Conflict: Till>>a was changed since\.\n~ Till>>a\n.*-\s+\^ #ann\n.*\+\s+\^ #bob\n/,
    );
    expect(await value('{ Till instVarNames. Till new ann. Till new bob. Till new a }')).toBe(
      '#(#(#ann #bob) #ann #bob #ann)',
    );
    expect(await shop.read(TILL)).toMatch(/'ann',\s+'bob'[^]*\^ #ann\n[^]*Till >> bob/);

    expect(await images('merge', 'ann')).toBe('Nothing was merged.');
    await images('merge', 'bob', { force: true });
    expect(await value('Till new a')).toBe('#bob');
    await ok('undo-changes', {});
    expect(await value('Till new a')).toBe('#ann');
  });

  test("write no file of the main image's project, whatever they are asked", async () => {
    await shop.link();
    await images('copy', 'spare');
    await compile('Till', 'a\n\t^ 9', 'spare');
    await ok('refactor', {
      kind: 'rename-class',
      className: 'Till',
      newName: 'Desk',
      apply: true,
      image: 'spare',
    });
    expect(
      (await live.call('export-package', { package: 'Shop', force: true, image: 'spare' })).text,
    ).toMatch(/^A copy writes no file of the main image's project/);
    await live.call('load-project', { image: 'spare' });
    await compile('TillTest', 'testB', 'spare');
    expect([await shop.list('src/Shop'), await shop.read(TILL)]).toEqual([
      ['Till.class.st', 'package.st'],
      till(1),
    ]);
    expect(await shop.read('src/ShopTests/TillTest.class.st')).toBe(SHOP['src/ShopTests/TillTest.class.st']);
    expect((await live.call('save-image', { image: 'spare' })).text).toMatch(/"image" is unknown/);
    expect(await images('discard', 'spare')).toMatch(
      /^Discarded the copy spare, with \d unmerged change sets\.$/,
    );
    expect((await live.evaluate('1', { image: 'spare' })).text).toBe(
      'There is no image named spare. It was discarded. Available: main.',
    );
  });

  test('run custom tools, unless the tool has an argument named image, and come back after a crash', async () => {
    await live.print(`
      McpServer default addTool: (McpTool new name: 'where'; description: 'The path'; handler: [ :args | Smalltalk imagePath ]).
      McpServer default addTool: (McpTool new name: 'frame'; description: 'Frames'; inputSchema: (McpSchema object: { #image -> McpSchema string } asDictionary); handler: [ :args | args at: 'image' ])`);
    await images('copy', 'spare');
    expect(await ok('where', { image: 'spare' })).toMatch(/Copy\.image$/);
    expect(await ok('where', { image: '' })).not.toMatch(/Copy\.image$/);
    expect(await ok('frame', { image: 'spare' })).toBe('spare');

    await define('Jar', {}, 'spare');
    expect((await live.evaluate('Smalltalk quitPrimitive', { image: 'spare' })).isError).toBe(true);
    expect(await value('Jar name', 'spare')).toBe('#Jar');
    expect(await ok('search-classes', { pattern: 'Jar', image: 'spare' })).toMatch(/^Jar /m);
    expect(await images('merge', 'spare')).toBe('Merged 2 code changes: package Shop, class Jar.');
  });

  test('can be fresh, and link a worktree', async () => {
    await shop.link();
    await live.print('onlyHere := 1');
    const other = await temporaryFolder();
    await writeFiles(other, { ...SHOP, [TILL]: till(8) });
    for (const folder of ['.', 'src', '..'])
      expect((await live.call('images', { action: 'fresh', folder })).text).toMatch(
        /belongs to the main image's project/,
      );
    expect((await live.call('images', { action: 'fresh', version: '14' })).text).toBe(
      'No stock image of Pharo 14 is at hand. Call images with action fresh and download: true.',
    );

    expect(await images('fresh', 'branch', { folder: other })).toMatch(
      /^Started branch \(.*\.image as last saved, since no stock image is downloaded\)\. .*\nIt has loaded and linked /,
    );
    expect((await live.evaluate('onlyHere + 1', { image: 'branch' })).isError).toBe(true);
    await compile('Till', 'b\n\t^ 9', 'branch');
    expect([await readFile(path.join(other, TILL), 'utf8'), await shop.read(TILL)]).toEqual([
      till(8, 9),
      till(1),
    ]);
    await writeFiles(other, { [TILL]: till(10, 9) });
    expect([await value('Till new a', 'branch'), await value('Till new a')]).toEqual(['10', '1']);
  });
});

test.skipIf(!livePharo || process.platform !== 'linux')(
  'a fresh image is the stock one, if one was downloaded',
  async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    const { ok, images, value, define } = driver(client);
    await define('Jar', {});
    await ok('save-image', {});
    const version = await value('SystemVersion current major');
    const downloaded = path.join(downloadsFolder(copy.home), `pharo-${version}`);
    const { system } = archivesFor('13', DEFAULT_MIRROR, process);
    const stock = await freshCopy();
    const { dir, name } = path.parse(stock.image);
    for (const ending of ['image', 'changes'])
      await rename(path.join(dir, `${name}.${ending}`), path.join(dir, `Pharo.${ending}`));
    await mkdir(downloaded, { recursive: true });
    await symlink(dir, path.join(downloaded, 'stock'));
    await symlink(path.dirname(await resolveVm(copy.vm)), path.join(downloaded, `vm-${system}`));
    expect(await images('fresh', 'clean')).toContain(`Started clean (stock Pharo ${version}).`);
    expect(await value('Smalltalk globals includesKey: #Jar', 'clean')).toBe('false');
  },
);

describe.skipIf(!livePharo)('the end of a copy', () => {
  beforeAll(buildCli);

  test('comes when it is idle, and its code then waits for the main image', async () => {
    const client = await launched(await freshCopy());
    const { ok, images, define, value } = driver(client);
    Object.assign(client.registry.images.limits, { idleMinutes: 0.05, copies: 1 });
    await images('copy', 'spare');
    await define('Jar', {}, 'spare');
    expect((await client.call('images', { action: 'copy' })).text).toMatch(/which is the limit/);
    expect(await value('(Delay forSeconds: 4) wait. 1', 'spare')).toBe('1');
    await expect.poll(() => leftovers(client.image.home)).toEqual([]);
    expect((await client.evaluate('1', { image: 'spare' })).text).toMatch(
      /idle minutes\. Its code changes wait in recover-changes/,
    );
    await ok('recover-changes', { action: 'apply' });
    expect(await value('Jar name')).toBe('#Jar');
  });

  test.skipIf(process.platform === 'win32').each(['SIGKILL', 'SIGTERM'] as const)(
    'leaves no VM and no file when the server gets %s',
    async (signal) => {
      const { home, vm, image } = await freshCopy();
      const cli = startCli(home, ['--vm', path.resolve(vm), '--image', image]);
      const client = await cli.connect();
      await client.call('images', { action: 'copy', name: 'spare' }, { timeout: 100_000 });
      const pid = parseInt(
        textOf(
          await client.call('evaluate', {
            expression: 'LibC uniqueInstance currentProcessId',
            image: 'spare',
          }),
        ),
      );
      expect(isAlive(pid)).toBe(true);
      cli.child.kill(signal);
      await cli.exited;
      await expect.poll(() => isAlive(pid)).toBe(false);
      await expect.poll(() => readdir(path.join(home, 'copies'))).toEqual([]);
    },
  );
});
