import * as vscode from 'vscode';
import { oneLine } from '../../common/text';
import { tonelMethods } from '../../debug/documents';
import type { Launch } from '../../debug/launch';
import { parseImageUri } from '../../lsp/image-uri';
import { isRed, runTests, testName, type TestSelection } from '../../operations';
import type { Services } from '../services';
import { cancellable } from '../dialogs';
import { isSmalltalk, pathOf } from '../documents';
import { literalLabel } from '../text';
import { repeatOf } from '../tools/repeat';

export function launchName({ expression, className, selector, tool }: Launch): string {
  return oneLine(expression ?? tool ?? `${className}>>${selector}`, 50);
}

/** The selection. With none, the cursor's line, or for `document` the test at the cursor or the whole script. */
export function launchHere(otherwise: 'line' | 'document'): Launch {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !isSmalltalk(editor.document)) throw new Error('Open a Smalltalk file first.');
  const { document, selection } = editor;
  const path = pathOf(document.uri);
  const { line } = selection.active;
  let range: vscode.Range = selection.isEmpty ? document.lineAt(line).range : selection;
  if (selection.isEmpty && otherwise === 'document') {
    const address = parseImageUri(document.uri.toString());
    const methods = address ? undefined : tonelMethods(path, document.getText());
    const method = address ?? methods?.find((each) => each.firstLine <= line && line <= each.lastLine);
    if (method?.selector?.startsWith('test'))
      return { className: method.className, selector: method.selector };
    if (address ?? methods) throw new Error('Put the cursor in a test, or select an expression to debug.');
    range = new vscode.Range(0, 0, document.lineCount, 0);
  }
  const expression = document.getText(range);
  if (!expression.trim()) throw new Error('There is nothing to debug here. Select an expression.');
  return { expression, origin: { path, line: range.start.line, character: range.start.character } };
}

/** Runs a tool call again. Answers nothing if the person backs out. */
export async function launchOfCall(
  services: Services,
  tool: string,
  args: unknown,
): Promise<Launch | undefined> {
  const repeat = repeatOf(services.tools, tool, args);
  if (!repeat) throw new Error(`A call of "${tool}" runs no Smalltalk that could be debugged.`);
  return 'tests' in repeat ? chooseFailingTest(services, repeat.tests) : repeat;
}

async function chooseFailingTest(services: Services, tests: TestSelection): Promise<Launch | undefined> {
  const run = await cancellable('Finding the tests that fail', async (signal) => {
    const result = await runTests(services, { tests: [tests] }, { who: 'Debugger', signal });
    return signal.aborted ? undefined : result;
  });
  if (!run) return undefined;
  const items = run.results.filter(isRed).map((test) => ({
    label: literalLabel(testName(test)),
    detail: literalLabel(oneLine(test.failure?.message ?? '', 200)),
    launch: { className: test.className, selector: test.selector },
  }));
  if (items.length === 0) services.log.inform(run.interruption ?? 'These tests pass now.');
  const chosen =
    items.length > 1 ? await vscode.window.showQuickPick(items, { title: 'Debug a Test' }) : items[0];
  return chosen?.launch;
}
