import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
import path from 'node:path';
import { makePrivateFolder } from '../../image/home';

export const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 5 });

/** Gives out owner-only folders that do not outlive this process, even if it is killed. */
export class Scratch {
  private root?: Promise<string>;
  private keeper?: ChildProcess;

  constructor(private readonly home: string) {}

  async folder(): Promise<string> {
    this.root ??= this.open().catch((error: unknown) => {
      this.root = undefined;
      throw error;
    });
    await makePrivateFolder(await this.root);
    return mkdtemp(path.join(await this.root, 'image-'));
  }

  async dispose(): Promise<void> {
    const { root } = this;
    this.root = undefined;
    await root?.then(removeFolder, () => {});
    this.keeper?.kill();
  }

  private async open(): Promise<string> {
    const parent = path.join(this.home, 'copies');
    await makePrivateFolder(parent);
    for (const name of await readdir(parent))
      if (!isRunning(parseInt(name))) await removeFolder(path.join(parent, name));
    const root = await mkdtemp(path.join(parent, `${process.pid}-`));
    if (process.platform !== 'win32') this.keeper = removeAtExit(root);
    return root;
  }
}

/** A shell waits on a pipe from us, and then for the VMs to be ended. Without it, the next `open` tidies up. */
function removeAtExit(folder: string): ChildProcess {
  const keeper = spawn('/bin/sh', ['-c', 'read line; sleep 1; rm -rf -- "$0"', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  keeper.on('error', () => {});
  keeper.unref();
  (keeper.stdin as Socket).unref();
  return keeper;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
