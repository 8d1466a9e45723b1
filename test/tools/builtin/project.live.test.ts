import { cp, mkdir, readdir, readFile, rm, symlink } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadFile, loadProject, newerFiles } from '../../../src/operations';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { quote } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

const method = (owner: string, code: string, body: string, category = 'work') =>
  `\n{ #category : #'${category}' }\n${owner} >> ${code} [\n\t${body}\n]\n`;
const tonelClass = (name: string, inPackage: string, superclass = 'Object', more = '') =>
  `Class {\n\t#name : #${name},\n\t#superclass : #${superclass},${more}\n\t#category : #'${inPackage}'\n}\n`;
const till = (a: number, b: number) =>
  `"\nI count €.\n"\n${tonelClass('Till', 'Shop-Money')}${method('Till', 'b', `^ ${b}`)}${method('Till', 'a', `^ ${a}`)}`;
const TILL = 'src/Shop/Till.class.st';

describe.skipIf(!livePharo)('packages and files', () => {
  const live = useImage();
  let root: string;
  const write = (files: Record<string, string | Buffer>) => writeFiles(root, files);
  const read = (file: string) => readFile(path.join(root, file), 'utf8');
  const importing = async (args = {}) => (await live.call('import-package', args)).text;
  const exporting = async (args = {}) => (await live.call('export-package', args)).text;
  const compile = (source: string, owner = 'Till', protocol = 'work') =>
    live.print(`${owner} compile: ${quote(source.replaceAll('\n', '\r'))} classified: '${protocol}'`);
  const has = (name: string) => live.print(`Smalltalk globals includesKey: #${name}`);

  async function importShop(text = till(1, 2)) {
    await write({ [TILL]: text, 'src/Shop/package.st': 'Package { #name : #Shop }' });
    expect(await importing()).toMatch(/^Imported Shop/);
  }

  beforeEach(async () => {
    root = await temporaryFolder();
    live.code.setFolders([root]);
    await live.print(
      `(PharoMcpPlatform packages select: [ :each | each name includesSubstring: 'Shop' ]) do: [ :each | each removeFromSystem ]`,
    );
  });

  it('names the packages of the files that the image lacks', async () => {
    const listing = async () => (await live.call('list-packages', { pattern: 'Shop' })).text;
    await write({ [TILL]: till(1, 2) });
    expect(await listing()).toMatch(/^Only in the workspace's files: Shop\b.*import-package/);
    await importShop();
    expect(await listing()).toMatch(/^Packages \(classes, methods\): 1\nShop /);
  });

  it('exports a new package into a new repository, and the next one beside it', async () => {
    await live.print(
      `((Object << #Till) package: 'Shop') install. ((Object << #Safe) package: 'Shop2') install`,
    );
    await compile('isTill ^ false', 'Object', '*Shop');
    expect(await exporting({ package: 'Shop' })).toBe(
      'Wrote .project, src/.properties, src/Shop/Object.extension.st, src/Shop/Till.class.st, src/Shop/package.st.',
    );
    expect(await exporting({ package: 'Shop2' })).toBe(
      'Wrote src/Shop2/Safe.class.st, src/Shop2/package.st.',
    );
    expect(await exporting()).toBe('The image has no changes to export.');
    await live.print('Object removeSelector: #isTill');
    expect(await exporting()).toBe('Deleted src/Shop/Object.extension.st.');
    await live.print(`(Smalltalk packageOrganizer packageNamed: 'Shop') removeFromSystem`);
    expect(await importing()).toMatch(/^Imported Shop \(1 change\)\. Change set/);
  });

  it.each([
    ['LF', (text: string) => text],
    ['a BOM and CRLF', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['CR', (text: string) => text.replaceAll('\n', '\r')],
  ])('changes only the bytes of what changed, in a file with %s', async (_name, saved) => {
    await importShop(saved(till(1, 2)));
    expect(await live.print('Till comment')).toBe("'I count €.'");
    expect(await exporting({ force: true })).toBe('The image has no changes to export.');
    await compile('a\n\t^ 5');
    expect(await exporting()).toBe(`Wrote ${TILL}.`);
    expect(await read(TILL)).toBe(saved(till(5, 2)));
    await compile('c\n\t^ 3');
    await live.print('Till removeSelector: #b; addInstVarNamed: #cash');
    await exporting();
    expect(await read(TILL)).toMatch(/#name : #Till[^]*'cash'[^]*Till >> a[^]*Till >> c/);
    expect(await read(TILL)).not.toContain('Till >> b');
    expect(await importing({ force: true })).toBe('The files have no changes to import.');
  });

  it('merges changes to different methods, and overwrites nothing that both sides changed', async () => {
    await importShop();
    await write({ [TILL]: till(1, 20) });
    await compile('a\n\t^ 10');
    expect(await newerFiles(live, ['Shop'])).toEqual([TILL]);
    expect(await exporting()).toMatch(/kept these changes of the files[^]*\+\s*\^ 20/);
    await importing();
    expect(await live.print('Till new a + Till new b')).toBe('30');
    expect(await newerFiles(live, ['Shop'])).toEqual([]);

    await write({ [TILL]: till(11, 21) });
    await compile('a\n\t^ 12');
    expect(await exporting()).toMatch(
      /^Nothing was exported[^]*both sides changed[^]*-\s*\^ 11\n\s*\+\s*\^ 12/,
    );
    expect(await importing()).toMatch(/^Nothing was imported/);
    expect([await read(TILL), await live.print('Till new a + Till new b')]).toEqual([till(11, 21), '32']);
    await importing({ force: true });
    expect(await live.print('Till new a @ Till new b')).toBe('(11@21)');
  });

  it('does not guess when the sides never agreed, nor delete a file that gained a method', async () => {
    await live.print(`((Object << #Till) package: 'Shop') install`);
    await compile('a\n\t^ 9');
    await write({ [TILL]: till(1, 2) });
    expect(await exporting()).toContain('not known which is newer');
    await importing({ force: true });
    await live.print('Till removeFromSystem');
    await write({ [TILL]: till(1, 2) + method('Till', 'c', '^ 3') });
    expect(await exporting()).toMatch(/^Nothing was exported[^]*Till>>c/);
  });

  it('imports in dependency order with what a package needs, traits too, and runs initialisers', async () => {
    await write({
      'src/Shop-A/Kiosk.class.st':
        tonelClass('Kiosk', 'Shop-A', 'Stall', "\n\t#traits : 'TOpen',") +
        method('Kiosk class', 'initialize', 'Log := Log , #(2)'),
      'src/Shop-Z/Stall.class.st':
        tonelClass('Stall', 'Shop-Z', 'Object', "\n\t#classVars : [ 'Log' ],") +
        method('Stall class', 'initialize', 'Log := #(1)'),
      'src/Shop-Z/TOpen.trait.st': `Trait { #name : #TOpen, #category : #'Shop-Z' }\n${method('TOpen', 'log', '^ Stall classPool at: #Log')}`,
      'src/Shop-Z/String.extension.st': `Extension { #name : #String }\n${method('String', 'shopped', '^ 1', '*shop-z')}`,
    });
    expect(await importing({ package: 'Shop-A' })).toMatch(/^Imported Shop-Z .*, Shop-A /);
    expect(await live.print('Kiosk new log')).toBe('#(1 2)');
    expect(await exporting({ force: true })).toBe('The image has no changes to export.');
  });

  it.each([
    [
      'a syntax error',
      tonelClass('Bad', 'Shop') + method('Bad', 'x', '^ (1 + '),
      /src\/Shop\/Bad\.class\.st:\d+:\d+: /,
    ],
    ['a missing superclass', tonelClass('Bad', 'Shop', 'Nowhere'), /Nowhere/],
    [
      'a class that Pharo refuses',
      tonelClass('Bad', 'Shop', 'Object', "\n\t#traits : 'Point',"),
      /cannot define Bad/,
    ],
    [
      'a failing initialiser',
      tonelClass('Bad', 'Shop') + method('Bad class', 'initialize', '1 / 0'),
      /ZeroDivide/,
    ],
    [
      'an initialiser that asks',
      tonelClass('Bad', 'Shop') + method('Bad class', 'initialize', "UIManager default confirm: 'Sure?'"),
      /Sure\?/,
    ],
  ])('imports nothing if there is %s', async (_name, text, reason) => {
    await importShop();
    await write({ [TILL]: till(7, 2), 'src/Shop/Bad.class.st': text });
    const answer = await importing();
    expect(answer).toMatch(reason);
    expect(answer).toMatch(/^Nothing was/);
    expect([await has('Bad'), await live.print('Till new a')]).toEqual(['false', '1']);
  });

  it('takes the files as newer if the image has the package as Monticello loaded it', async () => {
    await write({ [TILL]: till(1, 2), 'src/Shop/package.st': 'Package { #name : #Shop }' });
    await live.print(
      `(TonelReader on: ${quote(path.join(root, 'src'))} asFileReference fileName: 'Shop') version load`,
    );
    await write({ [TILL]: till(7, 2) });
    expect(await newerFiles(live, ['Shop'])).toEqual([TILL]);
    expect(await importing()).toMatch(/^Imported Shop \(1 change\)/);
  });

  it('follows a class that moved between packages or was renamed', async () => {
    await importShop();
    await live.print('Smalltalk at: #TheTill put: Till new');
    await rm(path.join(root, TILL));
    await write({ 'src/Shop2/Till.class.st': till(1, 2).replace('Shop-Money', 'Shop2') });
    await importing();
    expect(await live.print('{ TheTill a. TheTill class package name asString }')).toBe("#(1 'Shop2')");
    await live.call('refactor', { kind: 'rename-class', className: 'Till', newName: 'Safe', apply: true });
    expect(await exporting()).toBe('Wrote src/Shop2/Safe.class.st.\nDeleted src/Shop2/Till.class.st.');
    expect(await read('src/Shop2/Safe.class.st')).toMatch(/I count €[^]*Safe >> a[^]*Safe >> b/);
  });

  it('loads one file alone', async () => {
    await importShop();
    await write({
      [TILL]: till(7, 2),
      'src/Shop/Safe.class.st': tonelClass('Safe', 'Shop'),
      'notes.st': '1 + 1',
    });
    await loadFile(live, path.join(root, TILL), { who: 'test' });
    expect([await has('Safe'), await live.print('Till new a')]).toEqual(['false', '7']);
    expect(await newerFiles(live, ['Shop'])).toEqual(['src/Shop/Safe.class.st']);
    expect(await loadFile(live, path.join(root, 'notes.st'), { who: 'test' })).toBeUndefined();
  });

  it('stays inside the workspace, through links too', async () => {
    const outside = await temporaryFolder();
    await live.print(`((Object << #Till) package: 'Shop') install`);
    await symlink(outside, path.join(root, 'src'), 'junction');
    for (const folder of [outside, `../${path.basename(outside)}`, 'src', undefined]) {
      expect(await exporting({ package: 'Shop', path: folder })).toContain('outside the workspace');
    }
    expect([await readdir(outside), await readdir(root)]).toEqual([[], ['src']]);
    expect(
      (await live.call('load-project', { baseline: 'Shop', repository: `tonel://${outside}` })).text,
    ).toContain('outside the workspace');

    await rm(path.join(root, 'src'));
    await writeFiles(outside, { 'Till.class.st': till(1, 2) });
    await mkdir(path.join(root, 'src/Shop'), { recursive: true });
    await symlink(path.join(outside, 'Till.class.st'), path.join(root, TILL));
    expect(await importing({ package: 'Shop' })).toContain('outside the workspace');
  });

  it('loads a local baseline with progress, and overwrites changes only by force', async () => {
    await cp(path.resolve(import.meta.dirname, '../../../examples'), root, { recursive: true });
    const progress = vi.fn();
    const outcome = await loadProject(live, { baseline: 'Life' }, { who: 'test', progress });
    expect(outcome).toMatchObject({ value: expect.arrayContaining(['Life', 'Life-Tests']) as string[] });
    expect(progress).toHaveBeenCalled();
    expect(await exporting({ force: true })).toBe('The image has no changes to export.');

    await compile('mine ^ 1', 'LifeRule');
    expect((await live.call('load-project', { baseline: 'Life' })).text).toContain(
      'would overwrite changes made in the image to Life',
    );
    expect((await live.call('load-project', { baseline: 'Life', force: true })).text).toMatch(/^Loaded/);
    expect(await live.print('LifeRule includesSelector: #mine')).toBe('false');
  });

  it('asks a loopback server when offline, and no other kind of repository, even for a dependency', async () => {
    vi.stubEnv('PHARO_MCP_OFFLINE', '1');
    const connected = vi.fn();
    const server = createServer((_request, response) =>
      response.setHeader('Content-Type', 'text/html').end('<html></html>'),
    ).on('connection', connected);
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => {
      vi.unstubAllEnvs();
      server.close().closeAllConnections();
    });
    const address = `127.0.0.1:${(server.address() as AddressInfo).port}/mc`;
    const body = `<baseline> spec for: #common do: [ spec baseline: 'Far' with: [ spec repository: 'ftp://${address}' ] ]`;
    await write({
      'src/BaselineOfShop/BaselineOfShop.class.st':
        tonelClass('BaselineOfShop', 'BaselineOfShop', 'BaselineOf') +
        method('BaselineOfShop', 'baseline: spec', body),
      'src/BaselineOfShop/package.st': 'Package { #name : #BaselineOfShop }',
      'src/.properties': '{ #format : #tonel }',
    });
    for (const args of [{ baseline: 'Far', repository: `ftp://${address}` }, { baseline: 'Shop' }]) {
      expect((await live.call('load-project', args)).text).toContain(
        `needs ftp://${address}, and PHARO_MCP_OFFLINE=1`,
      );
    }
    expect(connected).not.toHaveBeenCalled();
    const { text } = await live.call('load-project', { baseline: 'Near', repository: `http://${address}` });
    expect(text).toMatch(/^Nothing was loaded[^]*BaselineOfNear/);
    expect(connected).toHaveBeenCalled();
  });
});
