import * as vscode from 'vscode';
import { oneLine } from '../../common/text';
import { messageOf } from '../../common/wording';
import { DisposableStore } from '../disposable-store';
import { PERSON } from '../person';
import type { Services } from '../services';
import { settings } from '../settings';
import { allTabs, isTabOf } from '../tabs';
import { critiqueMarks, type Mark } from './critique-marks';
import { imageNameOf } from './needs';
import { rangeOf, sourceOf } from './source-of';

/** How long the editor and the image must be quiet before the critics run. */
const QUIET_MS = 700;

/** A step below Pharo's own, so that advice is not taken for what stops the code from compiling. */
const SEVERITIES = {
  error: vscode.DiagnosticSeverity.Warning,
  warning: vscode.DiagnosticSeverity.Information,
  information: vscode.DiagnosticSeverity.Hint,
};

/** Marks what Pharo's critics say of the saved code that is in sight. A keystroke stops them. */
export class Critiques extends DisposableStore {
  private readonly diagnostics = this.add(vscode.languages.createDiagnosticCollection('pharoMcp.critiques'));
  /** The version of each document that was reviewed since the image's code last changed. */
  private reviewed = new WeakMap<vscode.TextDocument, number>();
  private timer?: NodeJS.Timeout;
  private running?: AbortController;

  constructor(
    private readonly services: Services,
    private readonly documents: vscode.DocumentSelector,
  ) {
    super();
    const { workspace, window } = vscode;
    const again = () => {
      this.reviewed = new WeakMap();
      this.reviewSoon();
    };
    this.add(services.image.onDidChangeCode(again));
    this.add(services.image.onDidChangeState(() => this.reviewSoon()));
    this.add(
      workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration('pharoMcp.critiques') && again(),
      ),
    );
    this.add(window.onDidChangeVisibleTextEditors(() => this.reviewSoon()));
    this.add(window.tabGroups.onDidChangeTabs(({ closed }) => closed.length > 0 && this.reviewSoon()));
    this.add(workspace.onDidChangeTextDocument(({ document }) => this.isOurs(document) && this.reviewSoon()));
    this.add(workspace.onDidCloseTextDocument(({ uri }) => this.diagnostics.delete(uri)));
    this.add({ dispose: () => this.stop() });
    this.reviewSoon();
  }

  private isOurs(document: vscode.TextDocument): boolean {
    // Only the main image announces its changes here.
    return imageNameOf(document.uri) === undefined && vscode.languages.match(this.documents, document) > 0;
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.running?.abort();
  }

  private reviewSoon(): void {
    this.stop();
    const { signal } = (this.running = new AbortController());
    const report = (error: unknown) =>
      signal.aborted || this.services.log.line(`No critiques: ${messageOf(error)}`);
    this.timer = setTimeout(() => void this.review(signal).catch(report), QUIET_MS);
  }

  /** VS Code can keep a document open long after its tab was closed. */
  private forgetIfStale(document: vscode.TextDocument): void {
    const isCurrent = this.reviewed.get(document) === document.version;
    if (isCurrent && allTabs().some((tab) => isTabOf(tab, document.uri))) return;
    this.reviewed.delete(document);
    this.diagnostics.delete(document.uri);
  }

  private async review(signal: AbortSignal): Promise<void> {
    const { image, code } = this.services;
    if (!settings.critiques() || !('info' in image.state)) {
      this.reviewed = new WeakMap();
      return this.diagnostics.clear();
    }
    const visible = vscode.window.visibleTextEditors.map(({ document }) => document);
    for (const document of vscode.workspace.textDocuments) {
      if (!visible.includes(document)) this.forgetIfStale(document);
    }
    for (const document of visible) {
      const isDue =
        this.isOurs(document) && !document.isDirty && this.reviewed.get(document) !== document.version;
      const base = isDue && image.state.kind === 'connected' && (await code.image());
      if (signal.aborted) return;
      if (!base) continue;
      const source = sourceOf(document);
      const marks = await critiqueMarks(this.services, base, source, { ...PERSON, signal });
      if (signal.aborted) return;
      this.reviewed.set(document, document.version);
      this.diagnostics.set(
        document.uri,
        marks.map((mark) => diagnosticOf(mark, document, rangeOf(source, mark.span))),
      );
    }
  }
}

function diagnosticOf({ message, severity, rule }: Mark, document: vscode.TextDocument, range: vscode.Range) {
  const firstLine = range.intersection(document.lineAt(range.start).range) ?? range;
  const text = [message, oneLine(rule.rationale, 300)].filter(Boolean).join('\n');
  return Object.assign(new vscode.Diagnostic(firstLine, text, SEVERITIES[severity]), {
    source: 'Pharo',
    code: rule.name,
  });
}
