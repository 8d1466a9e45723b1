import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findLauncherImages, findLauncherVms, type Machine } from '../../../src/image/discovery/launcher';
import { temporaryFolder, writeFiles } from '../../support/folders';

async function machineWith(files: Record<string, string | Buffer>, platform: NodeJS.Platform = 'linux') {
  const machine: Machine = { platform, home: await temporaryFolder(), env: {} };
  await writeFiles(machine.home, files);
  return machine;
}

function settings(values: Record<string, string>): string {
  const entries = Object.entries(values).map(([name, value]) => {
    const escaped = value.replace(/['\\]/g, '\\$&').replace('é', '\\u00E9');
    return `\tStoredSetting {\r\t\t#settingNodeIdentifier : '#pharoLauncher#${name}',\r\t\t#realValue : '${escaped}'\r\t}`;
  });
  return `[\r${entries.join(',\r')}\r]`;
}

describe('Pharo Launcher', () => {
  const systems: [NodeJS.Platform, string, string, string][] = [
    ['linux', 'Pharo', 'pharo', '.config'],
    ['darwin', 'Documents/Pharo', 'Pharo.app/Contents/MacOS/Pharo', 'Library/Preferences'],
    ['win32', 'Documents/Pharo', 'PharoConsole.exe', 'AppData/Roaming'],
  ];

  it.each(systems)('on %s is found in %s', async (platform, base, executable) => {
    const machine = await machineWith(
      {
        [`${base}/images/Café 13.0/Café 13.0.image`]: '',
        [`${base}/images/Café 13.0/pharo.version`]: '130',
        [`${base}/vms/90-x64/${executable}`]: '',
        [`${base}/vms/130-x64/${executable}`]: '',
        [`${base}/vms/130-x64.zip`]: '',
        [`${base}/vms/120-x64/half-unpacked`]: '',
        [`${base}/vms/private/${executable}`]: '',
      },
      platform,
    );
    const vm = (name: string) => join(machine.home, base, 'vms', name, executable);
    expect(await findLauncherVms(machine)).toEqual([
      { name: '130-x64', vm: vm('130-x64') },
      { name: '90-x64', vm: vm('90-x64') },
    ]);
    const image = join(machine.home, base, 'images/Café 13.0/Café 13.0.image');
    expect(await findLauncherImages(machine)).toEqual([
      { name: 'Café 13.0', image, pharoVersion: '13', vm: vm('130-x64') },
    ]);
  });

  it.each(systems)(
    'on %s follows its settings to other folders',
    async (platform, _, executable, preferences) => {
      const machine = await machineWith(
        { "Ada's/a/a.image": '', "Ada's/a/pharo.version": '120', [`engines/120-x64/${executable}`]: '' },
        platform,
      );
      const at = (...path: string[]) => join(machine.home, ...path);
      machine.env.APPDATA = at('AppData/Roaming');
      await writeFiles(at(preferences), {
        'pharo-launcher/settings.ston': settings({
          vmStoreString: at('engines'),
          locationString: at("Ada's"),
        }),
      });
      expect(await findLauncherImages(machine)).toEqual([
        {
          name: 'a',
          image: at("Ada's/a/a.image"),
          pharoVersion: '12',
          vm: at('engines/120-x64', executable),
        },
      ]);
    },
  );

  it('lists an image once when the settings name the default folder', async () => {
    const machine = await machineWith({ 'Pharo/images/a/a.image': '' });
    const locationString = join(machine.home, 'Pharo/images/');
    await writeFiles(machine.home, { '.config/pharo-launcher/settings.ston': settings({ locationString }) });
    expect(await findLauncherImages(machine)).toHaveLength(1);
  });

  it('matches each image with its VM', async () => {
    const configured = (id: string) =>
      `PhLImage { #pharoVersion : '120', #launchConfigurations : OrderedCollection [
        PhLLaunchConfiguration { #name : 'Default', #vm : PhLVirtualMachine { #id : '${id}' } } ] }`;
    const files = {
      'bom/pharo.version': '\uFEFF120\r\n',
      'chosen/meta-inf.ston': configured('130-x64'),
      'chosen-but-gone/meta-inf.ston': configured('140-x64'),
      'no-vm/pharo.version': '140',
      'old/pharo.version': '61',
      'unknown/meta-inf.ston': 'PhLImage { #pharoVer',
    };
    const machine = await machineWith({
      'Pharo/images/.DS_Store': '',
      'Pharo/images/no-image/pharo.version': '120',
      ...Object.fromEntries(
        ['61-x64', '61-x86', '120-x64', '130-x64'].map((id) => [`Pharo/vms/${id}/pharo`, '']),
      ),
    });
    for (const [path, contents] of Object.entries(files)) {
      const name = path.split('/')[0];
      const header = Buffer.alloc(4);
      header.writeUInt32LE(name === 'old' ? 6521 : 68021);
      await writeFiles(join(machine.home, 'Pharo/images'), {
        [path]: contents,
        [`${name}/${name}.image`]: header,
      });
    }
    const vm = (id: string) => join(machine.home, 'Pharo/vms', id, 'pharo');
    expect(
      (await findLauncherImages(machine)).map((each) => [each.name, each.pharoVersion, each.vm]),
    ).toEqual([
      ['bom', '12', vm('120-x64')],
      ['chosen', '12', vm('130-x64')],
      ['chosen-but-gone', '12', vm('120-x64')],
      ['no-vm', '14', undefined],
      ['old', '6.1', vm('61-x86')],
      ['unknown', undefined, undefined],
    ]);
  });

  it('has nothing when it is not installed', async () => {
    const machine = await machineWith({});
    expect([await findLauncherImages(machine), await findLauncherVms(machine)]).toEqual([[], []]);
  });
});
