// Takes the README's pictures again, in the real Copilot Chat with a scripted model. See docs/development.md.
import { copyFile, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './lib/root.mjs';
import { ensureBuilt, fail, tool } from './lib/run.mjs';

await ensureBuilt();
const { importTypeScript } = await import('./lib/typescript.mjs');
const { loopbackPrefix } = await importTypeScript('test/support/loopback-only.ts');

const folder = await mkdtemp(join(tmpdir(), 'pharo-mcp-pictures-'));
const { ok } = await tool('vitest', 'vitest', ['run', '--project', 'e2e', 'copilot-readme'], {
  env: { ...process.env, PHARO_MCP_SCREENSHOTS: folder },
  prefix: loopbackPrefix(),
});
const names = (await readdir(folder)).flatMap((file) => /^readme-(.*)-dark\.png$/.exec(file)?.[1] ?? []);
if (!ok) fail(`No picture was replaced. What the window showed is in ${folder}.`);
for (const name of names) {
  await copyFile(join(folder, `readme-${name}-dark.png`), join(root, 'docs/images', `${name}.png`));
  console.log(`Took docs/images/${name}.png.`);
}
await rm(folder, { recursive: true });
if (names.length === 0)
  fail('The pictures need PHARO_MCP_VM and PHARO_MCP_IMAGE, Chromium, and scripts/install-code-server.sh.');
