import { mkdir, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { archivesFor } from '../../../src/image/install/archives';
import { DEFAULT_MIRROR, installPharo, type InstallOptions } from '../../../src/image/install/install';
import { temporaryFolder } from '../../support/folders';
import { startMirror, zip, type Route } from './mirror';

const VM = '/files/130/pharo-vm-Linux-x86_64-stable.zip';
const IMAGE = '/files/130/pharoImage-x86_64.zip';
const imageFiles = { 'P13-abc.image': 'image', 'P13-abc.changes': 'changes', 'P13-abc.sources': 'sources' };

async function setUp(routes: Record<string, Route> = {}) {
  const mirror = await startMirror({
    [VM]: await zip({ pharo: { program: 'vm' }, 'lib/pharo': { program: 'binary' } }),
    [IMAGE]: await zip(imageFiles),
    ...routes,
  });
  const directory = await temporaryFolder();
  const system = { platform: 'linux', arch: 'x64' } as const;
  const install = (options: Partial<InstallOptions> = {}) =>
    installPharo({ version: '13', mirror: `${mirror.url}/files/`, directory, system, ...options });
  return { mirror, directory, install };
}

describe('archivesFor', () => {
  it.each<[NodeJS.Platform, string, string, string]>([
    ['linux', 'x64', 'Linux-x86_64', 'x86_64'],
    ['linux', 'arm64', 'Linux-aarch64', 'aarch64'],
    ['darwin', 'x64', 'Darwin-x86_64', 'x86_64'],
    ['darwin', 'arm64', 'Darwin-arm64', 'arm64'],
    ['win32', 'x64', 'Windows-x86_64', 'x86_64'],
    ['win32', 'arm64', 'Windows-x86_64', 'x86_64'],
  ])('names the official files for %s on %s', (platform, arch, vm, image) => {
    const archives = archivesFor('12', DEFAULT_MIRROR, { platform, arch });
    expect(archives.vm[0]?.href).toBe(`https://files.pharo.org/get-files/120/pharo-vm-${vm}-stable.zip`);
    expect(archives.image[0]?.href).toBe(`https://files.pharo.org/get-files/120/pharoImage-${image}.zip`);
  });
});

describe('installPharo', () => {
  it('installs a VM and an image, with progress', async () => {
    const { directory, install } = await setUp();
    const progress: { message: string; fraction?: number }[] = [];
    const { vm, image } = await install({ onProgress: (each) => progress.push(each) });

    expect(await readFile(vm, 'utf8')).toBe('vm');
    expect(image).toBe(join(directory, 'pharo-13/image/Pharo.image'));
    expect((await readdir(dirname(image))).sort()).toEqual([
      'P13-abc.sources',
      'Pharo.changes',
      'Pharo.image',
    ]);
    expect(await readdir(directory)).toEqual(['pharo-13']);
    const fractions = progress.map(({ fraction }) => fraction ?? NaN);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
    expect(progress.map(({ message }) => message)).toContain('Downloading the Pharo 13 image: 1 KB of 1 KB');
  });

  it.each<[NodeJS.Platform, string, string]>([
    ['darwin', 'Darwin', 'Pharo.app/Contents/MacOS/Pharo'],
    ['win32', 'Windows', 'PharoConsole.exe'],
    ['win32', 'Windows', 'build/PharoConsole.exe'],
  ])('finds the %s VM in its %s archive at %s', async (platform, name, path) => {
    const { install } = await setUp({
      [VM.replace('Linux', name)]: await zip({ [path]: { program: path } }),
    });
    const { vm } = await install({ system: { platform, arch: 'x64' } });
    expect(await readFile(vm, 'utf8')).toBe(path);
  });

  it('takes the latest VM only where there is no stable one', async () => {
    const { mirror, install } = await setUp({
      [VM.replace('stable', 'latest')]: await zip({ pharo: { program: 'latest' } }),
    });
    mirror.routes[VM] = (response) => response.writeHead(500).end();
    await expect(install()).rejects.toThrow('HTTP 500');
    delete mirror.routes[VM];
    expect(await readFile((await install()).vm, 'utf8')).toBe('latest');
  });

  it('reuses an install without the network', async () => {
    const { mirror, install } = await setUp();
    const first = await install();
    await mirror.stop();
    expect(await install()).toEqual(first);
  });

  it('keeps a stock image beside the one that the user saves, and fetches one that is missing', async () => {
    const { mirror, install } = await setUp();
    await writeFile((await install()).image, 'my work');
    const { image } = await install({ isStock: true });
    const stock = await readFile(image, 'utf8');
    expect([stock === 'my work', mirror.requests]).toEqual([false, [VM, IMAGE]]);
    await rm(dirname(image), { recursive: true });
    expect(await readFile((await install({ isStock: true })).image, 'utf8')).toBe(stock);
    expect(await readFile((await install()).image, 'utf8')).toBe('my work');
  });

  it('repairs the VM and leaves the image as the user saved it', async () => {
    const { mirror, install } = await setUp();
    const { vm, image } = await install();
    await writeFile(image, 'my work');
    await rm(vm);
    expect(await install()).toEqual({ vm, image });
    expect([await readFile(vm, 'utf8'), await readFile(image, 'utf8')]).toEqual(['vm', 'my work']);
    expect(mirror.requests).toEqual([VM, IMAGE, VM]);
  });

  it('keeps what was beside an image that has been deleted', async () => {
    const { directory, install } = await setUp();
    const { image } = await install();
    await writeFile(join(dirname(image), 'Pharo.changes'), 'my work');
    await rm(image);
    expect(await readFile((await install()).image, 'utf8')).toBe('image');
    const old = (await readdir(join(directory, 'pharo-13'))).filter((name) => name.startsWith('image-old-'));
    expect(await readFile(join(directory, 'pharo-13', ...old, 'Pharo.changes'), 'utf8')).toBe('my work');
  });

  it('lets several installs run at once', async () => {
    const { directory, install } = await setUp();
    const [first, ...others] = await Promise.all([install(), install(), install(), install()]);
    expect(others).toEqual([first, first, first]);
    expect(await readdir(directory)).toEqual(['pharo-13']);
    expect((await readdir(join(directory, 'pharo-13'))).sort()).toEqual([
      'image',
      'stock',
      'vm-Linux-x86_64',
    ]);
  });

  it('does not overwrite an image that another install finished meanwhile', async () => {
    const { mirror, install } = await setUp();
    const archive = await zip(imageFiles);
    const held = new Promise<() => void>((resolve) => {
      mirror.routes[IMAGE] = (response) => resolve(() => response.end(archive));
    });
    const slow = install();
    const release = await held;
    mirror.routes[IMAGE] = archive;
    await writeFile((await install()).image, 'my work');
    release();
    expect(await readFile((await slow).image, 'utf8')).toBe('my work');
  });

  it.each<[string, string, () => Promise<Route>, string]>([
    [
      'is cut',
      IMAGE,
      async () => (await zip(imageFiles)).subarray(0, 200),
      'Cannot unpack the Pharo 13 image',
    ],
    ['is a web page', VM, () => Promise.resolve(Buffer.from('<html>')), 'Cannot unpack the Pharo 13 VM'],
    [
      'is absent',
      IMAGE,
      () => Promise.resolve((response) => response.writeHead(404).end()),
      `${IMAGE} (HTTP 404)`,
    ],
    ['has no VM', VM, () => zip({ README: '' }), 'holds no executable VM'],
    ['has no sources', IMAGE, () => zip({ 'a.image': '', 'a.changes': '' }), 'holds no .sources file'],
    ['has two images', IMAGE, () => zip({ ...imageFiles, 'b.image': '' }), 'more than one .image file'],
  ])('leaves nothing behind when an archive %s', async (_, path, route, message) => {
    const { directory, install } = await setUp({ [path]: await route() });
    await expect(install()).rejects.toThrow(message);
    expect(await readdir(directory)).toEqual([]);
  });

  it.each(['Downloading the Pharo 13 VM', 'Downloading the Pharo 13 image:', 'Unpacking the Pharo 13 image'])(
    'leaves nothing behind when cancelled at "%s"',
    async (stage) => {
      const { directory, install } = await setUp();
      const cancel = new AbortController();
      const onProgress = ({ message }: { message: string }) => message.startsWith(stage) && cancel.abort();
      await expect(install({ signal: cancel.signal, onProgress })).rejects.toMatchObject({
        name: 'AbortError',
      });
      expect(await readdir(directory)).toEqual([]);
    },
  );

  it('clears away an abandoned install, but not a recent one', async () => {
    const { directory, install } = await setUp();
    await mkdir(join(directory, '.installing-old'));
    await mkdir(join(directory, '.installing-new'));
    await utimes(join(directory, '.installing-old'), 0, 0);
    await install();
    expect((await readdir(directory)).sort()).toEqual(['.installing-new', 'pharo-13']);
  });

  it.each<[Partial<InstallOptions>, string]>([
    [{ version: '../13' }, 'The versions are 12, 13, 14'],
    [{ mirror: 'a.invalid' }, 'is not a URL'],
    [{ mirror: 'http://a.invalid' }, 'must use HTTPS'],
    [{ mirror: 'https://a.invalid' }, 'PHARO_MCP_OFFLINE=1'],
    [{ system: { platform: 'freebsd', arch: 'x64' } }, 'no Pharo download for freebsd on x64'],
  ])('refuses %j before any request', async (options, message) => {
    vi.stubEnv('PHARO_MCP_OFFLINE', '1');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { install } = await setUp();
    await expect(install(options)).rejects.toThrow(message);
    expect(fetch).not.toHaveBeenCalled();
  });
});
