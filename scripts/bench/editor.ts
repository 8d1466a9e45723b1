import { execFile } from 'node:child_process';
import { stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { displayName } from '../../package.json';
import { canOpenEditor, openEditor, projectRoot } from '../../test/editor/harness';
import type { Rig } from './rig';
import { notRun, type Row, smallerThan, Times, under } from './table';

/** Packages the extension, and reads what VS Code itself says its activation took in a Pharo project. */
export async function activation(rig: Rig): Promise<Row[]> {
  const vsix = path.join(await rig.folder(), 'pharo-mcp.vsix');
  await promisify(execFile)(process.execPath, [path.join(projectRoot, 'scripts/package.mjs'), vsix]);
  const size = smallerThan(2, 'The .vsix', (await stat(vsix)).size);
  if (!canOpenEditor()) return [...notRun('Activation', 'code-server and Chromium'), size];

  const workspace = await rig.folder();
  await writeFile(path.join(workspace, 'script.st'), '3 + 4');
  const editor = await openEditor({ vsix, workspace });
  const times = new Times();
  try {
    for (let round = 0; round < 3; round++) {
      if (round > 0) await editor.reload();
      await editor.runCommand('Developer: Show Running Extensions');
      const row = editor.page.locator('.runtime-extensions-editor .extension', { hasText: displayName });
      const shown = await row.getByText(/Activation: \d+ms/).innerText();
      times.milliseconds.push(Number(/\d+/.exec(shown)?.[0]));
    }
  } finally {
    await editor.close();
  }
  return [under(100, 'Activation', times), size];
}
