import path from 'node:path';
import { isInside } from '../../common/paths';
import { withLock } from '../../image/lock';
import type { Backend } from '../backend';
import { Link } from './link';
import { confine } from './paths';
import { Project } from './project';
import { ProjectList } from './project-list';

/** The projects of one run of an image, and their links, kept as the list that all its clients share has them. */
export class KnownProjects {
  /** By source folder. */
  readonly links = new Map<string, Link>();
  private readonly projects = new Map<string, Project>();
  private readonly list?: ProjectList;
  private listedFor?: string[];
  private isDisposed = false;

  /** With no `imagePath`, there is no image. */
  constructor(
    private readonly backend: Backend,
    readonly imagePath: string | undefined,
    private readonly onFileEvent: () => void,
  ) {
    if (imagePath !== undefined) this.list = new ProjectList(backend.image.home, imagePath);
  }

  get all(): Project[] {
    return [...this.projects.values()];
  }

  /** Whether the list or the workspace has changed since the last `refresh`. */
  get isStale(): boolean {
    return this.list !== undefined && (this.listedFor !== this.backend.code.folders || this.list.hasChanged);
  }

  async at(folder: string): Promise<Project> {
    const known = this.projects.get(folder);
    if (known) return known;
    const project: Project = new Project(this.backend, {
      folder,
      realFolder: await confine(this.backend.code.folders, folder),
      imagePath: this.imagePath ?? '',
      isTaken: (name) => this.all.some((each) => each !== project && each.files.packages.has(name)),
      onFileEvent: this.onFileEvent,
    });
    this.projects.set(folder, project);
    return project;
  }

  /** Makes a new link, also for a folder that has one. Only within `locked`. */
  async link(folder: string, leftOut: string[]): Promise<Link> {
    await this.list?.put({ folder, isLinked: true, leftOut });
    if (leftOut.some((name) => this.projects.get(folder)?.compared.has(name))) this.forget(folder);
    this.links.delete(folder);
    await this.read();
    const link = this.links.get(folder);
    if (!link) throw new Error('The image went away.');
    return link;
  }

  /** Only within `locked`. */
  async unlink(folder: string): Promise<void> {
    await this.list?.put({ folder, isLinked: false, leftOut: [] });
    await this.read();
  }

  async inherit({ list }: KnownProjects): Promise<void> {
    if (list?.projects.length) await this.list?.put(...list.projects);
  }

  async refresh(): Promise<void> {
    if (this.isStale) await this.read();
  }

  /** Runs work while no other client of this image does, and then lists the projects that it exchanged code with. */
  async locked<Value>(signal: AbortSignal | undefined, work: () => Promise<Value>): Promise<Value> {
    const { list } = this;
    if (!list) throw new Error('The image went away.');
    const name = `projects of ${list.imagePath}`;
    return withLock(this.backend.image.home, name, signal, async () => {
      await this.refresh();
      const value = await work();
      const added = this.all.filter(
        ({ folder, base }) => base.entries.size > 0 && !list.projects.some((each) => each.folder === folder),
      );
      if (added.length > 0)
        await list.put(...added.map(({ folder }) => ({ folder, isLinked: false, leftOut: [] })));
      return value;
    });
  }

  dispose(): void {
    this.isDisposed = true;
    for (const folder of this.projects.keys()) this.forget(folder);
  }

  /** A client works only on the projects inside its own workspace. */
  private async read(): Promise<void> {
    const { list } = this;
    const { folders } = this.backend.code;
    await list?.read();
    if (!list || this.isDisposed) return;
    const isMine = (folder: string) => folders.some((root) => isInside(folder, path.resolve(root)));
    for (const folder of this.projects.keys()) if (!isMine(folder)) this.forget(folder);
    for (const { folder, isLinked, leftOut } of list.projects.filter((each) => isMine(each.folder))) {
      const link = this.links.get(folder);
      if (isLinked && link && JSON.stringify(link.leftOut) !== JSON.stringify(leftOut)) this.forget(folder);
      const project = await this.at(folder).catch(() => undefined);
      if (!project) continue;
      project.isLinked = isLinked;
      if (!isLinked) this.links.delete(folder);
      else if (!this.links.has(folder)) this.links.set(folder, new Link(project, leftOut));
    }
    this.listedFor = folders;
  }

  private forget(folder: string): void {
    this.projects.get(folder)?.files.dispose();
    this.projects.delete(folder);
    this.links.delete(folder);
  }
}
