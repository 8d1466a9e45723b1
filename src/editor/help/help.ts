import * as vscode from 'vscode';
import type { Context } from '../context';
import { Owner } from '../owner';
import { type Step, tickOff } from './walkthrough';

const REPORT = vscode.Uri.parse('pharo-help:/Diagnosis.md');

/** Ticks off the walkthrough's steps when they have really happened, and shows the diagnosis. */
export class Help extends Owner {
  private readonly done = new Set<Step>();
  private readonly reportChanged = this.own(new vscode.EventEmitter<vscode.Uri>());
  private report = 'Run **Pharo: Diagnose** for a new report.';

  constructor({ image, evaluator, chat, tools }: Context) {
    super();
    this.own(image.onDidChangeState(({ kind }) => this.tick('connect', kind === 'connected')));
    this.own(image.onDidChangeTools((defined) => this.tick('tool', defined.tools.length > 0)));
    this.own(
      evaluator.onDidChange((change) => {
        const entry = change.type === 'entry' ? change.entry : undefined;
        this.tick('evaluate', entry?.milliseconds !== undefined && !entry.error);
      }),
    );
    this.own(chat.onDidAnswer(() => this.tick('chat', true)));
    // VS Code's own MCP client goes by the name of the application.
    this.own(
      tools.calls.onDidChange(() => this.tick('chat', tools.calls.recent()[0]?.who === vscode.env.appName)),
    );
    this.own(
      vscode.workspace.registerTextDocumentContentProvider(REPORT.scheme, {
        onDidChange: this.reportChanged.event,
        provideTextDocumentContent: () => this.report,
      }),
    );
  }

  async show(report: string): Promise<void> {
    this.report = report;
    this.reportChanged.fire(REPORT);
    await vscode.commands
      .executeCommand('markdown.showPreview', REPORT)
      .then(undefined, () => vscode.window.showTextDocument(REPORT));
  }

  private tick(step: Step, happened: boolean): void {
    if (!happened || this.done.has(step)) return;
    this.done.add(step);
    tickOff(step).catch(() => this.done.delete(step));
  }
}
