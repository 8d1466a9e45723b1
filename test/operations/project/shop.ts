import { execFileSync } from 'node:child_process';
import { readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { linksOf } from '../../../src/operations';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { quote } from '../../support/live';
import { useImage } from '../../support/shared-image';

export const method = (owner: string, pattern: string, body: string, category = 'work') =>
  `\n{ #category : '${category}' }\n${owner} >> ${pattern} [\n\t${body}\n]\n`;
export const tonelClass = (name: string, inPackage: string, superclass = 'Object') =>
  `Class {\n\t#name : '${name}',\n\t#superclass : '${superclass}',\n\t#category : '${inPackage}',\n\t#package : '${inPackage}'\n}\n`;
export const till = (a: number | string, b: number | string = 2, inPackage = 'Shop') =>
  tonelClass('Till', inPackage) + method('Till', 'a', `^ ${a}`) + method('Till', 'b', `^ ${b}`);

export const TILL = 'src/Shop/Till.class.st';
export const TEST = 'src/ShopTests/TillTest.class.st';
export const SHOP = {
  'src/.properties': '{ #format : #tonel }',
  'src/Shop/package.st': "Package { #name : 'Shop' }\n",
  [TILL]: till(1),
  'src/ShopTests/package.st': "Package { #name : 'ShopTests' }\n",
  [TEST]:
    tonelClass('TillTest', 'ShopTests', 'TestCase') +
    method('TillTest', 'testA', 'self assert: Till new a equals: 1'),
};
export const who = { who: 'test' };

/** One image for the suite, and for each test a workspace with the files of `SHOP`, which the image lacks. */
export function useShop() {
  const live = useImage();
  const shop = {
    live,
    root: '',
    path: (file: string) => path.join(shop.root, file),
    write: (files: Record<string, string>) => writeFiles(shop.root, files),
    read: (file: string) => readFile(shop.path(file), 'utf8'),
    list: (folder: string) => readdir(shop.path(folder)),
    remove: (file: string) => rm(shop.path(file), { recursive: true }),
    text: async (tool: string, args = {}) => (await live.call(tool, args)).text,
    has: (name: string) => live.print(`Smalltalk globals includesKey: #${name}`),
    compile: (source: string, className = 'Till') =>
      shop.text('compile-methods', { methods: [{ className, source, protocol: 'work' }] }),
    /** As Pharo's own browser does: outside any request, so that no barrier comes first. */
    compileInPharo: (source: string) =>
      live.print(
        `[ PharoMcpCurrentJob value: nil during: [ Till compile: ${quote(source.replaceAll('\n', '\r'))} classified: 'work' ] ] forkAt: Processor activePriority + 1. 1`,
      ),
    link: () => linksOf(live).link(shop.path('src'), who, { packages: ['Shop', 'ShopTests'] }),
    git: (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
        cwd: shop.root,
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    commit(message: string) {
      shop.git('add', '-A');
      shop.git('commit', '-m', message);
    },
  };
  beforeEach(async () => {
    shop.root = await temporaryFolder();
    live.code.setFolders([shop.root]);
    await live.print(
      `(PharoMcpPlatform packages select: [ :each | each name beginsWith: 'Shop' caseSensitive: false ]) do: [ :each | each removeFromSystem ]`,
    );
    await shop.write(SHOP);
  });
  afterEach(() => live.code.setFolders([]));
  return shop;
}
