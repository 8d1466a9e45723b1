import { type FSWatcher, readdirSync, watch } from 'node:fs';
import path from 'node:path';
import { SerialQueue } from '../../common/serial-queue';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { GitFolder } from './git';
import { icebergStanding } from './iceberg';
import { linksOf } from './links';
import { cloneOf } from './projects';

const QUIET_MS = 300;
const BACKGROUND = { who: 'Pharo MCP' };

interface Followed {
  git: GitFolder;
  /** Where HEAD was when Iceberg was last told. */
  seen: string;
  /** Iceberg stayed behind, until the image has the code. */
  isWaiting: boolean;
  watcher?: FSWatcher;
  timer?: NodeJS.Timeout;
}

/** Tells Iceberg when git has moved the HEAD of one of the workspace's clones. */
export class CloneFollower {
  private readonly clones = new Map<string, Followed>();
  private readonly turns = new SerialQueue();
  private listedFor?: string[];

  constructor(private readonly backend: Backend) {
    linksOf(backend).onDidSync(async ({ folder, written, deleted, loaded, isUnlinked }) => {
      const havePackagesChanged =
        [...written, ...deleted].some((file) => path.basename(file) === 'package.st') ||
        loaded.some((key) => key.startsWith('package '));
      const root = this.follow(folder);
      if (root && (havePackagesChanged || isUnlinked || this.hasMoved(root)))
        await this.turns.run(() => this.tell(root, BACKGROUND));
    });
  }

  /** Answers the root of the folder's clone. */
  follow(folder: string): string | undefined {
    const root = cloneOf(folder);
    const git = root === undefined || this.clones.has(root) ? undefined : GitFolder.around(root);
    if (!root || !git) return root;
    const clone: Followed = { git, seen: git.lastMove(), isWaiting: false };
    this.clones.set(root, clone);
    try {
      clone.watcher = watch(git.folder, { persistent: false }, () => this.schedule(root, clone));
      clone.watcher.on('error', () => {});
    } catch {
      // With no watch, the next call tells Iceberg.
    }
    return root;
  }

  /** Follows the clones that hold the workspace's folders, and those directly in them. */
  followWorkspace(): void {
    const { folders } = this.backend.code;
    if (this.listedFor === folders) return;
    this.stop();
    this.listedFor = folders;
    for (const folder of folders.map((each) => path.resolve(each))) {
      for (const each of [folder, ...subfoldersOf(folder)]) this.follow(each);
    }
    for (const folder of linksOf(this.backend).folders) this.follow(folder);
  }

  /** Comes after the links have taken in the files. The clone of one that is paused must wait. */
  async catchUp(context: CallContext): Promise<void> {
    this.followWorkspace();
    for (const root of this.clones.keys()) {
      if (!this.hasMoved(root)) continue;
      const isPaused = linksOf(this.backend).current.some(
        ({ folder, pause }) => pause && cloneOf(folder) === root,
      );
      if (!isPaused)
        await this.turns.run(async () => (this.hasMoved(root) ? this.tell(root, context) : undefined));
    }
  }

  /** The image may now have what it lacked. */
  noteLoad(): void {
    this.followWorkspace();
    for (const { folder } of linksOf(this.backend).known) this.follow(folder);
    for (const [root, clone] of this.clones) {
      if (!clone.isWaiting) continue;
      clone.seen = '';
      this.schedule(root, clone);
    }
  }

  stop(): void {
    for (const { watcher, timer } of this.clones.values()) {
      watcher?.close();
      clearTimeout(timer);
    }
    this.clones.clear();
    this.listedFor = undefined;
  }

  private schedule(root: string, clone: Followed): void {
    clearTimeout(clone.timer);
    // A failure comes again with the next call, which can report it.
    clone.timer = setTimeout(() => void this.settle(root).catch(() => {}), QUIET_MS).unref();
  }

  /** For the person who goes from a terminal straight to Iceberg's window. */
  private async settle(root: string): Promise<void> {
    if (this.backend.image.state.kind !== 'connected' || !this.hasMoved(root)) return;
    if (this.isLinked(root)) await linksOf(this.backend).sync(BACKGROUND);
    await this.catchUp(BACKGROUND);
  }

  private hasMoved(root: string): boolean {
    const clone = this.clones.get(root);
    return clone !== undefined && clone.git.lastMove() !== clone.seen;
  }

  private isLinked(root: string): boolean {
    return linksOf(this.backend).folders.some((folder) => cloneOf(folder) === root);
  }

  private async tell(root: string, context: CallContext): Promise<void> {
    const clone = this.clones.get(root);
    if (!clone) return;
    const move = clone.git.lastMove();
    const standing = await icebergStanding(this.backend, root, context);
    clone.seen = move;
    clone.isWaiting = standing.kind === 'registered' && standing.isDetached;
  }
}

function subfoldersOf(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((each) => each.isDirectory()).map(({ name }) => path.join(folder, name));
  } catch {
    return [];
  }
}
