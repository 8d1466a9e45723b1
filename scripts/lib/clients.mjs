import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './root.mjs';
import { install } from './run.mjs';
import { importTypeScript } from './typescript.mjs';

/** Installs the MCP clients of test/agreement. Answers the `{ node }` to run them with, or else `{ missing }`. */
export async function obtainClients() {
  const { findCodeServer, namedBy } = await importTypeScript('test/editor/harness/programs.ts');
  const named = namedBy('PHARO_MCP_CLIENT_NODE');
  const codeServer = findCodeServer();
  // With arguments, code-server's program is the Node that it brings.
  const candidates = named
    ? [named]
    : [process.execPath, ...(codeServer?.args[0] ? [codeServer.program] : [])];
  const node = candidates.find(isNewEnough);
  if (!node) return { missing: 'they need Node 22.19 or later. Name one in PHARO_MCP_CLIENT_NODE' };
  return (await install(join(root, 'test/agreement'))) ? { node } : { missing: 'npm could not install them' };
}

function isNewEnough(node) {
  const version = execFileSync(node, ['--print', 'process.versions.node'], { encoding: 'utf8' });
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 19);
}
