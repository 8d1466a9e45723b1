import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { livePharo } from '../../support/pharo';
import { git, initClone, tonelBaseline, tonelPackage } from '../../support/projects';
import { useImage } from '../../support/shared-image';

describe.skipIf(!livePharo)('opening a project', () => {
  const live = useImage();
  let root: string;
  let [count, app, lib] = [0, '', ''];
  const load = async (args = {}) => (await live.call('load-project', args)).text;
  const answer = () => live.print(`${app} new answer`);
  const writeAnswer = (value: number) => writeFiles(root, tonelPackage('src', lib, lib, { answer: value }));
  const writeBaseline = () =>
    writeFiles(root, {
      ...tonelBaseline(
        'src',
        app,
        `spec package: '${lib}'; package: '${app}' with: [ spec requires: '${lib}' ]; package: '${app}-Extra'; group: 'default' with: '${lib}'; group: 'app' with: '${app}'`,
      ),
      ...tonelPackage('src', `${app}-Extra`, `${app}Extra`),
    });

  beforeEach(async () => {
    [app, lib] = [`App${++count}`, `Lib${count}`];
    root = await temporaryFolder();
    live.code.setFolders([root]);
    await writeFiles(root, tonelPackage('src', app, app, {}, lib));
    await writeAnswer(1);
  });

  it('loads one with no baseline in dependency order, and links it', async () => {
    initClone(root);
    expect(await load()).toMatch(new RegExp(`^Loaded 2 packages.*\n${app}, ${lib}\nLinked with src`));
    await writeAnswer(2);
    expect(await answer()).toBe('2');
    expect(await load()).toMatch(/^The project was loaded already.\nLinked/);
    await live.print(`${lib} compile: 'answer ^ 3' classified: 'work'`);
    expect(await readFile(path.join(root, `src/${lib}/${lib}.class.st`), 'utf8')).toContain('^ 3');
    await live.print(`IceRepository registry last commitWithMessage: 'With no .project file'`);
    expect(await readFile(path.join(root, '.project'), 'utf8')).toContain("'src'");
  });

  it('links a named one only when asked, and ends that', async () => {
    await writeBaseline();
    expect(await load({ baseline: app, groups: ['app'] })).not.toContain('Linked');
    await writeAnswer(2);
    expect(await answer()).toBe('1');
    expect(await load({ baseline: app, groups: ['app'], link: true })).toContain('Linked with src');
    expect(await answer()).toBe('2');
    await writeAnswer(3);
    expect(await load({ baseline: app, groups: ['app'] })).toContain('Linked with src');
    expect(await load({ baseline: app, link: false })).toMatch(/^Ended the link with src/);
    await writeAnswer(4);
    expect(await answer()).toBe('3');
  });

  it('links one that Iceberg loaded, and keeps the work in the image', async () => {
    await writeBaseline();
    await writeFiles(root, { '.project': "{ 'srcDirectory' : 'src' }" });
    initClone(root);
    await live.print(`Metacello new baseline: '${app}'; repository: 'gitlocal://${root}/src'; load: 'app'`);
    await live.print(`${lib} compile: 'mine ^ 3' classified: 'work'`);
    expect(await load()).toContain('Linked with src');
    expect(git(root, 'diff')).toContain(`+${lib} >> mine`);
    await live.print(`IceRepository registry last commitWithMessage: 'Mine'`);
    expect([await live.print(`${app} new mine`), git(root, 'status', '--short')]).toEqual(['3', '']);
  });

  it.each([false, true])(
    'links it again at the next launch, with the same groups (replay: %s)',
    async (replay) => {
      await writeBaseline();
      initClone(root);
      await load({ groups: ['app'] });
      await live.image.restart(replay ? {} : { takes: () => false });
      expect(await answer()).toBe('1');
      await writeAnswer(2);
      expect(await answer()).toBe('2');
      expect(await live.print(`Smalltalk includesKey: #${app}Extra`)).toBe('false');
      expect(await live.print('IceRepository registry last location fullName')).toBe(`'${root}'`);
    },
  );
});
