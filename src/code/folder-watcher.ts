import { type FSWatcher, realpathSync, watch } from 'node:fs';
import path from 'node:path';

/** Linux watches one folder at a time. Node's imitation of a recursive watch there is slow on a large tree. */
const IS_RECURSIVE = process.platform !== 'linux';

/** Tells of each path that may have changed under the folders that it was shown. */
export class FolderWatcher {
  private readonly watchers = new Map<string, FSWatcher>();

  /** False once the system has refused a watch, after which changes must be looked for. */
  isReliable = true;

  constructor(private readonly onChange: (changed: string) => void) {}

  add(folder: string, isRoot: boolean): void {
    if (this.watchers.has(folder) || (IS_RECURSIVE && !isRoot)) return;
    try {
      // Windows reports long names, which Node cannot match with a folder given as `RUNNER~1`.
      const watched = IS_RECURSIVE ? realpathSync.native(folder) : folder;
      const watcher = watch(watched, { recursive: IS_RECURSIVE, persistent: false }, (_, name) =>
        this.onChange(path.join(folder, name ?? '')),
      );
      this.watchers.set(
        folder,
        watcher.on('error', () => (this.isReliable = false)),
      );
    } catch {
      this.isReliable = false;
    }
  }

  /** Stops watching the folders that `test` accepts. */
  remove(test: (folder: string) => boolean): void {
    for (const [folder, watcher] of this.watchers) {
      if (!test(folder)) continue;
      watcher.close();
      this.watchers.delete(folder);
    }
  }
}
