import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { displayName, name, publisher } from '../../../package.json';

// VS Code reads extensions' walkthroughs only a moment after something first asks for one. Until then it opens
// another in our place, and it never ticks a step whose context key is already set. Hence the retries.

const ID = `${publisher}.${name}#start`;
const KEYS = { connect: 'connected', evaluate: 'evaluated', chat: 'chatted', tool: 'madeTool' };
const PAUSE_MS = 500;

export type Step = keyof typeof KEYS;

const { executeCommand } = vscode.commands;

export async function openWalkthrough(): Promise<void> {
  for (let tries = 0; tries < 4; tries++) {
    await executeCommand('workbench.action.openWalkthrough', ID);
    await sleep(PAUSE_MS);
    const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
    // A tab with an input is a document that the person has gone on to.
    if (tab?.input || tab?.label.includes(displayName)) return;
  }
  // VS Code lists none in the run that enabled Copilot Chat. A tab named Welcome may also show ours.
  vscode.window.setStatusBarMessage(
    '$(info) No Pharo walkthrough? Reload the window, and try again.',
    20_000,
  );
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
