import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, open, stat, statfs } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { count } from '../common/wording';
import { removeFile } from './busy-files';
import { readDescriptors } from './descriptors';
import { keyOf, makePrivateFolder } from './home';
import type { RequestOptions } from './connection';
import type { Descriptor, ImageInfo, Outcome, Requests } from './protocol';
import { VmProcess } from './vm-process';

export interface LaunchTarget {
  /** The executable, its folder, or a `Pharo.app`. */
  vm: string;
  image: string;
  windowed?: boolean;
  /** The working directory. By default, the image's folder. */
  directory?: string;
  from?: StandIn;
}

/** A checkpoint that is started in place of an image's file, and then goes by that file's path. */
export interface StandIn {
  image: string;
  /** The save that its journal began at. Once the image has another, it starts from its own file again. */
  save: string;
  /** Runs before anything else is asked of the image, and answers how the image then describes itself. */
  prepare(
    request: <Name extends keyof Requests>(
      name: Name,
      params: Requests[Name]['params'],
      options: RequestOptions,
    ) => Promise<Outcome<Requests[Name]['value']>>,
  ): Promise<ImageInfo>;
}

export interface StartOptions {
  executable: string;
  image: string;
  /** The path that a checkpoint is to go by. */
  alias?: string;
  directory?: string;
  windowed: boolean;
  home: string;
  bootFile: string;
  seconds: number;
  signal: AbortSignal;
}

const SPUR_64 = 68021;
/** With less than this free, a start that fails is blamed on the disk. */
const LITTLE_ROOM_BYTES = 2 * 2 ** 20;
const ASCII = /^[ -~]*$/;
const WHAT_TO_TRY =
  ' Check that the image is Pharo 12 or later, that this VM is the one for it, and that its .changes and .sources files are beside it.';

export async function checkImageFile(image: string): Promise<void> {
  const found = await stat(image).catch(() => undefined);
  if (!found) throw new Error(`There is no image at ${image}.`);
  if (!found.isFile()) throw new Error(`${image} is a folder. Choose the .image file in it.`);
  if (found.size === 0) throw new Error(`The image ${image} is empty.`);
  const whole = await sizeInHeader(image);
  if (found.size < whole) {
    throw new Error(
      `${path.basename(image)} is cut short: it has ${count(found.size)} of its ${count(whole)} bytes. Copy or download it again.\nIt is at ${image}.`,
    );
  }
}

/** A 64-bit image starts with its format, the size of its header and the size of its objects. Any other answers 0. */
async function sizeInHeader(image: string): Promise<number> {
  const file = await open(image);
  const { buffer } = await file.read(Buffer.alloc(16)).finally(() => file.close());
  return buffer.readUInt32LE(0) === SPUR_64 ? buffer.readUInt32LE(4) + Number(buffer.readBigUInt64LE(8)) : 0;
}

/** Starts a VM that loads the bridge, and waits until the bridge listens. */
export async function startVm(options: StartOptions): Promise<{ vm: VmProcess; descriptor: Descriptor }> {
  const { executable, image, alias, directory, windowed, home, bootFile } = options;
  const launchId = randomUUID();
  const isNamedInFull = imageArgument(image) === image;
  const cwd = isNamedInFull && directory && existsSync(directory) ? directory : path.dirname(image);
  const script = await placeScript(path.join(path.dirname(bootFile), 'launch.st'), cwd, launchId);
  try {
    const run = [
      imageArgument(image),
      'st',
      script.argument,
      ...(alias ? [`--as=${encodeURIComponent(alias)}`] : []),
    ];
    const command = {
      executable,
      // Most VMs add `--interactive` unless told `--headless`, but the builds for servers do not.
      args: windowed ? [...run, '--interactive'] : ['--headless', ...run],
      cwd,
      env: { ...process.env, PHARO_MCP_BOOT: encodeURIComponent(bootFile), PHARO_MCP_LAUNCH_ID: launchId },
    };
    const logs = path.join(home, 'logs');
    if (windowed) await makePrivateFolder(logs);
    const vm = windowed
      ? VmProcess.independent(command, path.join(logs, `${keyOf(image)}.log`))
      : VmProcess.tethered(command);
    try {
      return { vm, descriptor: await waitForBridge(vm, launchId, options) };
    } catch (error) {
      // The person may already be working in a window, so only a headless VM is ended.
      if (!windowed) await vm.kill();
      throw error;
    }
  } finally {
    await script.remove();
  }
}

/** The Windows VM looks for a UTF-8 path in the ANSI code page, so a folder with an accent is left unnamed. */
export function imageArgument(image: string, platform = process.platform): string {
  return platform === 'win32' && !ASCII.test(image) ? `.\\${path.win32.basename(image)}` : image;
}

/** Pharo does not decode its arguments, so a script with an accent in its path is run from beside the image. */
async function placeScript(script: string, cwd: string, launchId: string) {
  if (ASCII.test(script)) return { argument: script, remove: () => Promise.resolve() };
  const name = `pharo-mcp-${launchId}.st`;
  await copyFile(script, path.join(cwd, name));
  return { argument: name, remove: () => removeFile(path.join(cwd, name)) };
}

async function waitForBridge(
  vm: VmProcess,
  launchId: string,
  { home, image, seconds, signal }: StartOptions,
) {
  let ending: string | undefined;
  void vm.ended.then((how) => (ending = how));
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const descriptor = (await readDescriptors(home)).find((each) => each.launchId === launchId);
    if (descriptor) return descriptor;
    if (ending || Date.now() > deadline) {
      const what = ending
        ? `The VM ${ending} before the image was ready.`
        : `The image was not ready after ${seconds} s.`;
      const advice = (await describeFullDisk([home, path.dirname(image)])) ?? WHAT_TO_TRY;
      throw new Error(`${what}${advice}${vm.describeOutput()}`);
    }
    await sleep(25, undefined, { signal });
  }
}

async function describeFullDisk(folders: string[]): Promise<string | undefined> {
  for (const folder of folders) {
    const disk = await statfs(folder).catch(() => undefined);
    if (disk && disk.bavail * disk.bsize < LITTLE_ROOM_BYTES) {
      return ` The disk that holds ${folder} is full. Free some space and try again: unsaved code is kept.`;
    }
  }
  return undefined;
}
