import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rename, rm, rmdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { formatSize } from '../../common/wording';
import { moveFile } from '../busy-files';
import { resolveVm } from '../discovery/vm';
import { archivesFor, DEFAULT_MIRROR, type System, VERSIONS } from './archives';
import { download } from './download';
import { INSTALL_LIMITS, type InstallLimits } from './limits';
import { unzip } from './unzip';

export { DEFAULT_MIRROR };

export interface InstallOptions {
  /** `12`, `13` or `14`. */
  version: string;
  mirror?: string;
  /** Gets a folder for each version. */
  directory: string;
  signal?: AbortSignal;
  /** `fraction` is of the whole install, and never goes down. */
  onProgress?: (progress: { message: string; fraction?: number }) => void;
  limits?: Partial<InstallLimits>;
  system?: System;
  /** Asks for the copy of the image that is never launched, and so stays as it was downloaded. */
  isStock?: boolean;
}

interface Installed {
  vm: string;
  image: string;
}

/** The VM or the image. Each has a folder of its own, so that one can be repaired without the other. */
interface Part {
  label: string;
  urls: URL[];
  folder: string;
  /** The file to launch in such a folder. Rejects if it has none. */
  locate(folder: string): Promise<string>;
  /** Makes a newly unpacked folder fit for `locate`. Rejects if it lacks something. */
  prepare(folder: string): Promise<unknown>;
}

const STAGING = '.installing-';
const ABANDONED_AFTER = 24 * 60 * 60 * 1000;

/**
 * Downloads whichever of the VM and the image is missing, and answers both. They are unpacked and checked
 * aside, then renamed into place, so a part is either whole or absent. An installed image is never touched.
 * Rejects with a message fit to show, or with the signal's reason.
 */
export async function installPharo(options: InstallOptions): Promise<Installed> {
  const { home, vm, image } = partsOf(options);
  const missing: Part[] = [];
  for (const part of [vm, image]) if (!(await isInstalled(part))) missing.push(part);
  if (missing.length > 0) await install(missing, home, options);
  return locateBoth(options);
}

/** The versions that are whole in the directory: the preferred one, then the others, newest first. */
export async function installedPharos(directory: string, preferred: string): Promise<Installed[]> {
  const versions = [...new Set([preferred, ...VERSIONS.toReversed()])];
  const found = await Promise.all(
    versions.map((version) => locateBoth({ version, directory }).catch(() => [])),
  );
  return found.flat();
}

export function installedStock(directory: string, version: string): Promise<Installed | undefined> {
  return locateBoth({ version, directory, isStock: true }).catch(() => undefined);
}

async function locateBoth(options: InstallOptions): Promise<Installed> {
  const { vm, image } = partsOf(options);
  return { vm: await vm.locate(vm.folder), image: await image.locate(image.folder) };
}

function partsOf(options: InstallOptions): { home: string; vm: Part; image: Part } {
  const { version, system = process } = options;
  const archives = archivesFor(version, options.mirror?.trim() || DEFAULT_MIRROR, system);
  const home = resolve(options.directory, `pharo-${version}`);
  const locateVm = (folder: string) => findVm(folder, system.platform);
  const vm: Part = {
    label: `the Pharo ${version} VM`,
    urls: archives.vm,
    folder: join(home, `vm-${archives.system}`),
    locate: locateVm,
    prepare: locateVm,
  };
  const image: Part = {
    label: `the Pharo ${version} image`,
    urls: archives.image,
    folder: join(home, options.isStock ? 'stock' : 'image'),
    locate: findImage,
    prepare: nameImage,
  };
  return { home, vm, image };
}

async function install(parts: Part[], home: string, options: InstallOptions): Promise<void> {
  const { directory, signal, onProgress } = options;
  const limits = { ...INSTALL_LIMITS, ...options.limits };
  await mkdir(directory, { recursive: true });
  await removeAbandoned(directory);
  const staging = await mkdtemp(join(directory, STAGING));
  const staged = (part: Part) => join(staging, basename(part.folder));
  try {
    for (const [index, part] of parts.entries()) {
      const report = (message: string, done: number) =>
        onProgress?.({ message, fraction: (index + done) / parts.length });
      const archive = `${staged(part)}.zip`;
      report(`Downloading ${part.label}`, 0);
      await download(part.urls, archive, {
        limits,
        signal,
        onProgress(received, total) {
          const amount = formatSize(received) + (total ? ` of ${formatSize(total)}` : '');
          report(`Downloading ${part.label}: ${amount}`, total ? 0.9 * Math.min(1, received / total) : 0);
        },
      });
      report(`Unpacking ${part.label}`, 0.9);
      try {
        await unzip(archive, staged(part), limits, signal);
        await part.prepare(staged(part));
      } catch (cause) {
        signal?.throwIfAborted();
        throw new Error(`Cannot unpack ${part.label}: ${(cause as Error).message}`, { cause });
      }
    }
    signal?.throwIfAborted();
    await mkdir(home, { recursive: true });
    const image = parts.find((part) => basename(part.folder) === 'image');
    const stock = partsOf({ ...options, isStock: true }).image;
    if (image) await cp(staged(image), staged(stock), { recursive: true, mode: constants.COPYFILE_FICLONE });
    for (const part of image ? [...parts, stock] : parts) await publish(staged(part), part);
    onProgress?.({ message: `Installed Pharo ${options.version}`, fraction: 1 });
  } finally {
    await rm(staging, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Of two installs at once, the first to rename wins. A damaged folder is set aside: it may hold someone's work. */
async function publish(staged: string, part: Part): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await rename(staged, part.folder);
    } catch (error) {
      if (await isInstalled(part)) return;
      if (attempt === 10) throw error;
    }
    await rmdir(part.folder)
      .catch(() => rename(part.folder, `${part.folder}-old-${randomUUID().slice(0, 8)}`))
      // Nothing was in the way: on Windows, a virus scanner holds new files for a moment.
      .catch(() => new Promise((resume) => setTimeout(resume, 200 * attempt)));
  }
}

function isInstalled(part: Part): Promise<boolean> {
  return part.locate(part.folder).then(Boolean, () => false);
}

/** The VM is at the top of its archive. On macOS and Windows it may also be one folder down. */
async function findVm(folder: string, platform: NodeJS.Platform): Promise<string> {
  const inside = platform === 'linux' ? [] : await readdir(folder);
  for (const home of [folder, ...inside.map((name) => join(folder, name))]) {
    const vm = await resolveVm(home, platform).catch(() => undefined);
    // `resolveVm` takes any executable file at its word.
    if (vm && vm !== home) return vm;
  }
  throw new Error('the archive holds no executable VM for this system');
}

async function findImage(folder: string): Promise<string> {
  const image = join(folder, 'Pharo.image');
  await stat(image);
  return image;
}

/** An archive names its image after the build. The sources file keeps its name, which the image remembers. */
async function nameImage(folder: string): Promise<void> {
  const files = (await readdir(folder, { withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => name);
  for (const extension of ['.image', '.changes', '.sources']) {
    const [name, ...others] = files.filter((file) => file.endsWith(extension));
    if (!name) throw new Error(`the archive holds no ${extension} file`);
    if (extension === '.sources') continue;
    if (others.length > 0) throw new Error(`the archive holds more than one ${extension} file`);
    await moveFile(join(folder, name), join(folder, `Pharo${extension}`));
  }
}

/** Clears away what a killed install left. */
async function removeAbandoned(directory: string): Promise<void> {
  for (const name of (await readdir(directory)).filter((each) => each.startsWith(STAGING))) {
    const path = join(directory, name);
    const stats = await stat(path).catch(() => undefined);
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER)
      await rm(path, { recursive: true, force: true });
  }
}
