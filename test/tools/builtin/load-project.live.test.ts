import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { quote } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { commitAll, git, initClone, tonelBaseline, tonelMethod, tonelPackage } from '../../support/projects';
import { useImage } from '../../support/shared-image';

describe.skipIf(!livePharo)('load-project', () => {
  const live = useImage();
  let root: string;
  /** Each test has names of its own, since Metacello remembers a project. */
  let [count, app, lib] = [0, '', ''];
  const load = async (args = {}) => (await live.call('load-project', args)).text;
  const isRegistered = (folder: string) =>
    live.print(
      `IceRepository registry anySatisfy: [ :each | each location = ${quote(folder)} asFileReference ]`,
    );
  const library = (source: string, answer: number) => ({
    ...tonelBaseline(source, lib, `spec package: '${lib}'`),
    ...tonelPackage(source, lib, lib, { answer }),
  });
  const needing = (url: string) => ({
    ...tonelBaseline(
      'src',
      app,
      `spec baseline: '${lib}' with: [ spec repository: '${url}' ]. spec package: '${app}' with: [ spec requires: #( '${lib}' ) ]`,
    ),
    ...tonelPackage('src', app, app, {}, lib),
  });

  /** A clone that is on a branch of the user's, where the library answers 2. */
  async function cloneLibrary(folder: string): Promise<string> {
    await writeFiles(folder, { ...library('src', 1), '.project': "{ 'srcDirectory' : 'src' }" });
    initClone(folder);
    git(folder, 'switch', '--create', 'mine');
    await writeFiles(folder, library('src', 2));
    commitAll(folder);
    return folder;
  }

  beforeEach(async () => {
    vi.stubEnv('PHARO_MCP_OFFLINE', '1');
    [app, lib] = [`App${++count}`, `Lib${count}`];
    root = await temporaryFolder();
    live.code.setFolders([root]);
    return () => void vi.unstubAllEnvs();
  });

  it('says what is wrong with a request, and loads nothing', async () => {
    expect(await load()).toBe('The workspace has no Tonel or FileTree packages to load.');
    expect(await load({ repository: 'github://a/b' })).toMatch(/^Name the baseline/);
    expect(await load({ baseline: 'B', repository: 'github://a/b', link: true })).toMatch(/^Only a folder/);
    await writeFiles(root, needing('github://a/b'));
    expect(await load({ clones: { [lib]: 'nowhere' } })).toContain(`nowhere, the clone of ${lib}`);
    expect(await load({ clones: { [lib]: 'src' } })).toContain(`does not hold BaselineOf${lib}`);
  });

  it('lists several projects, as arguments that choose one', async () => {
    await writeFiles(root, { ...library('lib/src', 1), ...tonelPackage('app/src', app, app) });
    expect((await load()).split('\n').slice(1)).toEqual([
      '{"repository":"app/src","link":true} (1 package)',
      `{"baseline":"${lib}","repository":"lib/src","link":true} (2 packages)`,
    ]);
  });

  it('loads a project with no baseline in dependency order, and links it', async () => {
    await writeFiles(root, {
      ...tonelPackage('src', app, app, {}, lib),
      ...tonelPackage('src', lib, lib, { answer: 1 }),
    });
    expect(await load()).toMatch(/^Loaded 2 packages[^]*Linked with src/);
    await writeFiles(root, tonelPackage('src', lib, lib, { answer: 2 }));
    expect(await live.print(`${app} new answer`)).toBe('2');
  });

  it('links a named baseline only when asked, and until it is told to stop', async () => {
    const answerAfterEdit = async (answer: number) => {
      await writeFiles(root, library('src', answer));
      return live.print(`${lib} new answer`);
    };
    await writeFiles(root, library('src', 1));
    expect(await load({ baseline: lib })).not.toContain('Linked');
    expect(await answerAfterEdit(2)).toBe('1');
    expect(await load({ baseline: lib, link: true })).toContain('Linked with src');
    expect(await answerAfterEdit(3)).toBe('3');
    expect(await load({ link: false })).toMatch(/^Ended the link with src/);
    expect(await answerAfterEdit(4)).toBe('3');
  });

  it.each([
    ['a linked project', false, () => ({})],
    ['a linked baseline', true, () => ({})],
    ['a baseline that is not linked', true, () => ({ baseline: lib })],
  ])('deletes no file when the load of %s is undone', async (_name, hasBaseline, args) => {
    await writeFiles(root, hasBaseline ? library('src', 1) : tonelPackage('src', lib, lib, { answer: 1 }));
    initClone(root);
    await load(args());
    const [loading] = (await live.image.request('changeSets', { last: 1, changesEach: 0 }, { who: 'test' }))
      .value!;
    await live.call('compile-methods', { methods: [{ className: lib, source: 'answer\n\t^ 2' }] });
    await live.call('undo-changes');
    const { text } = await live.call('undo-changes', { id: loading!.id });
    expect(text.includes('the link with src has ended')).toBe(!('baseline' in args()));
    expect(await live.print(`Smalltalk globals includesKey: #${lib}`)).toBe('false');
    await live.call('export-package', { package: lib });
    expect(git(root, 'status', '--short')).toBe('');
    expect(await load()).toContain('Linked with src');
    expect(await live.print(`${lib} new answer`)).toBe('1');
  });

  it('loads the files of a gitlocal:// clone, and registers it', async () => {
    await cloneLibrary(root);
    await writeFiles(root, library('src', 3));
    expect(await load({ baseline: lib, repository: `gitlocal://${root}` })).toMatch(/^Loaded 2 packages/);
    expect(await live.print(`${lib} new answer`)).toBe('3');
    expect(await isRegistered(root)).toBe('true');
    expect(await live.print('IceRepository registry last modifiedPackages collect: #name')).toMatch(
      new RegExp(`^#\\(.${lib}.?\\)$`),
    );
  });

  it('takes a dependency from a gitlocal:// address', async () => {
    const clone = await cloneLibrary(await temporaryFolder());
    await writeFiles(root, needing(`gitlocal://${clone}`));
    expect(await load({ baseline: app })).toMatch(/^Loaded 4 packages/);
    expect([await live.print(`${app} new answer`), await isRegistered(clone)]).toEqual(['2', 'true']);
  });

  it.each(['the workspace', 'Iceberg', 'clones'])('takes a dependency from a clone in %s', async (place) => {
    const parent = place === 'the workspace' ? root : await temporaryFolder();
    await writeFiles(root, needing('github://someone/other-name:v1.0/src'));
    expect(await load({ baseline: app })).toContain('PHARO_MCP_OFFLINE=1');
    const clone = await cloneLibrary(path.join(parent, 'my fork é'));
    if (place === 'Iceberg')
      await live.print(
        `(IceRepositoryCreator new location: ${quote(clone)} asFileReference; createRepository) register`,
      );
    const text = await load({ baseline: app, clones: place === 'clones' ? { [lib]: clone } : {} });
    expect(text).toContain(`Used the clone ${path.join(clone, 'src')} for github://someone/other-name`);
    expect([await live.print(`${app} new answer`), await isRegistered(clone)]).toEqual(['2', 'true']);
    expect(git(clone, 'status', '--short', '--branch')).toBe('## mine');
  });

  it('loads a gitlab:// project from its archive', async () => {
    const clone = await cloneLibrary(await temporaryFolder());
    const server = createServer((request, response) => {
      if (request.url !== '/api/v4/projects/me%2Flib/repository/archive.zip?sha=main')
        return response.writeHead(404).end();
      const zip = execFileSync('git', ['archive', '--format=zip', '--prefix=lib-1/', 'main'], { cwd: clone });
      return response.setHeader('Content-Type', 'application/zip').end(zip);
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => server.close().closeAllConnections());
    const site = `gitlab://127.0.0.1:${(server.address() as AddressInfo).port}`;

    expect(await load({ baseline: 'Private', repository: `${site}:me/private` })).toContain(
      '404 for me/private',
    );
    await writeFiles(root, needing(`${site}:me/lib:main/src`));
    expect(await load({ baseline: app })).toMatch(/^Loaded 4 packages/);
    expect(await live.print(`${app} new answer`)).toBe('1');
  });

  it('loads over an import, which brought the package that only extends classes', async () => {
    await writeFiles(root, {
      ...tonelBaseline(
        'src',
        lib,
        `spec package: '${lib}'; package: '${app}' with: [ spec requires: '${lib}' ]`,
      ),
      ...tonelPackage('src', lib, lib, { answer: `3 twice${count}` }),
      [`src/${app}/package.st`]: `Package { #name : '${app}' }`,
      [`src/${app}/Integer.extension.st`]: `Extension { #name : 'Integer' }\n${tonelMethod('Integer', `twice${count}`, '^ self * 2', `*${app}`)}`,
    });
    await live.call('import-package', { package: lib });
    expect(await live.print(`${lib} new answer`)).toBe('6');
    expect(await load({ baseline: lib })).toMatch(/^Loaded/);
  });

  it.each([true, false])('loads FileTree and says that it cannot be linked (baseline: %s)', async (has) => {
    const fileTree = (name: string, superclass: string, selector: string, source: string) => ({
      'mc/.filetree':
        '{"packageExtension" : ".package", "propertyFileExtension" : ".json", "Metadata" : "false" }',
      [`mc/${name}.package/.filetree`]:
        '{ "noMethodMetaData" : true, "separateMethodMetaAndSource" : false, "useCypressPropertiesFile" : true }',
      [`mc/${name}.package/monticello.meta/package`]: `(name '${name}')`,
      [`mc/${name}.package/${name}.class/properties.json`]: JSON.stringify({
        name,
        super: superclass,
        category: name,
        type: 'normal',
      }),
      [`mc/${name}.package/${name}.class/README.md`]: '',
      [`mc/${name}.package/${name}.class/instance/${selector}.st`]: `work\n${source}`,
    });
    const spec = `baseline: spec <baseline> spec for: #common do: [ spec package: '${lib}'; package: '${app}' with: [ spec requires: '${lib}' ] ]`;
    await writeFiles(root, {
      ...fileTree(app, lib, 'more', 'more ^ self answer + 1'),
      ...fileTree(lib, 'Object', 'answer', 'answer ^ 4'),
      ...(has && fileTree(`BaselineOf${app}`, 'BaselineOf', 'baseline.', spec)),
    });
    expect(await load()).toMatch(/^Loaded[^]*cannot be linked, because its files are FileTree/);
    expect(await live.print(`${app} new more`)).toBe('5');
  });
});
