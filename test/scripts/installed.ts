import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from '../support/folders';
import { TestClient } from '../support/mcp-client';

export const root = join(import.meta.dirname, '../..');
export const INSTALL_TIMEOUT = 15 * 60_000;

/** Through a shell, since npm is a batch file on Windows. */
export async function shell(command: string, cwd: string): Promise<string> {
  // `npm test` tells its children where the checkout is, and an install from elsewhere must not know.
  const env = { ...process.env, npm_config_local_prefix: undefined, npm_package_json: undefined };
  return (await promisify(exec)(command, { cwd, env, maxBuffer: 64 * 1024 * 1024 })).stdout;
}

export async function packedTarball(): Promise<string> {
  const folder = await temporaryFolder();
  const output = await shell(`npm pack --pack-destination "${folder}"`, root);
  return join(folder, output.trim().split('\n').at(-1) ?? '');
}

/** A repository with the working tree's sources as they are now, and nothing built. */
export async function gitUrl(): Promise<string> {
  const folder = await temporaryFolder();
  const files = (await shell('git ls-files -z --cached --others --exclude-standard', root)).split('\0');
  for (const file of files.filter((each) => each && existsSync(join(root, each)))) {
    await cp(join(root, file), join(folder, file));
  }
  const settings = '-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await shell(`git init -q && git add -A && git ${settings} commit -q --no-verify -m Snapshot`, folder);
  return `git+${pathToFileURL(folder).href}`;
}

/** Installs the package as a user would, into a prefix of its own. */
export async function installGlobally(source: string) {
  const prefix = await temporaryFolder();
  await shell(
    `npm install --global --prefix "${prefix}" --prefer-offline --no-audit --no-fund "${source}"`,
    prefix,
  );
  const windows = process.platform === 'win32';
  const command = `"${join(prefix, windows ? 'pharo-mcp.cmd' : 'bin/pharo-mcp')}"`;
  return {
    folder: join(prefix, windows ? '' : 'lib', 'node_modules', 'pharo-mcp'),
    run: (args: string) => shell(`${command} ${args}`, prefix),
    connect(env: NodeJS.ProcessEnv): Promise<TestClient> {
      const child = spawn(command, {
        shell: true,
        cwd: prefix,
        env: {
          ...process.env,
          PHARO_MCP_HOME: join(prefix, 'home'),
          PHARO_MCP_VM: '',
          PHARO_MCP_IMAGE: '',
          ...env,
        },
        stdio: ['pipe', 'pipe', 'ignore'],
      });
      const closed = once(child, 'close');
      onTestFinished(async () => {
        child.stdin.end();
        await closed;
      });
      return TestClient.over(new StdioServerTransport(child.stdout, child.stdin));
    },
  };
}
