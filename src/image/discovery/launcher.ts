import { open, readdir, readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { resolveVm } from './vm';

export interface LauncherImage {
  name: string;
  image: string;
  /** As people write it: `13`, `6.1`. */
  pharoVersion?: string;
  /** The VM that Pharo Launcher would use, if it has downloaded it. */
  vm?: string;
}

export interface LauncherVm {
  /** Such as `130-x64`. */
  name: string;
  vm: string;
}

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const thisMachine = (): Machine => ({ platform: process.platform, home: homedir(), env: process.env });

/** The first word of a 32-bit image. */
const FORMATS_32_BIT = [6504, 6505, 6521];
const STON_STRING = String.raw`'((?:[^'\\]|\\.)*)'`;

/** Pharo Launcher's images, by name. What cannot be read is left out. */
export async function findLauncherImages(machine = thisMachine()): Promise<LauncherImage[]> {
  const vms = await findLauncherVms(machine);
  const images: LauncherImage[] = [];
  for (const { name, folder } of await entriesOf('images', 'locationString', machine)) {
    const image = join(folder, `${name}.image`);
    if (!(await stat(image).catch(() => undefined))?.isFile()) continue;
    const metadata = await readText(join(folder, 'meta-inf.ston'));
    const version =
      stonField(metadata, 'pharoVersion') || (await readText(join(folder, 'pharo.version'))).trim();
    const vmNames = [configuredVm(metadata), `${version}-${(await is32Bit(image)) ? 'x86' : 'x64'}`];
    images.push({
      name,
      image,
      pharoVersion: /^\d+$/.test(version) ? String(Number(version) / 10) : version || undefined,
      vm: vmNames.map((wanted) => vms.find((vm) => vm.name === wanted)?.vm).find(Boolean),
    });
  }
  return images.sort(byName);
}

/** Pharo Launcher's VMs, newest first. */
export async function findLauncherVms(machine = thisMachine()): Promise<LauncherVm[]> {
  const vms: LauncherVm[] = [];
  for (const { name, folder } of await entriesOf('vms', 'vmStoreString', machine)) {
    const vm = await resolveVm(folder, machine.platform).catch(() => undefined);
    if (vm && name !== 'private') vms.push({ name, vm });
  }
  return vms.sort((a, b) => byName(b, a));
}

/** What is in one of the Launcher's folders: at the place in its settings, and at the default one. */
async function entriesOf(defaultName: string, setting: string, machine: Machine) {
  const { platform, home } = machine;
  const base =
    platform === 'darwin' || platform === 'win32' ? join(home, 'Documents', 'Pharo') : join(home, 'Pharo');
  const settings = await readText(join(preferencesFolder(machine), 'pharo-launcher', 'settings.ston'));
  const stored = settings.split('StoredSetting').find((entry) => entry.includes(`#${setting}'`)) ?? '';
  const chosen = stonField(stored, 'realValue');
  const parents = [...(chosen && isAbsolute(chosen) ? [chosen] : []), join(base, defaultName)];

  const entries = new Map<string, { name: string; folder: string }>();
  for (const parent of parents) {
    for (const name of await readdir(parent).catch(() => [])) {
      entries.set(join(parent, name), { name, folder: join(parent, name) });
    }
  }
  return entries.values();
}

function preferencesFolder({ platform, home, env }: Machine): string {
  if (platform === 'darwin') return join(home, 'Library', 'Preferences');
  if (platform === 'win32') return env.APPDATA || home;
  return env.XDG_CONFIG_HOME || join(home, '.config');
}

/** The VM chosen in the image's first launch configuration, which is its default one. */
function configuredVm(metadata: string): string | undefined {
  const configuration = metadata.split('PhLLaunchConfiguration')[1] ?? '';
  return stonField(configuration.split(/#vm\s*:/)[1] ?? '', 'id');
}

/** The first string stored under a key. The Launcher's files need no more of STON than this. */
function stonField(ston: string, key: string): string | undefined {
  return new RegExp(String.raw`#${key}\s*:\s*${STON_STRING}`)
    .exec(ston)?.[1]
    ?.replace(/\\(?:u([0-9a-f]{4})|(.))/gi, (_, code?: string, character?: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (character ?? ''),
    );
}

async function is32Bit(image: string): Promise<boolean> {
  const file = await open(image).catch(() => undefined);
  try {
    const header = Buffer.alloc(4);
    await file?.read(header, 0, 4, 0);
    return FORMATS_32_BIT.includes(header.readUInt32LE());
  } catch {
    return false;
  } finally {
    await file?.close();
  }
}

function readText(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(() => '');
}

function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, 'en', { numeric: true });
}
