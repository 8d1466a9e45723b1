import { constants } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { resolveVm } from '../../src/image/discovery/vm';
import { VmProcess } from '../../src/image/vm-process';

const { PHARO_MCP_VM: vm, PHARO_MCP_IMAGE: image } = process.env;

/** The real Pharo that live tests copy, if there is one. */
export const livePharo = vm && image ? { vm, image } : undefined;

export interface ImageCopy {
  vm: string;
  image: string;
  home: string;
  remove(): Promise<void>;
}

/** A private copy of the image, and a fresh home folder, both inside a folder of that name. */
export async function copyImage(folderName = 'work'): Promise<ImageCopy> {
  if (!livePharo) throw new Error('Set PHARO_MCP_VM and PHARO_MCP_IMAGE.');
  const root = await realpath(await mkdtemp(path.join(tmpdir(), 'pharo-mcp-')));
  const folder = path.join(root, folderName);
  await mkdir(folder);

  const { dir, name, base } = path.parse(path.resolve(livePharo.image));
  for (const file of await readdir(dir)) {
    if (file === base || file === `${name}.changes` || file.endsWith('.sources')) {
      await copyFile(path.join(dir, file), path.join(folder, file), constants.COPYFILE_FICLONE);
    }
  }
  return {
    vm: livePharo.vm,
    image: path.join(folder, base),
    home: path.join(folder, 'home'),
    remove: () => rm(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}

export interface RunningImage {
  process: VmProcess;
  stop(): Promise<void>;
}

/** Starts the image as its user would, with no word from Pharo MCP. */
export async function startImage(copy: ImageCopy, args: string[]): Promise<RunningImage> {
  const vmProcess = VmProcess.tethered({
    executable: await resolveVm(copy.vm),
    args: ['--headless', copy.image, ...args],
    cwd: path.dirname(copy.image),
    env: process.env,
  });
  return { process: vmProcess, stop: () => vmProcess.kill() };
}

let scripts = 0;

/** Starts the image and evaluates `line` in it, as a paste into a Playground does. */
export async function startAndPaste(copy: ImageCopy, line: string): Promise<RunningImage> {
  const script = `paste-${++scripts}.st`;
  await writeFile(path.join(path.dirname(copy.image), script), line.replaceAll('!', '!!'));
  return startImage(copy, ['st', script]);
}
