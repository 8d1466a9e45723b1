import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';

const KEPT_OUTPUT = 16_000;

export interface VmCommand {
  executable: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** A VM that we started. */
export class VmProcess {
  /** Resolves with how it ended, such as `exited with code 1`. */
  readonly ended: Promise<string>;
  private hasEnded = false;

  /** Starts a VM that cannot outlive this process, even if this process is killed. */
  static tethered({ executable, args, cwd, env }: VmCommand): VmProcess {
    // On Windows, a child that is not detached joins a job object that dies with us. Its own children do not.
    const detached = process.platform !== 'win32';
    const child = spawn(executable, args, {
      cwd,
      env,
      detached,
      windowsHide: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-KEPT_OUTPUT)));
    }
    if (detached && child.pid) tether(child, child.pid);
    return new VmProcess(child, () => output);
  }

  /** Starts a VM that goes on without us. Its output goes to a file, since a pipe would close under it. */
  static independent({ executable, args, cwd, env }: VmCommand, logFile: string): VmProcess {
    const log = openSync(logFile, 'w', 0o600);
    try {
      // On Windows a detached program gets no console, so PharoConsole.exe shows only Pharo's window.
      const child = spawn(executable, args, { cwd, env, detached: true, stdio: ['ignore', log, log] });
      child.unref();
      return new VmProcess(child, () => readFileSync(logFile, 'utf8').slice(-KEPT_OUTPUT));
    } finally {
      closeSync(log);
    }
  }

  private constructor(
    private readonly child: ChildProcess,
    private readonly output: () => string,
  ) {
    this.ended = new Promise<string>((resolve) => {
      child.once('error', (error) => resolve(`could not be started (${error.message})`));
      child.once('exit', (code, signal) => {
        const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
        // Its last output comes before 'close', which a grandchild holding the pipes could put off for ever.
        const timer = setTimeout(() => resolve(how), 200);
        child.once('close', () => {
          clearTimeout(timer);
          resolve(how);
        });
      });
    }).finally(() => (this.hasEnded = true));
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** The last lines that it printed, as a paragraph to add to a message. */
  describeOutput(): string {
    const lines = stripVTControlCharacters(this.output())
      .split(/[\r\n]+/)
      .filter((line) => line.trim())
      .map((line) => line.slice(0, 200));
    if (lines.length === 0) return '';
    // Pharo prints the error first, and a long stack after it.
    const shown = lines.length > 16 ? [...lines.slice(0, 8), '...', ...lines.slice(-7)] : lines;
    return `\nIts last output:\n${shown.join('\n')}`;
  }

  async kill(): Promise<void> {
    if (!this.hasEnded && this.child.pid) {
      try {
        // Windows soon reuses an id, and `kill` goes by handle. Elsewhere a shell script may stand between.
        if (process.platform === 'win32') this.child.kill('SIGKILL');
        else process.kill(-this.child.pid, 'SIGKILL');
      } catch {
        // It has just ended by itself.
      }
    }
    await this.ended;
  }
}

/** A shell waits on a pipe from us. If that closes with no line sent, we died, and it ends the VM's group. */
function tether(vm: ChildProcess, pid: number): void {
  const keeper = spawn('/bin/sh', ['-c', 'read released || kill -s KILL -- "-$0"', String(pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Without a keeper, the bridge still quits once it has had no client for a while.
  keeper.on('error', () => {});
  keeper.stdin.on('error', () => {});
  vm.once('exit', () => keeper.stdin.end('\n'));
}
