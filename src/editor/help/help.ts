import * as vscode from 'vscode';
import type { Context } from '../context';
import { Owner } from '../owner';
import { type Step, tickOff } from './walkthrough';

const SCHEME = 'pharo-help';

/** Ticks off the walkthrough's steps when they have really happened, and shows the diagnosis. */
export class Help extends Owner {
  private readonly done = new Set<Step>();
  private report = 'Run **Pharo: Diagnose** for a new report.';

  constructor({ image, evaluator, chat, definition }: Context) {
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
    this.own(definition.onDidCall(() => this.tick('chat', true)));
    this.own(
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        provideTextDocumentContent: () => this.report,
      }),
    );
  }

  async show(report: string): Promise<void> {
    this.report = report;
    // The preview would show what it remembers of an earlier report at the same address.
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${Date.now()}/Diagnosis.md` });
    await vscode.commands
      .executeCommand('markdown.showPreview', uri)
      .then(undefined, () => vscode.window.showTextDocument(uri));
  }

  private tick(step: Step, happened: boolean): void {
    if (!happened || this.done.has(step)) return;
    this.done.add(step);
    tickOff(step).catch(() => this.done.delete(step));
  }
}
