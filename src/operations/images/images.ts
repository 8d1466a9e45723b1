import type { Disposable } from 'vscode-jsonrpc';
import type { Backend } from '../backend';
import type { ImageStarter } from './starter';

/** The name of the image that a call or an address means if it names none. */
export const MAIN_IMAGE = 'main';

/** The images that a call can work on, by name. */
export class Images {
  private readonly backends = new Map<string, Backend>();

  /** A server with no main image can still serve tools that need none. */
  constructor(private readonly main?: Backend & { starter: ImageStarter }) {
    if (main) this.backends.set(MAIN_IMAGE, main);
  }

  /** What connects the main image. */
  get starter(): ImageStarter {
    if (!this.main) throw new Error('This server has no image.');
    return this.main.starter;
  }

  add(name: string, backend: Backend): Disposable {
    if (this.backends.has(name)) throw new Error(`There is an image named ${name} already.`);
    this.backends.set(name, backend);
    return { dispose: () => void this.backends.delete(name) };
  }

  find(name = MAIN_IMAGE): Backend {
    const backend = this.backends.get(name);
    if (backend) return backend;
    const names = [...this.backends.keys()].join(', ') || 'none';
    throw new Error(`There is no image named ${name}. Available: ${names}.`);
  }
}
