import { execFile } from 'node:child_process';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { displayName } from '../../package.json';
import { canOpenEditor, openEditor, projectRoot } from '../../test/editor/harness';
import type { Rig } from './rig';
import { notRun, type Row, smallerThan, Times, under } from './table';

const ROUNDS = 5;
const SETTLE_MS = 6000;

/** Packages the extension, and reads what VS Code says its activation took, and what its log says the features took. */
export async function activation(rig: Rig): Promise<Row[]> {
  const vsix = path.join(await rig.folder(), 'pharo-mcp.vsix');
  await promisify(execFile)(process.execPath, [path.join(projectRoot, 'scripts/package.mjs'), vsix]);
  const size = smallerThan(2, 'The .vsix', (await stat(vsix)).size);
  if (!canOpenEditor()) return [...notRun('Activation', 'code-server and Chromium'), size];

  const workspace = await rig.folder();
  const script = path.join(workspace, 'script.st');
  const editor = await openEditor({ vsix, workspace });
  async function activated(): Promise<number> {
    await editor.runCommand('Developer: Show Running Extensions');
    const row = editor.page.locator('.runtime-extensions-editor .extension', { hasText: displayName });
    const shown = await row.getByText(/Activation: \d+ms/).innerText();
    await editor.runCommand('View: Close All Editors');
    return Number(/\d+/.exec(shown)?.[0]);
  }

  const logs = path.join(editor.profile.userData, 'logs');
  const read = new Set<string>();
  /** What the newest window's log says. Each window has a log of its own. */
  async function loaded(): Promise<number | undefined> {
    for (const name of await readdir(logs, { recursive: true })) {
      if (!name.endsWith(`${displayName}.log`) || read.has(name)) continue;
      const took = /features loaded in (\d+) ms/.exec(await readFile(path.join(logs, name), 'utf8'));
      if (!took) continue;
      read.add(name);
      return Number(took[1]);
    }
    return undefined;
  }
  async function loadedSoon(): Promise<number> {
    for (let tries = 0; tries < 120; tries++, await sleep(500)) {
      const took = await loaded();
      if (took !== undefined) return took;
    }
    throw new Error('The features did not load.');
  }

  const [alone, byCommand, starting] = [new Times(), new Times(), new Times()];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      await rm(script, { force: true });
      await editor.reload();
      await sleep(SETTLE_MS);
      alone.milliseconds.push(await activated());
      if ((await loaded()) !== undefined) throw new Error('An unrelated window loaded the features.');
      await sleep(SETTLE_MS / 4);
      await editor.runCommand('Pharo: Show Log');
      byCommand.milliseconds.push(await loadedSoon());
      await writeFile(script, '3 + 4');
      await editor.reload();
      starting.milliseconds.push(await loadedSoon());
    }
  } finally {
    await editor.close();
  }
  return [
    under(100, 'Activation in an idle window', alone),
    under(100, 'Loading the features, at their first use', byCommand),
    under(100, 'The same while a Pharo window starts', starting),
    size,
  ];
}
