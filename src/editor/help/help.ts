import * as vscode from 'vscode';
import type { Supervisor } from '../../operations';
import type { Chat } from '../chat/chat';
import { DisposableStore } from '../disposable-store';
import type { Evaluator } from '../evaluation/evaluator';
import type { Definition } from '../server/definition';
import { type Step, tickOff } from './walkthrough';

const SCHEME = 'pharo-help';

/** Ticks off the walkthrough's steps when they have really happened, and shows the diagnosis. */
export class Help extends DisposableStore {
  private readonly done = new Set<Step>();
  private report = 'Run **Pharo: Diagnose** for a new report.';

  constructor(image: Supervisor, evaluator: Evaluator, chat: Chat, definition: Definition) {
    super();
    this.add(image.onDidChangeState(({ kind }) => this.tick('connect', kind === 'connected')));
    this.add(image.onDidChangeTools((defined) => this.tick('tool', defined.tools.length > 0)));
    this.add(
      evaluator.onDidChange((change) => {
        const entry = change.type === 'entry' ? change.entry : undefined;
        this.tick('evaluate', entry?.milliseconds !== undefined && !entry.error);
      }),
    );
    this.add(chat.onDidAnswer(() => this.tick('chat', true)));
    this.add(definition.onDidCall(() => this.tick('chat', true)));
    this.add(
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
