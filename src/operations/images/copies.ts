import { Emitter } from 'vscode-jsonrpc';
import { advice } from '../../common/advice';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { linksOf } from '../project';
import { Copy } from './copy';
import { type ImageFiles, placeIn, takeSnapshot } from './image-files';
import type { ImageLimits } from './limits';
import { removeFolder, type Scratch } from './scratch';

export interface CopyRequest {
  /** A running image to take a snapshot of, or files to copy. */
  from: Backend | ImageFiles;
  /** The folder that it may link and write. */
  workspace?: string;
  /** The folders that it reads otherwise. By default, the main image's. */
  reads?: string[];
  /** Runs before the copy is handed out. What it changes does not count as the copy's own work. */
  prepare?: (copy: Copy) => Promise<void>;
}

/** Starts copies, and ends each when it is discarded, has been idle, or this server ends. */
export class Copies {
  private readonly changed = new Emitter<void>();
  /** One that is still starting has no value yet. */
  private readonly named = new Map<string, Copy | undefined>();
  private readonly all = new Set<Copy>();
  private readonly ending = new AbortController();
  private temporaries = 0;
  private timer?: NodeJS.Timeout;
  /** Why each name that was in use is gone. */
  readonly farewells = new Map<string, string>();
  /** Fires when a named copy comes, goes, or changes its state or its code. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly main: Backend,
    private readonly scratch: Scratch,
    private readonly limits: ImageLimits,
  ) {}

  get entries(): [name: string, copy: Copy][] {
    return [...this.named].flatMap(([name, copy]) => (copy ? [[name, copy] as [string, Copy]] : []));
  }

  get(name: string): Copy | undefined {
    return this.named.get(name);
  }

  has(name: string): boolean {
    return this.named.has(name);
  }

  async open(name: string, origin: string, request: CopyRequest, context: CallContext): Promise<Copy> {
    if (this.named.has(name)) throw new Error(`There is an image named ${name} already.`);
    if (this.named.size >= this.limits.copies)
      throw new Error(`There are ${this.limits.copies} copies, which is the limit. Discard one first.`);
    this.named.set(name, undefined);
    try {
      const copy = await this.start(request, context);
      copy.origin = origin;
      this.named.set(name, copy);
      this.farewells.delete(name);
      const period = Math.min(this.limits.idleMinutes / 4, 1) * 60_000;
      this.timer ??= setInterval(() => void this.endIdle().catch(() => {}), period).unref();
      copy.image.onDidChangeState(() => void this.changed.fire());
      copy.image.wrapRequests(async (_name, _options, send) => {
        const outcome = await send();
        if (outcome.changeSet) this.changed.fire();
        return outcome;
      });
      this.changed.fire();
      return copy;
    } catch (error) {
      this.named.delete(name);
      throw error;
    }
  }

  /** Runs work in a copy that has no name, and throws the copy away. */
  async using<Value>(
    request: CopyRequest,
    context: CallContext,
    work: (copy: Copy) => Promise<Value>,
  ): Promise<Value> {
    if (this.temporaries >= this.limits.copies) {
      throw new Error(
        `${this.limits.copies} sandboxes and test images are running, which is the limit. Try again when one has ended.`,
      );
    }
    this.temporaries++;
    try {
      const copy = await this.start(request, context);
      return await work(copy).finally(() => this.end(copy));
    } finally {
      this.temporaries--;
    }
  }

  /** Takes one snapshot, for work that starts several copies from it. */
  async withSnapshot(
    backend: Backend,
    context: CallContext,
    work: (files: ImageFiles) => Promise<void>,
  ): Promise<void> {
    const folder = await this.scratch.folder();
    try {
      await work(await this.snapshot(backend, folder, context));
    } finally {
      await removeFolder(folder);
    }
  }

  async discard(name: string, farewell = 'It was discarded.'): Promise<void> {
    const copy = this.named.get(name);
    if (!copy) return;
    this.named.delete(name);
    this.farewells.set(name, farewell);
    this.changed.fire();
    await this.end(copy);
  }

  async dispose(): Promise<void> {
    clearInterval(this.timer);
    this.ending.abort();
    for (const [, copy] of this.entries) await copy.handOver().catch(() => {});
    this.named.clear();
    await Promise.all([...this.all].map((copy) => this.end(copy)));
    this.changed.dispose();
  }

  private async start({ from, workspace, reads, prepare }: CopyRequest, context: CallContext): Promise<Copy> {
    const signal = AbortSignal.any([this.ending.signal, ...(context.signal ? [context.signal] : [])]);
    signal.throwIfAborted();
    const folder = await this.scratch.folder();
    let copy: Copy | undefined;
    try {
      const files = await ('code' in from
        ? this.snapshot(from, folder, { ...context, signal })
        : placeIn(folder, from, this.limits.spareBytes));
      copy = new Copy(this.main, folder, workspace, reads);
      this.all.add(copy);
      await copy.start(files, signal);
      await prepare?.(copy);
      for (const { id } of await copy.unmerged()) copy.settled.add(id);
      signal.throwIfAborted();
      return copy;
    } catch (error) {
      await (copy ? this.end(copy) : removeFolder(folder));
      throw error;
    }
  }

  private async snapshot(backend: Backend, folder: string, context: CallContext): Promise<ImageFiles> {
    await linksOf(backend).barrier(context);
    return takeSnapshot(backend.image, folder, this.limits.spareBytes, context);
  }

  private async end(copy: Copy): Promise<void> {
    if (this.all.delete(copy)) await copy.dispose();
  }

  private async endIdle(): Promise<void> {
    const { idleMinutes } = this.limits;
    for (const [name, copy] of this.entries) {
      if (copy.idleMilliseconds < idleMinutes * 60_000) continue;
      const kept = (await copy.handOver()) ? ` ${advice.changesWait}` : '';
      await this.discard(name, `It was ended after ${idleMinutes} idle minutes.${kept}`);
    }
  }
}
