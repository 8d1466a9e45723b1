import * as vscode from 'vscode';
import type { Context } from '../context';
import { Owner } from '../owner';

type Step = 'connected' | 'evaluated' | 'chatted' | 'madeTool';

const REPORT = vscode.Uri.parse('pharo-help:/Diagnosis.md');

/** Ticks off the walkthrough's steps when they have really happened, and shows the diagnosis. */
export class Help extends Owner {
  private readonly done = new Set<Step>();
  private readonly reportChanged = this.own(new vscode.EventEmitter<vscode.Uri>());
  private report = 'Run **Pharo: Diagnose** for a new report.';

  constructor({ image, evaluator, chat, tools }: Context) {
    super();
    this.own(image.onDidChangeState(({ kind }) => this.tick('connected', kind === 'connected')));
    this.own(image.onDidChangeTools((defined) => this.tick('madeTool', defined.tools.length > 0)));
    this.own(
      evaluator.onDidChange((change) => {
        const entry = change.type === 'entry' ? change.entry : undefined;
        this.tick('evaluated', entry?.milliseconds !== undefined && !entry.error);
      }),
    );
    this.own(chat.onDidAnswer(() => this.tick('chatted', true)));
    // VS Code's own MCP client goes by the name of the application.
    this.own(
      tools.calls.onDidChange(() =>
        this.tick('chatted', tools.calls.recent()[0]?.who === vscode.env.appName),
      ),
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
    void vscode.commands.executeCommand('setContext', `pharoMcp.done.${step}`, true);
  }
}
