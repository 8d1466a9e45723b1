import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isInside } from '../common/paths';
import { SerialQueue } from '../common/serial-queue';
import { decode, isCodeFile, MAX_TEXT_LENGTH } from '../language';
import { CodeBase } from './code-base';
import { type FileEntries, readEntries, updateWith } from './file-entries';
import { FolderWatcher } from './folder-watcher';
import { TimeSlicer } from './time-slicer';

/** Past this many files and folders, of any kind, the workspace is refused. */
export const MAX_PATHS = 300_000;
const SETTLE_MS = 100;

/** `pharo-local` holds Pharo's caches and its clones of other projects. */
const isSkipped = (name: string) => name.startsWith('.') || name === 'node_modules' || name === 'pharo-local';

/** The code in the workspace's files, read at the first query and kept current from then on. */
export class WorkspaceCode {
  private readonly base = new CodeBase('files');
  private readonly files = new Map<string, { stamp: string; entries?: FileEntries }>();
  private readonly openTexts = new Map<string, string>();
  private readonly watcher = new FolderWatcher((changed) => this.noteChange(changed));
  private readonly stale = new Set<string>();
  private folders: string[] = [];
  private readonly turns = new SerialQueue();
  private wasRead = false;
  private timer?: NodeJS.Timeout;
  private hasChanged = false;

  constructor(private readonly onChange: () => void) {}

  setFolders(folders: string[]): void {
    const before = this.folders;
    this.folders = folders.map((folder) => path.resolve(folder));
    for (const folder of [...before, ...this.folders]) this.markStale(folder);
  }

  /** An open editor's text stands in for the file. */
  setText(file: string, text: string | undefined): void {
    if (!isCodeFile(file) || this.openTexts.get(file) === text) return;
    if (text === undefined) this.openTexts.delete(file);
    else this.openTexts.set(file, text);
    this.markStale(file);
  }

  /** Takes in every edit that has been made, and answers the code. */
  read(): Promise<CodeBase> {
    this.wasRead = true;
    return this.turns.run(() => this.catchUp());
  }

  /** Makes the next read see every write that is done. Only Linux has told of them all by then. */
  lookAgain(): void {
    if (process.platform !== 'linux') this.folders.forEach((folder) => this.stale.add(folder));
  }

  /** The code files. Until somebody has asked for their code, they are only listed. */
  async paths(): Promise<string[]> {
    if (this.wasRead) return this.read().then(() => [...this.files.keys()]);
    const lists = this.folders.filter(statOf).map((folder) => this.listCode(folder, new TimeSlicer()));
    return [...new Set((await Promise.all(lists)).flat())];
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.folders = [];
    this.watcher.remove(() => true);
  }

  private noteChange(changed: string): void {
    if (this.isWanted(changed)) this.markStale(changed);
  }

  private markStale(changed: string): void {
    this.stale.add(changed);
    if (!this.wasRead) return;
    clearTimeout(this.timer);
    // A failure comes again with the next query, which can report it.
    this.timer = setTimeout(() => void this.read().catch(() => {}), SETTLE_MS).unref();
  }

  private isWanted(file: string): boolean {
    return this.folders.some(
      (folder) => isInside(file, folder) && !path.relative(folder, file).split(path.sep).some(isSkipped),
    );
  }

  private async catchUp(): Promise<CodeBase> {
    // Two turns of the event loop poll once in between, which brings the events of writes that are done.
    await nextTurn();
    await nextTurn();
    if (!this.watcher.isReliable) this.folders.forEach((folder) => this.stale.add(folder));
    const slicer = new TimeSlicer();
    for (const changed of this.stale) {
      this.stale.delete(changed);
      await this.refresh(changed, slicer).catch((error: unknown) => {
        this.stale.add(changed);
        throw error;
      });
    }
    if (this.hasChanged) this.onChange();
    this.hasChanged = false;
    return this.base;
  }

  private async refresh(changed: string, slicer: TimeSlicer): Promise<void> {
    const isOldName = !this.folders.includes(changed) && hasChangedCase(changed);
    const stats = this.isWanted(changed) && !isOldName ? statOf(changed) : undefined;
    if (this.openTexts.has(changed) || (stats && !stats.isDirectory())) return this.readFile(changed, true);
    if (!stats && this.files.has(changed)) return this.forget(changed);

    // A folder that was replaced has the same name, and needs a new watch.
    this.watcher.remove((folder) => isInside(folder, changed));
    const found = new Set(stats ? await this.listCode(changed, slicer) : []);
    for (const file of this.files.keys()) {
      const isGone = isInside(file, changed) && !found.has(file) && !this.openTexts.has(file);
      if (isGone && (stats || isOldName || !this.isWanted(file) || !statOf(file))) this.forget(file);
    }
    for (const file of found) {
      this.readFile(file, false);
      if (slicer.isDue()) await slicer.pause();
    }
  }

  /** Links to folders are not followed, as they may form a cycle. */
  private async listCode(root: string, slicer: TimeSlicer): Promise<string[]> {
    const [folders, files] = [[root], [] as string[]];
    let seen = 0;
    for (const folder of folders) {
      if (!this.isWanted(folder)) continue;
      this.watcher.add(folder, this.folders.includes(folder));
      try {
        for (const entry of readdirSync(folder, { withFileTypes: true })) {
          seen++;
          const child = folder + (folder.endsWith(path.sep) ? '' : path.sep) + entry.name;
          if (entry.isDirectory()) folders.push(child);
          else if (!isSkipped(entry.name) && isCodeFile(child)) files.push(child);
        }
      } catch (error) {
        this.store(folder, '', undefined, (error as Error).message);
        files.push(folder);
      }
      if (seen > MAX_PATHS) {
        this.watcher.remove((each) => isInside(each, root));
        throw new Error(`${root} holds more than ${MAX_PATHS} files and folders. Open a smaller folder.`);
      }
      if (slicer.isDue()) await slicer.pause();
    }
    return files;
  }

  /** An edit can keep a file's size and time, so those are trusted only if no event named the file. */
  private readFile(file: string, isNamed: boolean): void {
    if (!isCodeFile(file)) return;
    const text = this.openTexts.get(file);
    if (text !== undefined) return this.store(file, 'open', readEntries(file, text));
    const stats = statOf(file);
    if (!stats?.isFile()) return this.forget(file);
    const stamp = `${stats.mtimeMs} ${stats.size}`;
    if (!isNamed && this.files.get(file)?.stamp === stamp) return;
    try {
      if (stats.size > MAX_TEXT_LENGTH) throw new Error(`It is larger than ${MAX_TEXT_LENGTH / 1e6} MB.`);
      this.store(file, stamp, readEntries(file, decode(readFileSync(file))));
    } catch (error) {
      this.store(file, stamp, undefined, (error as Error).message);
    }
  }

  private store(file: string, stamp: string, entries?: FileEntries, problem = entries?.problem): void {
    this.forget(file);
    this.files.set(file, { stamp, entries });
    if (entries) updateWith(this.base, entries, 1);
    if (problem) this.base.gaps.set(file, problem);
    this.hasChanged = true;
  }

  private forget(file: string): void {
    const known = this.files.get(file);
    if (!known) return;
    if (known.entries) updateWith(this.base, known.entries, -1);
    this.files.delete(file);
    this.base.gaps.delete(file);
    this.hasChanged = true;
  }
}

/** After a rename that changes only case, the disks of Windows and macOS still answer to the old name. */
function hasChangedCase(file: string): boolean {
  if (process.platform === 'linux') return false;
  try {
    const given = path.basename(file).normalize();
    const real = path.basename(realpathSync.native(file)).normalize();
    return given !== real && given.toLowerCase() === real.toLowerCase();
  } catch {
    return false;
  }
}

function statOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}
