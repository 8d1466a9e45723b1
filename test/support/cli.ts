import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { TestClient } from './mcp-client';

const root = join(import.meta.dirname, '../..');

export function buildCli(): void {
  execFileSync(process.execPath, [join(root, 'scripts/build.mjs'), 'cli']);
}

/** Starts the built command outside the checkout, with no VM and no image in its environment but those of `env`. */
export function startCli(home: string, args: string[], env: NodeJS.ProcessEnv = {}, checkout = root) {
  const child = spawn(process.execPath, [join(checkout, 'dist/cli.js'), ...args], {
    cwd: tmpdir(),
    env: { ...process.env, PHARO_MCP_HOME: home, PHARO_MCP_VM: '', PHARO_MCP_IMAGE: '', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk: Buffer) => (output.stdout += chunk.toString()));
  child.stderr.on('data', (chunk: Buffer) => (output.stderr += chunk.toString()));
  child.stdin.on('error', () => undefined);
  const exited = once(child, 'close').then(([code]) => code as number | null);
  return {
    child,
    output,
    exited,
    /** Of the SDK's two stdio transports, only the server's takes the streams of a process that we own. */
    connect: (name?: string) => TestClient.over(new StdioServerTransport(child.stdout, child.stdin), name),
    /** Each line of stdout as JSON. Throws on any other line. */
    messages: () =>
      output.stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line) as { jsonrpc?: string }),
    /** Closes stdin, and answers the exit code. */
    end() {
      child.stdin.end();
      return exited;
    },
  };
}

export type Cli = ReturnType<typeof startCli>;
