import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import * as vscode from 'vscode';
import { shorten } from '../../common/text';
import { didYouMean } from '../../common/wording';
import type { Entry, Mode } from '../../webview/evaluation/messages';
import { errorSpan } from '../../webview/evaluation/spans';
import { isSmalltalk } from '../documents';
import { DisposableStore } from '../disposable-store';
import { literalLabel } from '../text';
import type { Evaluator } from './evaluator';
import { inlineText, placeOf } from './placement';

/** Evaluates in a text editor, and shows the outcome beside the code until the next edit. It edits nothing. */
export class InlineEvaluation extends DisposableStore {
  private readonly diagnostics = this.add(vscode.languages.createDiagnosticCollection('pharoMcp.evaluation'));
  private readonly decoration = this.add(
    vscode.window.createTextEditorDecorationType({ after: { margin: '0 0 0 2ch', fontStyle: 'italic' } }),
  );

  constructor(
    private readonly evaluator: Evaluator,
    private readonly showOutput: (entry: Entry) => void,
  ) {
    super();
    this.add(vscode.workspace.onDidCloseTextDocument((document) => this.clear(document)));
    this.add(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && isSmalltalk(document)) this.clear(document);
      }),
    );
  }

  /** Evaluates the selection, or else the cursor's line. */
  async run(editor: vscode.TextEditor, mode: Mode): Promise<Entry | undefined> {
    const { document, selection } = editor;
    const range = selection.isEmpty ? document.lineAt(selection.active).range : selection;
    const source = document.getText(range);
    if (!source.trim()) {
      vscode.window.setStatusBarMessage('There is nothing to evaluate on this line.', 3000);
      return undefined;
    }
    const { version } = document;
    const start = document.offsetAt(range.start);
    const at = (offset: number) => document.positionAt(start + offset);
    const lastLine = at(source.trimEnd().length).line;
    this.clear(document);
    this.annotate(editor, lastLine, 'running…');

    const entry = await this.evaluator.run({
      id: randomUUID(),
      mode,
      source,
      file: posix.basename(document.uri.path),
      path: document.uri.scheme === 'file' ? document.uri.fsPath : undefined,
    });
    const { error, value } = entry;
    const text = error
      ? error.message + didYouMean(error.suggestions)
      : value?.text === undefined
        ? '✓'
        : `⇒ ${value.text}`;
    if (mode !== 'inspect' || error) this.showOutput(entry);
    if (document.isClosed || document.version !== version) {
      vscode.window.setStatusBarMessage(
        'The evaluation has finished. Its result is in the Pharo panel.',
        8000,
      );
      return entry;
    }
    const brief = inlineText(text);
    const next = lastLine + 1 < document.lineCount ? document.lineAt(lastLine + 1).text : undefined;
    const place = placeOf(brief, document.lineAt(lastLine).text, next);
    this.annotate(editor, place === 'below' ? lastLine + 1 : lastLine, text, error && 'errorForeground');
    if (place === 'crowded') vscode.window.setStatusBarMessage(literalLabel(shorten(brief, 80)), 8000);
    if (error?.range) {
      const span = errorSpan(source, error.range);
      const diagnostic = new vscode.Diagnostic(new vscode.Range(at(span.start), at(span.end)), text);
      diagnostic.source = 'Pharo';
      this.diagnostics.set(document.uri, [diagnostic]);
    }
    return entry;
  }

  private annotate(
    editor: vscode.TextEditor,
    line: number,
    text: string,
    color = 'editorCodeLens.foreground',
  ) {
    const { end } = editor.document.lineAt(line).range;
    editor.setDecorations(this.decoration, [
      {
        range: new vscode.Range(end, end),
        hoverMessage: new vscode.MarkdownString().appendCodeblock(text, 'text'),
        renderOptions: { after: { contentText: inlineText(text), color: new vscode.ThemeColor(color) } },
      },
    ]);
  }

  private clear(document: vscode.TextDocument): void {
    if (this.diagnostics.has(document.uri)) this.diagnostics.delete(document.uri);
    for (const editor of vscode.window.visibleTextEditors) {
      if (editor.document === document) editor.setDecorations(this.decoration, []);
    }
  }
}
