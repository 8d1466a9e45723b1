import { execFile } from 'node:child_process';
import { rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { displayName } from '../../package.json';
import { canOpenEditor, openEditor, projectRoot } from '../../test/editor/harness';
import type { Rig } from './rig';
import { notRun, type Row, smallerThan, Times, under } from './table';

const ROUNDS = 5;
const SETTLE_MS = 6000;

/** Packages the extension, and reads what VS Code itself says its activation took. */
export async function activation(rig: Rig): Promise<Row[]> {
  const vsix = path.join(await rig.folder(), 'pharo-mcp.vsix');
  await promisify(execFile)(process.execPath, [path.join(projectRoot, 'scripts/package.mjs'), vsix]);
  const size = smallerThan(2, 'The .vsix', (await stat(vsix)).size);
  if (!canOpenEditor()) return [...notRun('Activation', 'code-server and Chromium'), size];

  const workspace = await rig.folder();
  const script = path.join(workspace, 'script.st');
  const editor = await openEditor({ vsix, workspace });
  async function record(times: Times): Promise<void> {
    await editor.runCommand('Developer: Show Running Extensions');
    const row = editor.page.locator('.runtime-extensions-editor .extension', { hasText: displayName });
    const shown = await row.getByText(/Activation: \d+ms/).innerText();
    times.milliseconds.push(Number(/\d+/.exec(shown)?.[0]));
    await editor.runCommand('View: Close All Editors');
  }

  const [settled, starting] = [new Times(), new Times()];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      await rm(script, { force: true });
      await editor.reload();
      await sleep(SETTLE_MS);
      await editor.runCommand('Pharo: Show Log');
      await sleep(SETTLE_MS / 4);
      await record(settled);
      await writeFile(script, '3 + 4');
      await editor.reload();
      await record(starting);
    }
  } finally {
    await editor.close();
  }
  return [
    under(100, 'Activation by a command, in an idle window', settled),
    under(100, 'Activation while the window starts', starting),
    size,
  ];
}
