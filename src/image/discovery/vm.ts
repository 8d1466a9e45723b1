import { constants } from 'node:fs';
import { access, readdir, stat } from 'node:fs/promises';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { expandHome } from '../../common/paths';

/**
 * Where a VM's folder keeps its executable, best first. On Linux the `pharo` script at the top sets
 * the library path for `lib/pharo`. On Windows only the console program has standard streams.
 */
function layouts(platform: NodeJS.Platform): string[] {
  if (platform === 'win32') return ['PharoConsole.exe', 'Pharo.exe'];
  if (platform === 'darwin') return ['Contents/MacOS/Pharo', 'Pharo.app/Contents/MacOS/Pharo', 'Pharo'];
  return ['pharo', 'bin/pharo'];
}

/**
 * The executable meant by an executable's path, a command on PATH, a VM's folder, a folder that holds
 * `pharo-vm`, or a `Pharo.app`. Rejects with a message fit to show.
 */
export async function resolveVm(path: string, platform = process.platform): Promise<string> {
  if (path.trim() === '') throw new Error('No Pharo VM was given.');
  const location = await locate(expandHome(path), platform);
  const stats = await stat(location).catch((error: NodeJS.ErrnoException) => {
    const missing = error.code === 'ENOENT' || error.code === 'ENOTDIR';
    throw new Error(
      missing
        ? `The Pharo VM ${location} does not exist.`
        : `Cannot read the Pharo VM ${location}: ${error.message}`,
    );
  });
  const executable = stats.isDirectory() ? await findIn(location, platform) : await preferConsole(location);
  if (/\.(image|changes|sources|zip)$/i.test(executable)) {
    throw new Error(
      `${executable} is not a Pharo VM. Choose the program ${layouts(platform)[0]}, or its folder.`,
    );
  }
  if (platform === 'win32') {
    if (!/\.exe$/i.test(executable)) {
      throw new Error(`Windows cannot start ${executable} as a VM. Choose PharoConsole.exe, or its folder.`);
    }
  } else {
    await access(executable, constants.X_OK).catch(() => {
      throw new Error(`The Pharo VM ${executable} is not executable. Make it so with chmod +x.`);
    });
  }
  return executable;
}

async function locate(path: string, platform: NodeJS.Platform): Promise<string> {
  if (basename(path) !== path || (await stat(path).catch(() => undefined))) return resolve(path);
  const names = platform === 'win32' ? [`${path}.exe`, path] : [path];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = await firstFile(folders.flatMap((folder) => names.map((name) => resolve(folder, name))));
  return onPath ?? resolve(path);
}

async function findIn(folder: string, platform: NodeJS.Platform): Promise<string> {
  // get.pharo.org puts the VM in `pharo-vm`, beside a `pharo` script that always runs it headless.
  const apps = (await readdir(folder)).filter((name) => name.endsWith('.app') && /pharo/i.test(name)).sort();
  const homes = [join(folder, 'pharo-vm'), folder, ...apps.map((name) => join(folder, name))];
  const found = await firstFile(
    homes.flatMap((home) => layouts(platform).map((layout) => join(home, layout))),
  );
  if (found) return found;
  throw new Error(`There is no Pharo VM in ${folder}: it has none of ${layouts(platform).join(', ')}.`);
}

async function preferConsole(file: string): Promise<string> {
  if (basename(file).toLowerCase() !== 'pharo.exe') return file;
  return (await firstFile([join(dirname(file), 'PharoConsole.exe')])) ?? file;
}

async function firstFile(paths: string[]): Promise<string | undefined> {
  for (const path of paths) {
    if ((await stat(path).catch(() => undefined))?.isFile()) return path;
  }
  return undefined;
}
