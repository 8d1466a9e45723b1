import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/folders';

/** The Node that runs the clients. `npm test` sets it once it has found one and installed them. */
export const clientNode = process.env.PHARO_MCP_CLIENT_NODE;

/** Runs the command of a package of this folder, with a home and a working folder that last for the test. */
export async function runClient(name: 'conformance' | 'inspector', args: string[]) {
  if (!clientNode) throw new Error('Set PHARO_MCP_CLIENT_NODE.');
  const folder = join(import.meta.dirname, 'node_modules/@modelcontextprotocol', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: Record<typeof name, string>;
  };
  const home = await temporaryFolder();
  const options = { cwd: home, env: { ...process.env, HOME: home, USERPROFILE: home }, timeout: 110_000 };
  return new Promise<{ ok: boolean; stdout: string; stderr: string }>((resolve) => {
    execFile(clientNode, [join(folder, bin[name]), ...args], options, (error, stdout, stderr) =>
      resolve({ ok: !error, stdout, stderr }),
    );
  });
}
