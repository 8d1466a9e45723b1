import * as vscode from 'vscode';
import { TEST_ENDED, type TestEnding } from '../../debug/test-ending';
import { type Backend, listTests, testName } from '../../operations';
import type { Report } from './report';
import type { ChosenTest } from './test-tree';

/** Gives each test a debug session of its own, one after the other. Stopping a session cancels the run. */
export async function debugTests(
  backend: Backend,
  tests: ChosenTest[],
  run: vscode.TestRun,
  report: Report,
  call: { who: string; signal: AbortSignal },
): Promise<void> {
  const { signal } = call;
  for (const { className, selector, item } of tests) {
    if (signal.aborted) return;
    const variants = await listTests(backend, [{ className, selector }], call);
    let ending: TestEnding | undefined;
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
      vscode.debug.onDidReceiveDebugSessionCustomEvent((event) => {
        if (event.event === TEST_ENDED && isOurs(event.session)) ending = event.body as TestEnding;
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
      if (ending?.status === 'passed' && variants.length > 1)
        report.say(
          `${name} passed with one of its ${variants.length} sets of parameters. Run it for all.`,
          item,
        );
      else if (ending) report.debugged(item, ending);
    } finally {
      signal.removeEventListener('abort', stop);
      for (const listener of listeners) listener.dispose();
    }
  }
}
