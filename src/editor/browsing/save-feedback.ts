import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import { IMAGE_SCHEME, type ImageAddress } from '../../lsp/image-uri';
import { Source } from '../../lsp/source';
import { uriOf } from '../documents';
import { DisposableStore } from '../disposable-store';
import { closeTabs, isTabOf } from '../tabs';
import { literalMessage } from '../text';
import { forPerson } from '../wording';
import { Refusal } from './definition';

/** What the person sees of a save: errors in their places, or the editor moving to the code that was made. */
export class SaveFeedback extends DisposableStore {
  private readonly diagnostics = this.add(vscode.languages.createDiagnosticCollection('pharoMcp.compiler'));
  private readonly automatic = new Set<string>();
  private readonly destinations = new Map<string, vscode.Uri>();

  constructor(private readonly reload: (uri: vscode.Uri) => void) {
    super();
    const { workspace } = vscode;
    this.add(
      workspace.onWillSaveTextDocument(({ document: { uri }, reason }) => {
        if (uri.scheme !== IMAGE_SCHEME) return;
        this.automatic[reason === vscode.TextDocumentSaveReason.Manual ? 'delete' : 'add'](uri.toString());
      }),
    );
    this.add(workspace.onDidSaveTextDocument(({ uri }) => uri.scheme === IMAGE_SCHEME && this.follow(uri)));
    this.add(workspace.onDidCloseTextDocument(({ uri }) => this.unmark(uri)));
    this.add(
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) this.unmark(document.uri);
      }),
    );
  }

  async around(
    uri: vscode.Uri,
    text: string,
    save: (isAutomatic: boolean) => Promise<ImageAddress>,
  ): Promise<void> {
    const key = uri.toString();
    this.unmark(uri);
    try {
      const destination = uriOf(await save(this.automatic.delete(key)));
      if (destination.toString() !== key) this.destinations.set(key, destination);
    } catch (error) {
      if (error instanceof Refusal) this.mark(uri, text, error);
      throw new Error(literalMessage(forPerson(messageOf(error))), { cause: error });
    }
  }

  private mark(uri: vscode.Uri, text: string, { problems }: Refusal): void {
    const source = new Source(uri.toString(), text);
    const marked = vscode.languages
      .getDiagnostics(uri)
      .filter((each) => each.severity === vscode.DiagnosticSeverity.Error);
    const diagnostics = problems.flatMap(({ message, span }) => {
      const { start, end } = source.range(span);
      const range = new vscode.Range(start.line, start.character, end.line, end.character);
      if (marked.some((each) => each.range.intersection(range))) return [];
      return Object.assign(new vscode.Diagnostic(range, forPerson(message)), { source: 'Pharo' });
    });
    this.diagnostics.set(uri, diagnostics);
  }

  private unmark(uri: vscode.Uri): void {
    if (this.diagnostics.has(uri)) this.diagnostics.delete(uri);
  }

  private async follow(uri: vscode.Uri): Promise<void> {
    const key = uri.toString();
    const destination = this.destinations.get(key);
    this.destinations.delete(key);
    this.reload(uri);
    if (!destination) return;
    const editor = vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === key);
    const { viewColumn, selection } = editor ?? {};
    await vscode.window.showTextDocument(destination, { viewColumn, selection, preview: false });
    await closeTabs((tab) => !tab.isDirty && isTabOf(tab, key));
  }
}
