import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { findCodeServer, type Command, type Version } from './programs';

export interface CodeServer {
  origin: string;
  /** What it has printed so far. */
  output(): string;
  /** Ends it with its extension hosts. */
  stop(): Promise<void>;
}

const START_TIMEOUT = 120_000;

/** Starts code-server on a free loopback port. */
export async function startCodeServer(
  args: string[],
  env: NodeJS.ProcessEnv,
  version?: Version,
): Promise<CodeServer> {
  const command = requireCodeServer(version);
  const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-proxy', '--ignore-last-opened'];
  const child = spawn(command.program, [...command.args, '--bind-addr=127.0.0.1:0', ...quiet, ...args], {
    env: isolated(env),
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  const closed = once(child, 'exit').catch(() => undefined);
  const killGroup = () => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // Already gone.
    }
  };
  process.once('exit', killGroup);
  const stop = async () => {
    process.off('exit', killGroup);
    killGroup();
    await closed;
  };

  let output = '';
  const listening = new Promise<string>((resolve, reject) => {
    const fail = (what: string) => reject(new Error(`code-server ${what}.\n${output}`));
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        const origin = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(output)?.[1];
        if (origin) resolve(origin);
      });
    }
    child.once('error', (error) => fail(`did not start: ${error.message}`));
    child.once('close', (code) => fail(`exited with code ${code}`));
    setTimeout(() => fail('did not listen in time'), START_TIMEOUT).unref();
  });
  try {
    return { origin: await listening, output: () => output, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export async function installVsix(
  vsix: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  version?: Version,
): Promise<void> {
  const command = requireCodeServer(version);
  await promisify(execFile)(command.program, [...command.args, ...args, '--install-extension', vsix], {
    env: isolated(env),
    timeout: START_TIMEOUT,
  });
}

/** The address of a window on `folder`. `paths` may name `extensionDevelopmentPath`, `extensionTestsPath`, `openFile`. */
export function windowUrl(origin: string, folder: string, paths: Record<string, string | undefined>): string {
  const { host } = new URL(origin);
  const payload = Object.entries(paths).flatMap(([key, path]) =>
    path ? [[key, `vscode-remote://${host}${path.split('/').map(encodeURIComponent).join('/')}`]] : [],
  );
  return `${origin}/?${new URLSearchParams({ folder, payload: JSON.stringify(payload) }).toString()}`;
}

function requireCodeServer(version?: Version): Command {
  const command = findCodeServer(version);
  if (!command) throw new Error('code-server was not found. Run scripts/install-code-server.sh.');
  return command;
}

/** With no gallery, and without the variables that choose a port or hand the job to a running editor. */
function isolated(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...env, EXTENSIONS_GALLERY: '{}', PORT: undefined, VSCODE_IPC_HOOK_CLI: undefined };
}
