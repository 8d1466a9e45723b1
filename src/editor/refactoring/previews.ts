import * as vscode from 'vscode';
import { withLf } from '../../common/text';
import { Source } from '../../lsp/source';
import { DisposableStore } from '../disposable-store';
import { rangeOf } from '../language/source-of';
import type { PlanPage } from './plan-text';

const SCHEME = 'pharo-refactoring';
/** How long to wait for the rest of an edit, before taking it that the person left that out. */
const QUIET_MS = 1000;
/** VS Code does not say when a preview is discarded, and may keep an older one open in place of a newer. */
const MAX_PENDING = 5;

export interface Ticked {
  allChanges: boolean;
  allWarnings: boolean;
}

export interface Preview {
  title: string;
  pages: PlanPage[];
  warnings: string[];
  /** VS Code has applied the edit, or the parts of it that were ticked. */
  onAccept(ticked: Ticked): void;
}

interface Pending extends Preview {
  notes: PlanPage;
  edited: Map<string, string>;
  timer?: NodeJS.Timeout;
}

/**
 * Shows a plan in VS Code's Refactor Preview. The edit that VS Code gets is to stand-ins for the code, and its
 * being applied is the sign to refactor the image. To edit the files themselves would have the image load a renamed
 * class as a new one, and lose its instances.
 */
export class Previews extends DisposableStore {
  private readonly pending = new Map<string, Pending>();
  private count = 0;

  constructor() {
    super();
    const provideTextDocumentContent = (uri: vscode.Uri) => this.pageAt(uri)?.before ?? '';
    this.add(vscode.workspace.registerTextDocumentContentProvider(SCHEME, { provideTextDocumentContent }));
    this.add(vscode.workspace.onDidChangeTextDocument(({ document }) => this.noteEdit(document)));
    this.add({ dispose: () => this.pending.forEach(({ timer }) => clearTimeout(timer)) });
  }

  /** A warning needs a tick, which has VS Code open the preview unasked. */
  editFor(preview: Preview): vscode.WorkspaceEdit {
    const { title, pages, warnings } = preview;
    const notes = {
      name: 'Warnings',
      before: '\n'.repeat(warnings.length),
      after: warnings.map((each) => `${each}\n`).join(''),
      edits: warnings.map((text, start) => ({ span: { start, end: start }, text })),
    };
    const id = String(++this.count);
    this.pending.delete(String(this.count - MAX_PENDING));
    this.pending.set(id, { ...preview, notes, edited: new Map() });

    const edit = new vscode.WorkspaceEdit();
    const add = (page: PlanPage, metadata: vscode.WorkspaceEditEntryMetadata) => {
      const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${page.name}`, query: id });
      const lines = new Source(uri.toString(), page.before);
      for (const { span, text } of page.edits) edit.replace(uri, rangeOf(lines, span), text, metadata);
    };
    const iconPath = new vscode.ThemeIcon('warning');
    add(notes, { label: 'Warnings', description: 'Tick to accept', needsConfirmation: true, iconPath });
    for (const page of pages)
      add(page, { label: title, description: 'All or nothing', needsConfirmation: false });
    return edit;
  }

  private pageAt({ scheme, path, query }: vscode.Uri): PlanPage | undefined {
    const pending = scheme === SCHEME ? this.pending.get(query) : undefined;
    return pending && [pending.notes, ...pending.pages].find(({ name }) => path === `/${name}`);
  }

  private noteEdit(document: vscode.TextDocument): void {
    const id = document.uri.query;
    const [page, pending] = [this.pageAt(document.uri), this.pending.get(id)];
    if (!page || !pending) return;
    // On Windows, a document gets CRLF line ends unless its text has others.
    pending.edited.set(page.name, withLf(document.getText()));
    const isDone = ({ name, before, after }: PlanPage) => (pending.edited.get(name) ?? before) === after;
    const ticked = { allChanges: pending.pages.every(isDone), allWarnings: isDone(pending.notes) };
    clearTimeout(pending.timer);
    const accept = () => {
      this.pending.delete(id);
      pending.onAccept(ticked);
    };
    if (ticked.allChanges && ticked.allWarnings) accept();
    else pending.timer = setTimeout(accept, QUIET_MS);
  }
}
