import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './root.mjs';
import { fail, offline } from './run.mjs';
import { importTypeScript } from './typescript.mjs';

const cachePath = join(root, '.vscode-test');

/** Answers `{ vm, image }`, from the environment or by downloading, or else `{ missing }` with the reason. */
export async function obtainPharo(directory = join(cachePath, 'pharo')) {
  const { PHARO_MCP_VM: vm, PHARO_MCP_IMAGE: image, PHARO_MCP_PHARO_VERSION: version } = process.env;
  if (vm && image) return { vm, image };
  if (vm || image) fail('Set both PHARO_MCP_VM and PHARO_MCP_IMAGE, or neither.');
  if (offline) return { missing: 'PHARO_MCP_VM and PHARO_MCP_IMAGE are not set, and PHARO_MCP_OFFLINE=1' };

  const { installPharo } = await importTypeScript('src/image/install/install.ts');
  let said;
  const onProgress = ({ message }) => {
    const stage = message.split(':')[0];
    if (stage !== said) console.log(`${stage}...`);
    said = stage;
  };
  try {
    return await installPharo({ version: version || '13', directory, onProgress });
  } catch (error) {
    return { missing: error.message };
  }
}

/** Answers desktop VS Code's `{ executable }`, from the environment or by downloading, or else `{ missing }`. */
export async function obtainDesktop() {
  const { hasDisplay, namedBy } = await importTypeScript('test/editor/harness/programs.ts');
  const named = namedBy('PHARO_MCP_VSCODE');
  if (named) return { executable: named };
  if (!hasDisplay()) return { missing: 'there is no display' };
  if (offline) return { missing: 'PHARO_MCP_VSCODE is not set, and PHARO_MCP_OFFLINE=1' };

  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  try {
    const executable = await downloadAndUnzipVSCode({ cachePath });
    // The library expects `Electron` on macOS, which later releases call `Code`.
    return { executable: existsSync(executable) ? executable : join(dirname(executable), 'Code') };
  } catch (error) {
    return { missing: `downloading it failed: ${error.message}` };
  }
}
