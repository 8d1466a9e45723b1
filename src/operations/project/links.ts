import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { type Disposable, Emitter } from 'vscode-jsonrpc';
import { SerialQueue } from '../../common/serial-queue';
import { messageOf } from '../../common/wording';
import type { Outcome, Requests } from '../../image/protocol';
import type { CallOptions, ImageState } from '../../image/supervisor';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { AFTER_THE_FILES, NOT_WRITTEN } from './barrier';
import { packageKey } from './definition';
import { statusOf } from './describe';
import { ImageReading } from './image-side';
import { KnownProjects } from './known-projects';
import { fileEventsArrived, type Link } from './link';
import { findLocations } from './locate';
import { resolvePath } from './paths';
import type { Project } from './project';
import type { ProjectStatus, SyncReport } from './status';
import { publishUnsaved } from './unsaved';

/** How long both sides must be quiet before what nobody asked for is looked at. */
const QUIET_MS = 200;
const BACKGROUND = { who: 'Pharo MCP' };

const instances = new WeakMap<Backend['image'], Links>();

export function linksOf(backend: Backend): Links {
  const links = instances.get(backend.image) ?? new Links(backend);
  instances.set(backend.image, links);
  return links;
}

/** Runs the rounds of an image's linked projects: around each request, when asked, and when both sides are quiet. */
export class Links {
  private readonly changed = new Emitter<void>();
  private readonly listeners = new Set<(report: SyncReport) => unknown>();
  private readonly turns = new SerialQueue();
  private readonly id = randomUUID();
  private projects: KnownProjects;
  private timer?: NodeJS.Timeout;
  private published = '';
  private unsavedWritten: Promise<void> = Promise.resolve();

  /** Fires when `current` changes. */
  readonly onDidChange = this.changed.event;
  /** How often a call has been about to run or change code. */
  barriers = 0;

  constructor(private readonly backend: Backend) {
    const { image } = backend;
    this.projects = new KnownProjects(backend, undefined, () => {});
    image.aroundRequest = (name, options, send) => this.around(name, options, send);
    image.onDidChangeState((state) => this.follow(state));
    image.onDidChangeCode((change) => {
      for (const project of this.known) project.noteChange(change);
      for (const link of this.links) link.hasImageNews = true;
      this.schedule();
    });
    this.follow(image.state);
  }

  /** The source folders that are linked. */
  get folders(): string[] {
    return [...this.projects.links.keys()];
  }

  /** How the linked projects stood when they were last looked at. */
  get current(): ProjectStatus[] {
    return this.links.map((link) => link.status);
  }

  /** The projects that this image has exchanged code with, or has been compared with. */
  get known(): Project[] {
    return this.projects.all;
  }

  /** Tells of each round that loaded, wrote, or saw git's HEAD move or ended a link. The call that caused it waits for the listener. */
  onDidSync(listener: (report: SyncReport) => unknown): Disposable {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  /** Links the packages of a source folder that the image has, and loads and links `packages`. */
  async link(
    given: string,
    context: CallContext,
    { packages = [] }: { packages?: string[] } = {},
  ): Promise<ProjectStatus> {
    const folder = await resolvePath(this.backend.code.folders, given);
    const link = await this.exclusively(context, async () => {
      const { files } = await this.project(folder);
      await files.refresh();
      if (files.packages.size === 0) {
        const isFileTree = (await readdir(folder).catch(() => [])).some((name) => name.endsWith('.package'));
        throw new Error(
          isFileTree
            ? `${given} is in the FileTree format, which cannot be linked. Only Tonel can.`
            : `${given} holds no Tonel package, so it cannot be linked.`,
        );
      }
      const reading = new ImageReading(this.backend.image, context);
      await reading.readKeys([...files.packages.keys()].map(packageKey));
      const leftOut = [...files.packages.keys()].filter(
        (name) => !reading.packages.has(name) && !packages.includes(name),
      );
      const link = await this.projects.link(folder, leftOut);
      link.isAskedFor = true;
      return link;
    });
    await this.sync(context);
    return link.status;
  }

  /** Both sides stay as they are, and so does their base. */
  async unlink(given: string, context: CallContext): Promise<void> {
    const folder = await resolvePath(this.backend.code.folders, given);
    await this.rounds(context, { loads: false });
    await this.exclusively(context, () => this.projects.unlink(folder));
  }

  /** Brings every linked project in step, both ways. It starts no image. */
  sync(context: CallContext): Promise<SyncReport[]> {
    return this.rounds(context, { loads: true });
  }

  /** Takes in what the files changed, if anything, before the image runs code or is copied. */
  async barrier({ who, signal }: CallContext): Promise<void> {
    this.barriers++;
    if (this.links.length > 0) await fileEventsArrived();
    if (this.projects.isStale || this.links.some((link) => link.isDue)) await this.sync({ who, signal });
  }

  /** Writes what the image changed and brings `current` up to date. It loads nothing. */
  async look(context: CallContext, { writes = true } = {}): Promise<void> {
    await this.rounds(context, { loads: false, writes });
  }

  /** How each of the workspace's projects stands now. It changes no code and no file. */
  async status(context: CallContext): Promise<ProjectStatus[]> {
    const places = await findLocations(this.backend);
    const others = await this.exclusively(context, async () => {
      const found: ProjectStatus[] = [];
      for (const folder of new Set(places.map((each) => path.dirname(each.folder)))) {
        if (this.projects.links.has(folder)) continue;
        const project = await this.project(folder);
        await project.compareLoaded(context);
        found.push(statusOf(project));
      }
      return found;
    });
    await this.rounds(context, { loads: false, writes: false });
    return [...this.current, ...others];
  }

  /** The editor says which files have unsaved text. No client writes those. */
  setUnsavedFiles(files: string[]): void {
    this.unsavedWritten = this.unsavedWritten
      .then(() => publishUnsaved(this.backend.image.home, this.id, files))
      .catch(() => {});
    this.schedule();
  }

  /** Runs work on the projects, while no other call and no other client of this image does. */
  async exclusively<Value>(context: CallContext, work: () => Promise<Value>): Promise<Value> {
    const { image } = this.backend;
    // Without an image, this says how to get one.
    if (!(await image.isAvailable(context))) valueOf(await image.request('systemInfo', {}, context));
    await fileEventsArrived();
    return this.turns.run(() => this.locked(context, work));
  }

  /** Only within `exclusively`. */
  project(folder: string): Promise<Project> {
    return this.projects.at(folder);
  }

  private get links(): Link[] {
    return [...this.projects.links.values()];
  }

  private get isIdle(): boolean {
    return this.projects.links.size === 0 && !this.projects.isStale;
  }

  private async locked<Value>({ signal }: CallContext, work: () => Promise<Value>): Promise<Value> {
    await this.unsavedWritten;
    return this.projects.locked(signal, work).finally(() => this.publish());
  }

  private async around<Value>(
    name: keyof Requests,
    options: CallOptions,
    send: () => Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    const { who } = options;
    if (AFTER_THE_FILES.has(name)) await this.barrier(options);
    const outcome = await send();
    // The change is made, whatever becomes of writing it. What is left shows in the status, and is tried again.
    if (outcome.changeSet && !NOT_WRITTEN.has(name))
      await this.rounds({ who }, { loads: false }).catch(() => {});
    return outcome;
  }

  private async rounds(
    context: CallContext,
    options: { loads: boolean; writes?: boolean },
  ): Promise<SyncReport[]> {
    if (this.isIdle) return [];
    const reports = await this.turns.run(async () => {
      await this.projects.refresh();
      const done: SyncReport[] = [];
      for (const [folder, link] of this.projects.links) {
        if (!(await link.look(context))) continue;
        await this.locked(context, async () => {
          // Another client may have written, or ended the link, while we waited for the lock.
          if (this.projects.links.get(folder) !== link) return;
          await link.look(context);
          const report = await link.round(context, options);
          if (report.isUnlinked) await this.projects.unlink(folder);
          done.push(report);
        });
      }
      return done;
    });
    this.publish();
    return this.tell(reports);
  }

  private async tell(reports: SyncReport[]): Promise<SyncReport[]> {
    const news = reports.filter(
      (each) =>
        each.headMoved ||
        each.isUnlinked ||
        each.loaded.length + each.written.length + each.deleted.length > 0,
    );
    for (const report of news) {
      for (const listener of [...this.listeners]) {
        try {
          await listener(report);
        } catch (error) {
          report.warnings.push(messageOf(error));
        }
      }
    }
    return news;
  }

  private publish(): void {
    const text = JSON.stringify(this.current);
    if (text === this.published) return;
    this.published = text;
    this.changed.fire();
  }

  /** Writes what Pharo's own tools changed, and notes what the files changed. */
  private schedule(): void {
    clearTimeout(this.timer);
    if (this.isIdle) return;
    const look = () => {
      // A failure comes again at the next barrier, which can report it.
      if (this.backend.image.state.kind === 'connected')
        this.rounds(BACKGROUND, { loads: false }).catch(() => {});
    };
    this.timer = setTimeout(look, QUIET_MS).unref();
  }

  /** What is known of one run of an image says nothing of the next. */
  private follow(state: ImageState): void {
    const imagePath = 'info' in state ? state.info.imagePath : undefined;
    const earlier = this.projects;
    if (imagePath === earlier.imagePath) return;
    earlier.dispose();
    const projects = (this.projects = new KnownProjects(this.backend, imagePath, () => this.schedule()));
    // An image that is saved under another name takes its links along.
    this.turns.run(() => projects.inherit(earlier)).catch(() => {});
    this.publish();
    this.schedule();
  }
}
