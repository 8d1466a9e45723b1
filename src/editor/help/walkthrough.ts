import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { displayName, name, publisher } from '../../../package.json';
import type { Services } from '../services';

// VS Code reads extensions' walkthroughs only a moment after something first asks for one. Until then it opens
// another in our place, and it never ticks a step whose context key is already set. Hence the retries.

const ID = `${publisher}.${name}#start`;
const KEYS = { connect: 'connected', evaluate: 'evaluated', chat: 'chatted', tool: 'madeTool' };
const PAUSE_MS = 500;

export type Step = keyof typeof KEYS;

const { executeCommand } = vscode.commands;

export async function openWalkthrough({ log }: Services): Promise<void> {
  const { tabGroups } = vscode.window;
  for (const pauses of [1, 3, 6]) {
    await executeCommand('workbench.action.openWalkthrough', ID);
    await sleep(pauses * PAUSE_MS);
    const tab = tabGroups.activeTabGroup.activeTab;
    // A tab with an input is a document that the person has gone on to.
    if (tab?.input || tab?.label.includes(displayName)) return;
    // A Welcome tab keeps its name whatever it shows, so only a new tab tells.
    if (tab) await tabGroups.close(tab);
  }
  log.warn('VS Code has not listed the walkthrough yet. Reload the window, and try again.', {
    'Reload Window': 'workbench.action.reloadWindow',
  });
}

export async function tickOff(step: Step): Promise<void> {
  await executeCommand('setContext', `pharoMcp.done.${KEYS[step]}`, true);
  for (let tries = 0; tries < 12; tries++) {
    try {
      return await executeCommand('welcome.markStepComplete', `${ID}#${step}`);
    } catch {
      await sleep(PAUSE_MS, undefined, { ref: false });
    }
  }
}
