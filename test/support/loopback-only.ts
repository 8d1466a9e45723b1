import { spawn, spawnSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

const wrapper = join(import.meta.dirname, '../../scripts/loopback-only.sh');
/** Loopback's port 0, on which nothing can listen. */
const DEAD_PROXY = 'http://127.0.0.1:0';

/** What to put before a command so that it has only loopback. Empty where there are no network namespaces. */
export function loopbackPrefix(): string[] {
  return process.platform === 'linux' && spawnSync(wrapper, ['true']).status === 0 ? [wrapper] : [];
}

/**
 * Variables that keep someone else's program off the network. It must reach the test's servers, so the
 * whole test belongs in the namespace: this refuses to go on outside one, if one is to be had.
 */
export function offlineVariables(): Record<string, string> {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some((address) => !address?.internal) && loopbackPrefix().length > 0)
    throw new Error('This test runs outside programs. Start it with scripts/loopback-only.sh, or npm test.');
  const proxies = { HTTP_PROXY: DEAD_PROXY, HTTPS_PROXY: DEAD_PROXY, NO_PROXY: '127.0.0.1,localhost' };
  return Object.fromEntries(
    Object.entries(proxies).flatMap(([name, value]) => [
      [name, value],
      [name.toLowerCase(), value],
    ]),
  );
}

/** An environment with nothing of the user's: no settings and no credentials. */
export function emptyEnvironment(home: string, program = process.execPath): Record<string, string> {
  const { SystemRoot } = process.env;
  const system = SystemRoot ? [join(SystemRoot, 'System32')] : ['/usr/bin', '/bin'];
  return {
    ...offlineVariables(),
    ...(SystemRoot && { SystemRoot }),
    PATH: [dirname(program), ...system].join(delimiter),
    HOME: home,
    USERPROFILE: home,
    LANG: 'C.UTF-8',
    PHARO_MCP_OFFLINE: '1',
  };
}

export interface ClientOptions {
  /** An empty folder. */
  home: string;
  /** By default the home. */
  cwd?: string;
  /** Added to the empty environment. */
  env?: Record<string, string>;
}

export interface Finished {
  ok: boolean;
  stdout: string;
  stderr: string;
}

/** Starts someone else's program with an empty environment and home. `stop` ends it with its children. */
export function startOffline(program: string, args: string[], { home, cwd = home, env }: ClientOptions) {
  const detached = process.platform !== 'win32';
  const child = spawn(program, args, { cwd, detached, env: { ...emptyEnvironment(home, program), ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  child.stdin.on('error', () => undefined);
  const finished = new Promise<Finished>((resolve) => {
    child.once('error', (error) => resolve({ ok: false, stdout: '', stderr: error.message }));
    child.once('close', (code) => resolve({ ok: code === 0, ...output }));
  });
  const stop = () => {
    try {
      if (child.pid) process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
    } catch {
      // Already gone.
    }
    return finished;
  };
  return { child, output, finished, stop };
}

/** The same, with no input, until it ends or `timeout` milliseconds have passed. */
export async function runOffline(
  program: string,
  args: string[],
  { timeout = 110_000, ...options }: ClientOptions & { timeout?: number },
): Promise<Finished> {
  const { child, finished, stop } = startOffline(program, args, options);
  child.stdin.end();
  const timer = setTimeout(() => void stop(), timeout);
  return finished.finally(() => clearTimeout(timer));
}
