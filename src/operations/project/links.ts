import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Disposable, Emitter } from 'vscode-jsonrpc';
import { isInside } from '../../common/paths';
import { SerialQueue } from '../../common/serial-queue';
import { messageOf } from '../../common/wording';
import { withLaunchLock } from '../../image/launch-lock';
import type { Outcome, Requests } from '../../image/protocol';
import type { CallOptions, ImageState } from '../../image/supervisor';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import type { Side } from './agreement';
import type { Revision } from './base';
import { packageKey } from './definition';
import { statusOf } from './describe';
import { ImageReading } from './image-side';
import { fileEventsArrived, Link } from './link';
import { findLocations } from './locate';
import { confine, refuseProblems, resolvePath } from './paths';
import { Project } from './project';
import { ProjectList } from './project-list';
import type { ProjectStatus, SyncReport } from './status';
import { publishUnsaved } from './unsaved';

/**
 * The requests that run or change code, before which the image takes in the files. `undo` is not among them:
 * the load would be the last change set, and be undone in place of the one that was meant.
 */
export const AFTER_THE_FILES = new Set<keyof Requests>([
  'evaluate', 'callTool', 'readResource', 'getPrompt', 'profile', 'startTests',
  'compileMethods', 'defineClass', 'removeCode', 'refactor',
  'debugStart', 'debugRun', 'debugRestart', 'debugReturn', 'debugEvaluate',
]); // prettier-ignore

/** The requests whose changes come from the files or the journal, and so are not written at once. */
const NOT_WRITTEN = new Set<keyof Requests>([
  'importPackages',
  'loadProject',
  'applyChangeSet',
  'readDefinitions',
  'reviewMethods',
]);

/** How long both sides must be quiet before what nobody asked for is looked at. */
const QUIET_MS = 200;
const PATIENCE_MS = 2000;
const BACKGROUND = { who: 'Pharo MCP' };

const instances = new WeakMap<Backend['image'], Links>();

export function linksOf(backend: Backend): Links {
  const links = instances.get(backend.image) ?? new Links(backend);
  instances.set(backend.image, links);
  return links;
}

/** The projects of one image: those that are linked, and those that are imported and exported by hand. */
export class Links {
  private readonly changed = new Emitter<void>();
  private readonly listeners = new Set<(report: SyncReport) => unknown>();
  private readonly turns = new SerialQueue();
  private readonly id = randomUUID();
  private projects = new Map<string, Project>();
  private links = new Map<string, Link>();
  private list?: ProjectList;
  private listedFor?: string[];
  private timer?: NodeJS.Timeout;
  private published = '';
  private unsavedWritten: Promise<void> = Promise.resolve();

  /** Fires when `current` changes. */
  readonly onDidChange = this.changed.event;
  /** How often a call has been about to run or change code. */
  barriers = 0;

  constructor(private readonly backend: Backend) {
    const { image } = backend;
    image.aroundRequest = (name, options, send) => this.around(name, options, send);
    image.onDidChangeState((state) => this.follow(state));
    image.onDidChangeCode((change) => {
      for (const project of this.projects.values()) project.noteChange(change);
      for (const link of this.links.values()) link.hasImageNews = true;
      this.schedule();
    });
    this.follow(image.state);
  }

  /** The source folders that are linked. */
  get folders(): string[] {
    return [...this.links.keys()];
  }

  /** How the linked projects stood when they were last looked at. */
  get current(): ProjectStatus[] {
    return Array.from(this.links.values(), (link) => link.status);
  }

  /** The projects that this image has exchanged code with, or has been compared with. */
  get known(): Project[] {
    return [...this.projects.values()];
  }

  /** Tells of each round that loaded, wrote, or saw git's HEAD move. The call that caused it waits for the listener. */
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
    const link = await this.exclusively(context, async (list) => {
      const { files, compared } = await this.project(folder);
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
      await list.put({ folder, isLinked: true, leftOut });
      if (leftOut.some((name) => compared.has(name))) this.forget(folder);
      this.links.delete(folder);
      await this.readList(list);
      const link = this.links.get(folder)!;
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
    await this.exclusively(context, async (list) => {
      await list.put({ folder, isLinked: false, leftOut: [] });
      await this.readList(list);
    });
  }

  /** Brings every linked project in step, both ways. It starts no image. */
  sync(context: CallContext): Promise<SyncReport[]> {
    return this.rounds(context, { loads: true });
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
        if (this.links.has(folder)) continue;
        const project = await this.project(folder);
        await this.compareLoaded(project, context);
        found.push(statusOf(project));
      }
      return found;
    });
    await this.rounds(context, { loads: false, writes: false });
    return [...this.current, ...others];
  }

  /** Settles one definition of a linked project. The text that loses stays in the history, or in `replaced`. */
  async resolve(key: string, keep: Side, context: CallContext): Promise<SyncReport> {
    await this.rounds(context, { loads: false });
    const report = await this.exclusively(context, async () => {
      const link = [...this.links.values()].find((each) => each.project.entries.has(key));
      if (!link) throw new Error(`${key} is the same in the files and in the image.`);
      await link.look(context);
      return link.resolve(key, keep, context);
    }).finally(() => this.publish());
    await this.tell([report]);
    return report;
  }

  /** The editor says which files have unsaved text. No client writes those. */
  setUnsavedFiles(files: string[]): void {
    this.unsavedWritten = this.unsavedWritten
      .then(() => publishUnsaved(this.backend.image.home, this.id, files))
      .catch(() => {});
    this.schedule();
  }

  /** Refuses a source folder in which one of these packages is broken, or any file leads out of the workspace. */
  async checkLoadable(folder: string, packages: string[], context: CallContext): Promise<void> {
    const { folders } = this.backend.code;
    const files = await this.exclusively(context, async () => {
      const project = await this.project(folder);
      await project.files.refresh();
      return project.files;
    });
    for (const file of files.broken) await confine(folders, file.path);
    refuseProblems(
      folders,
      [...files.broken].flatMap((each) => (packages.includes(each.package) ? (each.problem ?? []) : [])),
    );
  }

  /** Records that Metacello has just loaded these packages from that folder. */
  noteLoaded(folder: string, packages: string[], { who }: CallContext): Promise<void> {
    return this.exclusively({ who }, async () => {
      const project = await this.project(folder);
      await project.files.refresh();
      const definitions = packages.flatMap((name) => project.files.definitionsIn(name));
      project.touch(definitions.map(({ key }) => key));
      await project.compare(
        { who },
        (name) => packages.includes(name),
        (reading) =>
          definitions.flatMap(({ key, digest, package: name }): Revision => {
            const [image, agreed] = [reading.definitions.get(key), project.base.entries.get(key)];
            const isNews =
              image?.package === name && (agreed?.files !== digest || agreed.image !== image.digest);
            return isNews ? [[key, { files: digest, image: image.digest }]] : [];
          }),
      );
    });
  }

  /** Runs work on the projects, while no other call and no other client of this image does. */
  async exclusively<Value>(
    context: CallContext,
    work: (list: ProjectList) => Promise<Value>,
  ): Promise<Value> {
    const { image } = this.backend;
    // Without an image, this says how to get one.
    if (!(await image.isAvailable(context))) valueOf(await image.request('systemInfo', {}, context));
    await fileEventsArrived();
    return this.turns.run(() => this.locked(context, work));
  }

  /** Only within `exclusively`. */
  async project(folder: string): Promise<Project> {
    const { backend, list, projects } = this;
    const known = projects.get(folder);
    if (known) return known;
    const project: Project = new Project(backend, {
      folder,
      realFolder: await confine(backend.code.folders, folder),
      imagePath: list?.imagePath ?? '',
      isTaken: (name) =>
        [...projects.values()].some((each) => each !== project && each.files.packages.has(name)),
      onFileEvent: () => this.schedule(),
    });
    projects.set(folder, project);
    return project;
  }

  /** Compares the packages of a project that the image has, or had. Only within `exclusively`. */
  async compareLoaded(project: Project, context: CallContext, also: string[] = []): Promise<void> {
    await project.files.refresh();
    const reading = new ImageReading(this.backend.image, context);
    await reading.readKeys(
      [...project.files.packages.keys()].filter((name) => !project.compared.has(name)).map(packageKey),
    );
    await project.compare(
      context,
      (name) => reading.packages.has(name) || project.base.has(name) || also.includes(name),
    );
  }

  private async locked<Value>(
    { signal }: CallContext,
    work: (list: ProjectList) => Promise<Value>,
  ): Promise<Value> {
    const { list } = this;
    if (!list) throw new Error('The image went away.');
    await this.unsavedWritten;
    return withLaunchLock(
      this.backend.image.home,
      `projects of ${list.imagePath}`,
      signal ?? new AbortController().signal,
      async () => {
        if (this.isListStale) await this.readList(list);
        const value = await work(list);
        const isNew = ({ folder, base }: Project) =>
          base.entries.size > 0 && !list.projects.some((each) => each.folder === folder);
        const added = list === this.list ? this.known.filter(isNew) : [];
        if (added.length > 0)
          await list.put(...added.map(({ folder }) => ({ folder, isLinked: false, leftOut: [] })));
        return value;
      },
    );
  }

  private get isListStale(): boolean {
    return this.list !== undefined && (this.listedFor !== this.backend.code.folders || this.list.hasChanged);
  }

  /** A client works only on the projects inside its own workspace. */
  private async readList(list: ProjectList): Promise<void> {
    const { folders } = this.backend.code;
    await list.read();
    if (list !== this.list) return;
    const isMine = (folder: string) => folders.some((root) => isInside(folder, path.resolve(root)));
    for (const folder of this.projects.keys()) if (!isMine(folder)) this.forget(folder);
    for (const { folder, isLinked, leftOut } of list.projects.filter((each) => isMine(each.folder))) {
      const link = this.links.get(folder);
      if (isLinked && JSON.stringify(link?.leftOut) !== JSON.stringify(leftOut) && link) this.forget(folder);
      const project = await this.project(folder).catch(() => undefined);
      if (!project) continue;
      project.isLinked = isLinked;
      if (!isLinked) this.links.delete(folder);
      else if (!this.links.has(folder)) this.links.set(folder, new Link(project, leftOut));
    }
    this.listedFor = folders;
    this.publish();
  }

  private forget(folder: string): void {
    this.projects.get(folder)?.files.dispose();
    this.projects.delete(folder);
    this.links.delete(folder);
  }

  private async around<Value>(
    name: keyof Requests,
    options: CallOptions,
    send: () => Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    const { who, signal } = options;
    if (AFTER_THE_FILES.has(name)) {
      this.barriers++;
      if (this.links.size > 0) await fileEventsArrived();
      const links = [...this.links.values()];
      if (this.isListStale || links.some((link) => link.isDue)) await this.sync({ who, signal });
      else if (links.some((link) => link.project.isDirty)) {
        // What Pharo's tools changed is written first, unless that means waiting for a long call that changes code.
        await Promise.race([this.look({ who }).catch(() => {}), sleep(PATIENCE_MS, null, { ref: false })]);
      }
    }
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
    if (this.links.size === 0 && !this.isListStale) return [];
    const reports = await this.turns.run(async () => {
      if (this.list && this.isListStale) await this.readList(this.list);
      const done: SyncReport[] = [];
      for (const link of this.links.values()) {
        if (!(await link.look(context))) continue;
        // Another client may have written while we waited for the lock.
        done.push(
          await this.locked(context, () => link.look(context).then(() => link.round(context, options))),
        );
      }
      return done;
    });
    this.publish();
    return this.tell(reports);
  }

  private async tell(reports: SyncReport[]): Promise<SyncReport[]> {
    const news = reports.filter(
      (each) => each.headMoved || each.loaded.length + each.written.length + each.deleted.length > 0,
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
    if (this.links.size === 0 && !this.isListStale) return;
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
    const earlier = this.list;
    if (imagePath === earlier?.imagePath) return;
    for (const { files } of this.known) files.dispose();
    this.projects = new Map();
    this.links = new Map();
    this.listedFor = undefined;
    const list = (this.list =
      imagePath === undefined ? undefined : new ProjectList(this.backend.image.home, imagePath));
    // An image that is saved under another name takes its links along.
    if (list && earlier?.projects.length) this.turns.run(() => list.put(...earlier.projects)).catch(() => {});
    this.publish();
    this.schedule();
  }
}
