import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { resolveVm } from '../../../src/image/discovery/vm';
import { temporaryFolder, writeFiles } from '../../support/folders';

async function folderWith(...files: string[]): Promise<string> {
  const folder = await temporaryFolder();
  await writeFiles(folder, Object.fromEntries(files.map((name) => [name, ''])));
  return folder;
}

afterEach(() => vi.unstubAllEnvs());

describe('resolveVm', () => {
  const app = 'Pharo.app/Contents/MacOS/Pharo';
  it.each<[NodeJS.Platform, string, string, string[]]>([
    ['linux', 'lib/pharo', 'lib/pharo', ['pharo']],
    ['linux', '.', 'pharo', ['bin/pharo', 'lib/pharo']],
    ['linux', '.', 'bin/pharo', ['pharo/notes.txt']],
    ['linux', '.', 'pharo-vm/pharo', ['pharo']],
    ['darwin', 'Pharo.app', app, []],
    ['darwin', '.', app, []],
    ['darwin', '.', 'Pharo 13.app/Contents/MacOS/Pharo', []],
    ['darwin', '.', `pharo-vm/${app}`, ['pharo']],
    ['win32', '.', 'PharoConsole.exe', ['Pharo.exe']],
    ['win32', 'Pharo.exe', 'PharoConsole.exe', ['Pharo.exe']],
    ['win32', 'Pharo.exe', 'Pharo.exe', []],
  ])('on %s takes %s to mean %s', async (platform, given, expected, others) => {
    const folder = await folderWith(expected, ...others);
    expect(await resolveVm(join(folder, given), platform)).toBe(join(folder, expected));
  });

  it('looks up a bare name on PATH, and expands ~', async () => {
    const file = process.platform === 'win32' ? 'my-pharo.exe' : 'my-pharo';
    const folder = await folderWith(file);
    for (const variable of ['PATH', 'HOME', 'USERPROFILE']) vi.stubEnv(variable, folder);
    expect(await resolveVm('my-pharo')).toBe(join(folder, file));
    expect(await resolveVm(`~/${file}`)).toBe(join(folder, file));
  });

  it('on Windows takes a program, never a script', async () => {
    const folder = await folderWith('vm', 'vm.exe', 'vm.cmd');
    vi.stubEnv('PATH', folder);
    expect(await resolveVm('vm', 'win32')).toBe(join(folder, 'vm.exe'));
    for (const script of ['vm', 'vm.cmd'])
      await expect(resolveVm(join(folder, script), 'win32')).rejects.toThrow('Windows cannot start');
  });

  it('says what is wrong with a path', async () => {
    const folder = await folderWith('Pharo.image');
    await expect(resolveVm(' ')).rejects.toThrow('No Pharo VM was given');
    await expect(resolveVm(join(folder, 'gone'))).rejects.toThrow(`${join(folder, 'gone')} does not exist`);
    await expect(resolveVm(folder)).rejects.toThrow(`There is no Pharo VM in ${folder}`);
    await expect(resolveVm(join(folder, 'Pharo.image'))).rejects.toThrow('is not a Pharo VM');
  });

  it.skipIf(process.platform === 'win32')('says when the run bit is missing', async () => {
    const vm = join(await folderWith('pharo'), 'pharo');
    await chmod(vm, 0o644);
    await expect(resolveVm(vm)).rejects.toThrow('chmod +x');
  });
});
