import * as vscode from 'vscode';
import { DEBUG_TYPE } from '../../debug/launch';
import type { Shown } from '../../debug/sources';
import { pathOf } from '../documents';
import { DisposableStore } from '../disposable-store';

/** VS Code marks a frame's line. A Smalltalk step is one message, so this marks the expression. */
export class ExpressionMark extends DisposableStore {
  private decoration?: vscode.TextEditorDecorationType;
  private shown?: Shown;

  constructor() {
    super();
    this.add(vscode.debug.onDidChangeActiveStackItem(() => void this.follow()));
    this.add(vscode.debug.onDidTerminateDebugSession(() => void this.follow()));
    this.add(vscode.window.onDidChangeVisibleTextEditors(() => this.draw()));
  }

  private async follow(): Promise<void> {
    const item = vscode.debug.activeStackItem;
    this.shown = undefined;
    this.draw();
    if (!(item instanceof vscode.DebugStackFrame) || item.session.type !== DEBUG_TYPE) return;
    const shown = await item.session.customRequest('expressionRange', { frameId: item.frameId }).then(
      (body: Shown) => body,
      () => undefined,
    );
    if (vscode.debug.activeStackItem !== item) return;
    this.shown = shown;
    this.draw();
  }

  private draw(): void {
    const { shown } = this;
    if (!shown && !this.decoration) return;
    this.decoration ??= this.add(
      vscode.window.createTextEditorDecorationType({
        backgroundColor: new vscode.ThemeColor('editor.stackFrameHighlightBackground'),
        borderColor: new vscode.ThemeColor('debugIcon.breakpointCurrentStackframeForeground'),
        borderStyle: 'solid',
        borderWidth: '1px',
        borderRadius: '3px',
        rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
      }),
    );
    for (const editor of vscode.window.visibleTextEditors) {
      editor.setDecorations(
        this.decoration,
        shown && shows(editor.document.uri, shown) ? [rangeOf(shown)] : [],
      );
    }
  }
}

function shows(uri: vscode.Uri, { source }: Shown): boolean {
  if (!source.sourceReference) return pathOf(uri) === source.path;
  return (
    uri.scheme === 'debug' && new URLSearchParams(uri.query).get('ref') === String(source.sourceReference)
  );
}

function rangeOf({ range: { start, end } }: Shown): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
