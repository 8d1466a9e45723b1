import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import type { Random } from '../../../test/support/random';

const BRANCHES = ['main', 'left', 'right'];

/** The clone, which is used with git's own command, and with none of the machine's settings. */
export class Clone {
  /** The commit from which the last operation set out. */
  private start = 'HEAD';

  constructor(
    private readonly folder: string,
    private readonly random: Random,
  ) {}

  create(): void {
    this.git('init', '--initial-branch', 'main');
    this.commit();
    for (const branch of BRANCHES.slice(1)) this.git('branch', branch);
  }

  /** Answers the command. It may end in a conflict, which `abort` ends. */
  operate(): string {
    const branch = this.random.pick(BRANCHES);
    const command = this.random.pick([
      'commit',
      `checkout ${branch}`,
      `checkout ${branch}`,
      'stash --include-untracked',
      'stash pop',
      `merge --no-edit ${branch}`,
      `merge --no-edit ${branch}`,
      `rebase ${branch}`,
      'reset --hard',
      'reset --hard HEAD~1',
    ]);
    if (/^(commit|checkout|merge|rebase|stash pop)/.test(command)) this.commit();
    if (command.startsWith('reset')) this.git('add', '--all');
    this.start = this.git('rev-parse', 'HEAD').trim();
    if (command !== 'commit') this.git(...command.split(' '));
    return `git ${command}`;
  }

  get hasConflict(): boolean {
    return this.git('ls-files', '--unmerged') !== '';
  }

  filesWithMarkers(): string[] {
    return this.git('grep', '--files-with-matches', '^<<<<<<< ').split('\n').filter(Boolean);
  }

  /** Takes back the last operation. */
  abort(): void {
    this.git('rebase', '--abort');
    this.git('reset', '--hard', this.start);
    this.git('clean', '-d', '--force');
    this.git('stash', 'clear');
  }

  private commit(): void {
    this.git('add', '--all');
    this.git('commit', '--message', 'Walk');
  }

  /** A command that has nothing to do fails, as does a conflict, so only a git that cannot be run throws. */
  private git(...args: string[]): string {
    const { stdout, error } = spawnSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@localhost', ...args],
      {
        cwd: this.folder,
        encoding: 'utf8',
        env: { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' },
      },
    );
    if (error) throw error;
    return stdout;
  }
}
