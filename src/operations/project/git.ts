import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/** A git command that has left a lock alone for this long is not waited for. */
const PATIENCE_MS = 3000;
/** The bridge keeps a file in git's folder while Iceberg writes. One this old was left by a crash. */
const ICEBERG_PATIENCE_MS = 60_000;
/** A rebase that has not moved for this long has stopped for its user. */
const REBASE_QUIET_MS = 300;

/** What can be told of a clone from its own folder, without running git. */
export class GitFolder {
  private constructor(
    readonly folder: string,
    /** Where the branches are, which a linked work tree shares with its clone. */
    private readonly common: string,
  ) {}

  static around(start: string): GitFolder | undefined {
    const entry = path.join(start, '.git');
    const stats = statSync(entry, { throwIfNoEntry: false });
    if (!stats) return path.dirname(start) === start ? undefined : GitFolder.around(path.dirname(start));
    const folder = stats.isDirectory() ? entry : path.resolve(start, read(entry).replace(/^gitdir: */, ''));
    return new GitFolder(folder, path.resolve(folder, read(path.join(folder, 'commondir'))));
  }

  /** Differs whenever HEAD is another branch or commit. */
  head(): string {
    const head = read(path.join(this.folder, 'HEAD'));
    if (!head.startsWith('ref: ')) return head;
    const commit = read(path.join(this.common, head.slice('ref: '.length)));
    return `${head} ${commit || this.timeOf('logs/HEAD')}`;
  }

  /** Differs also after a reset or a stash, which leave HEAD where it was. */
  lastMove(): string {
    return `${this.head()} ${this.timeOf('logs/HEAD')}`;
  }

  /** `stuck` is a lock that has been there too long to wait for. */
  activity(): 'idle' | 'busy' | 'stuck' {
    if (Math.abs(Date.now() - this.timeOf('pharo-mcp-iceberg')) < ICEBERG_PATIENCE_MS) return 'busy';
    const locked = this.timeOf('index.lock');
    if (locked) return Math.abs(Date.now() - locked) < PATIENCE_MS ? 'busy' : 'stuck';
    const rebased = Math.max(this.timeOf('rebase-merge'), this.timeOf('rebase-apply'));
    const moved = rebased && Math.max(rebased, this.timeOf('index'));
    return Math.abs(Date.now() - moved) < REBASE_QUIET_MS ? 'busy' : 'idle';
  }

  /** Differs after each command that wrote files. */
  stamp(): number {
    return this.timeOf('index');
  }

  private timeOf(name: string): number {
    return statSync(path.join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  }
}

function read(file: string): string {
  try {
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  } catch {
    return '';
  }
}
