import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { FolderWatcher, TimeSlicer } from '../../code';
import { messageOf } from '../../common/wording';
import type { TonelVersion } from '../../image/protocol';
import { MAX_TEXT_LENGTH } from '../../language';
import { packageDefinition, packageKey } from './definition';
import { confine } from './paths';
import { type FileDefinition, readTonelFile, type TonelFile, unreadableFile } from './tonel-file';
import { versionOf } from './tonel-writer';

const TONEL_NAME = /(?:^package|\.(?:class|trait|extension))\.st$/;

/** The Tonel packages of one folder, as they are on disk. Only the files that changed are read again. */
export class SourceFolder {
  /** The files of each package, by path. */
  readonly packages = new Map<string, Map<string, TonelFile>>();
  readonly broken = new Set<TonelFile>();
  exists = true;

  private readonly byKey = new Map<string, FileDefinition[]>();
  private readonly stamps = new Map<string, string>();
  private readonly named = new Set<string>();
  private readonly watcher = new FolderWatcher((changed) => this.noteEvent(changed));
  private events = 1;
  private eventsRead = 0;
  private hasLinks = false;

  constructor(
    readonly folder: string,
    private readonly workspace: () => string[],
    private readonly listener: { onEvent(): void; onChange(keys: string[]): void },
  ) {}

  /** Whether an event has come since the last reading began. */
  get hasEvents(): boolean {
    return this.events !== this.eventsRead;
  }

  /** Only Linux has told of every finished write by the time that the event loop has polled. */
  get mayHaveChanged(): boolean {
    const isTold = process.platform === 'linux' && this.watcher.isReliable && this.exists && !this.hasLinks;
    return this.hasEvents || !isTold;
  }

  /** More than one if several files define it. */
  definitionsOf(key: string): FileDefinition[] {
    return this.byKey.get(key) ?? [];
  }

  filesOf(name: string): TonelFile[] {
    return [...(this.packages.get(name)?.values() ?? [])];
  }

  definitionsIn(name: string): FileDefinition[] {
    return [
      ...this.definitionsOf(packageKey(name)),
      ...this.filesOf(name).flatMap((each) => each.definitions),
    ];
  }

  fileAt(file: string): TonelFile | undefined {
    return this.packages.get(path.basename(path.dirname(file)))?.get(file);
  }

  /** The file whose spelling and line ends a new file of that package should have. */
  modelFor(name: string): { text: string; version: TonelVersion } {
    for (const each of [name, ...this.packages.keys()]) {
      for (const { text } of this.filesOf(each)) {
        const version = versionOf(text);
        if (version) return { text, version };
      }
    }
    return { text: '', version: '3.0' };
  }

  async refresh(): Promise<void> {
    if (!this.mayHaveChanged) return;
    const [events, named, slicer] = [this.events, new Set(this.named), new TimeSlicer()];
    this.named.clear();
    this.hasLinks = false;
    // A folder that was replaced has the same name, and needs a new watch.
    const isNew = !this.exists || named.has(path.join(this.folder, path.basename(this.folder)));
    this.watcher.remove((folder) => isNew || named.has(folder));
    this.exists = statSync(this.folder, { throwIfNoEntry: false })?.isDirectory() ?? false;
    if (this.exists) this.watcher.add(this.folder, true);
    const folders = list(this.folder)
      .filter((each) => each.isDirectory() && !each.name.endsWith('.package'))
      .map((each) => each.name);
    for (const name of new Set([...folders, ...this.packages.keys()])) {
      const folder = path.join(this.folder, name);
      if (folders.includes(name)) this.watcher.add(folder, false);
      const names = list(folder).flatMap((each) =>
        each.name.endsWith('.st') && !each.isDirectory() ? each.name : [],
      );
      const isPackage = names.some((each) => TONEL_NAME.test(each));
      const found = new Set(isPackage ? names.sort().map((each) => path.join(folder, each)) : []);
      for (const file of this.filesOf(name)) if (!found.has(file.path)) this.put(file.path, undefined);
      for (const file of found) {
        await this.read(file, named.has(file));
        if (slicer.isDue()) await slicer.pause();
      }
    }
    this.eventsRead = events;
  }

  /** Takes a file as it is now, or as gone. */
  put(filePath: string, file: TonelFile | undefined): void {
    const name = path.basename(path.dirname(filePath));
    const files = this.packages.get(name) ?? new Map<string, TonelFile>();
    const old = files.get(filePath);
    const digests = (each?: TonelFile) => new Map(each?.definitions.map(({ key, digest }) => [key, digest]));
    const [before, after] = [digests(old), digests(file)];
    for (const key of before.keys()) {
      const others = this.definitionsOf(key).filter((each) => each.file !== old);
      if (others.length > 0) this.byKey.set(key, others);
      else this.byKey.delete(key);
    }
    for (const each of file?.definitions ?? [])
      this.byKey.set(each.key, [...this.definitionsOf(each.key), each]);
    if (old) this.broken.delete(old);
    if (file?.problem) this.broken.add(file);
    if (file) files.set(filePath, file);
    else for (const map of [files, this.stamps]) map.delete(filePath);

    const keys = [...new Set([...before.keys(), ...after.keys()])].filter(
      (key) => before.get(key) !== after.get(key),
    );
    if (this.packages.has(name) !== files.size > 0) keys.push(packageKey(name));
    const first = files.get(path.join(this.folder, name, 'package.st')) ?? files.values().next().value;
    if (first) {
      const place = { file: first, span: { start: 0, end: 0 }, coreStart: 0, uses: [] };
      this.packages.set(name, files);
      this.byKey.set(packageKey(name), [{ ...packageDefinition(name), ...place }]);
    } else {
      this.packages.delete(name);
      this.byKey.delete(packageKey(name));
    }
    this.listener.onChange(keys);
  }

  dispose(): void {
    this.watcher.remove(() => true);
  }

  private noteEvent(changed: string): void {
    if (path.basename(changed).startsWith('.')) return;
    this.named.add(changed);
    this.events++;
    this.listener.onEvent();
  }

  /** An edit can keep a file's size and time, so those are trusted only if no event named the file. */
  private async read(file: string, isNamed: boolean): Promise<void> {
    const old = this.fileAt(file);
    try {
      let stats = lstatSync(file);
      if (stats.isSymbolicLink()) {
        this.hasLinks = true;
        stats = statSync(await confine(this.workspace(), file));
      }
      const stamp = `${stats.ino} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.size}`;
      if (!isNamed && this.stamps.get(file) === stamp) return;
      if (!stats.isFile()) throw new Error('This is not a plain file.');
      if (stats.size > MAX_TEXT_LENGTH) throw new Error(`It is larger than ${MAX_TEXT_LENGTH / 1e6} MB.`);
      const bytes = readFileSync(file);
      if (!old?.bytes.equals(bytes) || bytes.length === 0) this.put(file, readTonelFile(file, bytes));
      this.stamps.set(file, stamp);
    } catch (error) {
      this.stamps.delete(file);
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') this.put(file, undefined);
      else if (old?.problem?.message !== messageOf(error))
        this.put(file, unreadableFile(file, messageOf(error)));
    }
  }
}

/** A folder that is there but cannot be listed must not pass for an empty one. */
function list(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter((each) => !each.name.startsWith('.'));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw error;
  }
}
