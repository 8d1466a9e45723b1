import { randomUUID } from 'node:crypto';
import { mkdir, symlink } from 'node:fs/promises';
import path from 'node:path';
import type { CodeIndex } from '../../code';
import { makePrivateFolder } from '../../image/home';
import { type Journal, keepOnly, readJournal } from '../../image/journal';
import { isSet, type SetStep } from '../../image/journal-steps';
import type { Supervisor } from '../../image/supervisor';
import { type Backend, createCodeIndex } from '../backend';
import { keepProjects, linksOf } from '../project';
import type { ImageFiles } from './image-files';
import { removeFolder } from './scratch';

/** What a copy shares of the main image's home folder: the bridge, the index, and what guards files. */
const SHARED = ['bridge', 'index', 'replaced', 'unsaved-editors'];

/**
 * A headless image beside the main one. It has a home folder of its own, so no other client sees it,
 * and its journal goes with its files.
 */
export class Copy implements Backend {
  readonly image: Supervisor;
  readonly code: CodeIndex;
  readonly writesNoFiles: boolean;
  readonly since = new Date();
  /** Such as `copy of main`. */
  origin = '';
  /** The change sets that were merged into the main image, or that only loaded its project. */
  readonly settled = new Set<number>();
  private running = 0;
  private lastUsed = Date.now();
  private readonly mainPath?: string;

  /** With `workspace` it works on that folder. Otherwise it reads others, and writes no file. */
  constructor(
    private readonly main: Backend,
    readonly folder: string,
    readonly workspace?: string,
    reads = main.code.folders,
  ) {
    const { state } = main.image;
    this.mainPath = 'info' in state ? state.info.imagePath : undefined;
    this.image = main.image.sibling(path.join(folder, 'home'), 'Discard this copy, and make another.');
    this.code = createCodeIndex(this.image, workspace ? [workspace] : reads);
    this.writesNoFiles = workspace === undefined;
    linksOf(this);
    if (workspace) keepProjects(this);
    this.image.wrapRequests(async (_name, _options, send) => {
      this.running++;
      return send().finally(() => {
        this.running--;
        this.lastUsed = Date.now();
      });
    });
  }

  get idleMilliseconds(): number {
    return this.running > 0 ? 0 : Date.now() - this.lastUsed;
  }

  async start({ vm, image, directory }: ImageFiles, signal?: AbortSignal): Promise<void> {
    await makePrivateFolder(this.image.home);
    for (const name of SHARED) {
      const shared = path.join(this.main.image.home, name);
      await mkdir(shared, { recursive: true, mode: 0o700 });
      await symlink(shared, path.join(this.image.home, name), 'junction');
    }
    await this.image.launch({ vm, image, directory }, signal);
  }

  /** What was done to its code since it started. It reads a file, so the image may be frozen. */
  async journal(): Promise<Journal | undefined> {
    const name = this.image.journalName;
    return name === undefined ? undefined : readJournal(this.image.home, name);
  }

  async unmerged(): Promise<SetStep[]> {
    return ((await this.journal())?.steps ?? []).filter(isSet).filter(({ id }) => !this.settled.has(id));
  }

  /** Puts the code that only this copy has among the main image's waiting changes. Answers whether there was any. */
  async handOver(): Promise<boolean> {
    const sets = this.writesNoFiles ? await this.unmerged() : [];
    if (sets.length === 0 || this.mainPath === undefined) return false;
    await keepOnly(
      this.main.image.home,
      { name: randomUUID(), imagePath: this.mainPath, save: 'copy' },
      sets,
    );
    this.main.image.noteJournalsChanged();
    return true;
  }

  async dispose(): Promise<void> {
    this.code.dispose();
    await this.image.dispose();
    await removeFolder(this.folder);
  }
}
