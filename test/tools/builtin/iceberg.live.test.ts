import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { icebergStanding } from '../../../src/operations';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { livePharo } from '../../support/pharo';
import { commitAll, git, initClone, tonelBaseline, tonelPackage } from '../../support/projects';
import { useImage } from '../../support/shared-image';

describe.skipIf(!livePharo)('Iceberg', () => {
  const live = useImage();
  let root: string;
  let [count, shop, till, safe] = [0, '', '', ''];
  const write = (files: Record<string, string>) => writeFiles(root, files);
  const writeTill = (answers: Record<string, number>) => write(tonelPackage('src', shop, till, answers));
  const tillFile = () => `src/${shop}/${till}.class.st`;
  const read = (file = tillFile()) => readFile(path.join(root, file), 'utf8');
  const load = async (args = {}) => (await live.call('load-project', args)).text;
  const iceberg = (code: string) => live.print(`| repo | repo := IceRepository registry last. ${code}`);
  const STATE = `(repo workingCopy isDetached ifTrue: [ 'detached' ] ifFalse: [ repo head description ]), ' ', (' ' join: (repo modifiedPackages collect: #name) sorted)`;
  /** The branch, then the dirty packages. */
  const state = async () => (await iceberg(STATE)).slice(1, -1).trim();
  const answers = () => live.print(`{ ${till} new a. ${till} new b }`);
  const compile = (source: string) => live.print(`${till} compile: '${source}' classified: 'work'`);

  /** Runs code as Pharo's own windows do, with no barrier just before it. */
  async function inPharo(code: string, meanwhile: () => Promise<unknown>): Promise<void> {
    const [go, done] = [path.join(root, '.git/go'), path.join(root, '.git/done')];
    await iceberg(
      `[ [ '${go}' asFileReference exists ] whileFalse: [ 20 milliSeconds wait ]. ${code}. '${done}' asFileReference ensureCreateFile ] fork. 0`,
    );
    await meanwhile();
    await write({ '.git/go': '' });
    await vi.waitFor(() => readFile(done), 30_000);
  }

  beforeEach(async () => {
    [shop, till, safe] = [`Shop${++count}`, `Till${count}`, `Safe${count}`];
    root = await temporaryFolder();
    await write({
      '.project': "{\n\t'srcDirectory' : 'src'\n}",
      'Read mé.md': 'Old\n',
      ...tonelBaseline('src', shop, `spec package: '${shop}'; package: '${safe}'`),
      ...tonelPackage('src', safe, safe, { a: 1 }),
    });
    await writeTill({ a: 1, b: 2 });
    initClone(root);
    git(root, 'switch', '--create', 'other');
    await writeTill({ a: 10, b: 2 });
    commitAll(root);
    git(root, 'switch', 'main');
    live.code.setFolders([root]);
  });

  describe('not linked', () => {
    beforeEach(async () => expect(await load({ baseline: shop })).toMatch(/^Loaded 3/));

    it('is at HEAD and clean after an export and a commit with git, and commits next', async () => {
      await compile('a ^ 5');
      expect(await state()).toBe(`main ${shop}`);
      await live.call('export-package');
      commitAll(root);
      expect(await state()).toBe('main');
      await compile('a ^ 6');
      await iceberg(`repo commitWithMessage: 'Six'`);
      expect(git(root, 'log', '--format=%s')).toBe('Six\nChange\nStart');
    });

    it('stays detached from a branch that the image lacks, until that is imported', async () => {
      git(root, 'switch', 'other');
      expect(await state()).toBe('detached');
      await live.call('import-package');
      expect(await state()).toBe('other');
    });
  });

  describe('linked', () => {
    beforeEach(async () => expect(await load()).toContain('Linked with src'));

    it('follows commits, checkouts and stashes, with the right packages dirty', async () => {
      expect(await state()).toBe('main');
      await write(tonelPackage('src', safe, safe, { a: 2 }));
      git(root, 'switch', 'other');
      expect([await state(), await answers()]).toEqual([`other ${safe}`, '#(10 2)']);
      git(root, 'stash');
      expect(await state()).toBe('other');
      await writeTill({ a: 11, b: 2 });
      commitAll(root);
      expect(await state()).toBe('other');
      git(root, 'reset', '--soft', 'HEAD~');
      expect(await state()).toBe(`other ${shop}`);
      expect(await icebergStanding(live, root, { who: 'test' })).toMatchObject({
        head: 'other',
        dirty: [shop],
      });
    });

    it('commits from its window after a commit with git, with no call in between', async () => {
      await inPharo(
        `${till} compile: 'b ^ 7' classified: 'work'. repo commitWithMessage: 'Seven'`,
        async () => {
          await writeTill({ a: 3, b: 2 });
          commitAll(root);
          await new Promise((resolve) => setTimeout(resolve, 4000));
        },
      );
      expect([await answers(), await state()]).toEqual(['#(3 7)', 'main']);
      expect([git(root, 'log', '-1', '--format=%s'), git(root, 'status', '--short')]).toEqual(['Seven', '']);
    });

    it('commits a package that only the files had, with no echo', async () => {
      await write(tonelPackage('src', `${shop}-New`, `New${count}`, { a: 1 }));
      await compile('a ^ 5');
      expect(await state()).toBe(`main ${shop} ${shop}-New`);
      await iceberg(`repo commitWithMessage: 'New'`);
      expect([await state(), git(root, 'status', '--short')]).toEqual(['main', '']);
    });

    it('keeps file edits that the image has not seen, over its commit', async () => {
      await compile('a ^ 5');
      const notes = `src/${shop}/notes.txt`;
      await inPharo(`repo commitWithMessage: 'Five'`, async () =>
        write({
          [tillFile()]: (await read()).replace('^ 2', '^ 20'),
          [notes]: 'Mine',
          [`src/${shop}/Broken.class.st`]: 'Class {',
        }),
      );
      expect(git(root, 'show', `HEAD:${tillFile()}`)).toMatch(/\^ 5[^]*\^ 2\n/);
      expect([await read(notes), await read(`src/${shop}/Broken.class.st`)]).toEqual(['Mine', 'Class {']);
      expect(await answers()).toBe('#(5 20)');
    });

    it.each([
      ['checkout', `repo checkoutBranch: 'other'`, 'other'],
      ['pull', `[ repo pull ] on: IceExperimentalFeature do: [ :each | each resume ]`, 'main'],
    ])('carries uncommitted edits across its %s', async (_name, code, branch) => {
      const origin = await temporaryFolder();
      git(origin, 'init', '--bare');
      git(root, 'remote', 'add', 'origin', pathToFileURL(origin).href);
      git(root, 'push', 'origin', 'other:main');
      git(root, 'branch', '--set-upstream-to', 'origin/main');
      await writeTill({ a: 1, b: 20 });
      await write({ 'Read mé.md': 'New\n', ...tonelPackage('src', shop, `Bag${count}`, { a: 4 }) });
      await iceberg(code);
      expect([await answers(), await live.print(`Bag${count} new a`)]).toEqual(['#(10 20)', '4']);
      expect([await state(), await read('Read mé.md')]).toEqual([`${branch} ${shop}`, 'New\n']);
      expect(git(root, 'diff', '--numstat', 'src')).toBe(`1\t1\t${tillFile()}`);
    });

    it('takes in its checkout with no echo', async () => {
      await iceberg(`repo checkoutBranch: 'other'`);
      expect([await answers(), await state()]).toEqual(['#(10 2)', 'other']);
      expect(git(root, 'status', '--short')).toBe('');
    });

    it('refuses its checkout over an edit of the same method, until the link ends', async () => {
      await writeTill({ a: 5, b: 2 });
      await expect(iceberg(`repo checkoutBranch: 'other'`)).rejects.toThrow(
        `overwrite uncommitted changes in ${tillFile()}`,
      );
      expect([await answers(), await state()]).toEqual(['#(5 2)', `main ${shop}`]);
      await load({ link: false });
      expect(await iceberg('repo workingCopy class')).toBe('IceWorkingCopy');
    });
  });

  it.each([
    ['LGitLibrary', 'cannot find libgit2'],
    ['IceRepository', 'has no Iceberg'],
  ])('links a project in an image without %s', async (name, note) => {
    await live.print(
      `Smalltalk at: #Hidden put: (Smalltalk globals associationAt: #${name}). Smalltalk globals removeKey: #${name}. 0`,
    );
    try {
      expect(await load()).toMatch(new RegExp(`Linked with src[^]*${note}`));
      git(root, 'switch', 'other');
      expect(await answers()).toBe('#(10 2)');
    } finally {
      await live.print('Smalltalk globals add: (Smalltalk at: #Hidden). 0');
    }
  });
});
