import type { Disposable } from 'vscode-jsonrpc';
import { SerialQueue } from '../../common/serial-queue';
import type { Backend } from '../backend';
import { Checkpoints } from './checkpoints';
import { Copies } from './copies';
import { guardKernel } from './kernel-guard';
import { checkImageName, IMAGE_LIMITS } from './limits';
import { Scratch } from './scratch';
import type { ImageStarter } from './starter';

/** The name of the image that a call or an address means if it names none. */
export const MAIN_IMAGE = 'main';

interface Parts {
  starter: ImageStarter;
  copies: Copies;
  checkpoints: Checkpoints;
  scratch: Scratch;
}

/** The images that a call can work on, by name. */
export class Images {
  readonly limits = { ...IMAGE_LIMITS };
  /** Each restore ends the VM that the one before it started, so they take turns. */
  readonly restores = new SerialQueue();
  private readonly backends = new Map<string, Backend>();
  private readonly parts?: Parts;

  /** A server with no main image can still serve tools that need none. */
  constructor(main?: Backend & { starter: ImageStarter }) {
    if (!main) return;
    this.backends.set(MAIN_IMAGE, main);
    const scratch = new Scratch(main.image.home);
    const checkpoints = new Checkpoints(main, scratch, this.limits);
    this.parts = {
      starter: main.starter,
      copies: new Copies(main, scratch, this.limits),
      checkpoints,
      scratch,
    };
    guardKernel(main, checkpoints);
  }

  /** What connects the main image. */
  get starter(): ImageStarter {
    return this.part('starter');
  }

  get copies(): Copies {
    return this.part('copies');
  }

  get checkpoints(): Checkpoints {
    return this.part('checkpoints');
  }

  add(name: string, backend: Backend): Disposable {
    if (this.has(name)) throw new Error(`There is an image named ${name} already.`);
    this.backends.set(name, backend);
    return { dispose: () => void this.backends.delete(name) };
  }

  has(name: string): boolean {
    return this.backends.has(name) || (this.parts?.copies.has(name) ?? false);
  }

  find(name = MAIN_IMAGE): Backend {
    const copies = this.parts?.copies;
    const backend = this.backends.get(name) ?? copies?.get(name);
    if (backend) return backend;
    if (copies?.has(name)) throw new Error(`The image ${name} is still starting.`);
    const names =
      [...this.backends.keys(), ...(copies?.entries.map(([each]) => each) ?? [])].join(', ') || 'none';
    const farewell = copies?.farewells.get(name);
    throw new Error(`There is no image named ${name}.${farewell ? ` ${farewell}` : ''} Available: ${names}.`);
  }

  /** Images and checkpoints share their names, so that `discard` and `from` mean one thing. */
  async checkFree(name: string): Promise<void> {
    checkImageName(name);
    if (this.has(name)) throw new Error(`There is an image named ${name} already.`);
    if (await this.checkpoints.find(name))
      throw new Error(`There is a checkpoint named ${name} already. Discard it, or choose another name.`);
  }

  /** Such as `tried-1`. */
  async freeName(stem: string): Promise<string> {
    const taken = (await this.checkpoints.list()).map(({ name }) => name);
    for (let number = 1; ; number++) {
      const name = `${stem.slice(0, 36)}-${number}`;
      if (!this.has(name) && !taken.includes(name)) return name;
    }
  }

  /** Ends the copies. The main image is its owner's to end. */
  async dispose(): Promise<void> {
    await this.parts?.copies.dispose();
    await this.parts?.scratch.dispose();
  }

  private part<Name extends keyof Parts>(name: Name): Parts[Name] {
    if (!this.parts) throw new Error('This server has no image.');
    return this.parts[name];
  }
}
