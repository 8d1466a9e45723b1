// Opens the sample project in an editor that runs the extension from this checkout.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/root.mjs';
import { ensureBuilt, fail, run } from './lib/run.mjs';

await ensureBuilt();
const { obtainDesktop, obtainPharo } = await import('./lib/downloads.mjs');
const { importTypeScript } = await import('./lib/typescript.mjs');
const { findCodeServer, hasDisplay, onPath } = await importTypeScript('test/editor/harness/programs.ts');

const examples = join(root, 'examples');
const state = join(root, '.vscode-test', 'start');
const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
const playground = join(examples, 'playground.st');
const development = [`--extensionDevelopmentPath=${root}`, examples, playground];

// A Pharo apart from the tests' one, since this image may be saved.
const pharo = await obtainPharo(join(state, 'pharo'));
if (pharo.missing)
  console.log(`Starting without Pharo (${pharo.missing}). Connect an image from the status bar.`);
else Object.assign(env, { PHARO_MCP_VM: pharo.vm, PHARO_MCP_IMAGE: pharo.image });

if (!(await openInstalled())) {
  const { executable, missing } = await obtainDesktop();
  if (executable) await openDesktop(executable);
  else if (findCodeServer()) await serve();
  else
    fail(
      `Found no desktop VS Code (${missing}) and no code-server. Install either; see docs/development.md.`,
    );
}

/** The user's own VS Code comes first: it is signed in to Copilot. In a remote terminal, `code` cannot do this. */
async function openInstalled() {
  if (process.env.PHARO_MCP_VSCODE || process.env.VSCODE_IPC_HOOK_CLI || !hasDisplay()) return false;
  const code =
    onPath('code') ??
    ['/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code'].find(existsSync);
  if (!code) return false;
  console.log(`Opening ${examples} in VS Code.`);
  // On Windows `code` is a batch file, which needs a shell.
  const { ok } = await (process.platform === 'win32'
    ? run([code, ...development].map((word) => `"${word}"`).join(' '), [], { env, shell: true })
    : run(code, development, { env }));
  return ok;
}

async function openDesktop(executable) {
  console.log(`Opening ${examples} in VS Code.`);
  // On Linux, Chromium's sandbox needs a set-user-ID helper, which an unpacked archive lacks.
  const sandbox = process.platform === 'linux' && !process.env.PHARO_MCP_VSCODE ? ['--no-sandbox'] : [];
  const { ok } = await run(executable, [...sandbox, ...development], { env });
  process.exitCode = ok ? 0 : 1;
}

async function serve() {
  const { startCodeServer, windowUrl } = await importTypeScript('test/editor/harness/code-server.ts');
  const password = randomBytes(12).toString('base64url');
  const profile = [
    `--user-data-dir=${join(state, 'data')}`,
    `--extensions-dir=${join(state, 'extensions')}`,
    `--config=${join(state, 'config.yaml')}`,
  ];
  const server = await startCodeServer([...profile, '--auth=password'], {
    ...env,
    PASSWORD: password,
    HASHED_PASSWORD: undefined,
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => server.stop());
  console.log(
    `\nOpen ${windowUrl(server.origin, examples, { extensionDevelopmentPath: root, openFile: playground })}`,
  );
  console.log(`Password: ${password}\nCtrl+C stops it.`);
}
