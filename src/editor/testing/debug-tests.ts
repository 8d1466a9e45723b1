import * as vscode from 'vscode';
import { testName } from '../../operations';
import type { ChosenTest } from './test-tree';

/** Gives each test a debug session of its own, one after the other. Stopping a session cancels the run. */
export async function debugTests(
  tests: ChosenTest[],
  run: vscode.TestRun,
  signal: AbortSignal,
): Promise<void> {
  for (const { className, selector } of tests) {
    if (signal.aborted) return;
    const name = testName({ className, selector });
    const isOurs = ({ type, configuration }: vscode.DebugSession) =>
      type === 'pharo-mcp' && configuration.className === className && configuration.selector === selector;
    let session: vscode.DebugSession | undefined;
    const stop = () => session && void vscode.debug.stopDebugging(session);
    const listeners = [
      vscode.debug.onDidStartDebugSession((started) => {
        if (isOurs(started)) session ??= started;
        if (signal.aborted) stop();
      }),
    ];
    const ended = new Promise<void>((resolve) => {
      listeners.push(vscode.debug.onDidTerminateDebugSession((each) => isOurs(each) && resolve()));
    });
    signal.addEventListener('abort', stop);
    try {
      const configuration = { type: 'pharo-mcp', request: 'launch', name, className, selector };
      if (!(await vscode.debug.startDebugging(undefined, configuration, { testRun: run }))) return;
      await ended;
    } finally {
      signal.removeEventListener('abort', stop);
      for (const listener of listeners) listener.dispose();
    }
  }
}
