import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import type { FromPanel, Mode, ToPanel } from '../../webview/evaluation/messages';
import type { ImageFocus } from '../images/focus';
import { canRestart, describeFocus } from '../images/status';
import type { Log } from '../log';
import { DisposableStore } from '../disposable-store';
import { loadPage } from '../webview-page';
import { forPerson } from '../wording';
import { answer } from './answers';
import type { Evaluator } from './evaluator';

const VIEW_TYPE = 'pharoMcp.evaluation';

/** The window's one evaluation panel. Its text and history are kept here, so closing it loses nothing. */
export class EvaluationPanel extends DisposableStore {
  private panel?: vscode.WebviewPanel;
  private readonly opened = this.add(new vscode.EventEmitter<void>());
  readonly onDidOpen = this.opened.event;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly focus: ImageFocus,
    private readonly extension: vscode.ExtensionContext,
    private readonly log: Log,
  ) {
    super();
    this.add(evaluator.onDidChange((message) => this.post(message)));
    this.add(focus.onDidChangeState(() => this.postStatus()));
    this.add(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel) => Promise.resolve(this.adopt(panel)),
      }),
    );
  }

  get active(): boolean {
    return this.panel?.active ?? false;
  }

  /** `beside` keeps the current editor in sight and in focus. */
  show(beside = false): void {
    const viewColumn = beside ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    if (this.panel) return this.panel.reveal(beside && !this.panel.visible ? viewColumn : undefined, beside);
    const place = { viewColumn, preserveFocus: beside };
    const options = { retainContextWhenHidden: true };
    this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Pharo Evaluation', place, options));
  }

  run(mode: Mode): void {
    this.post({ type: 'run', mode });
  }

  private adopt(panel: vscode.WebviewPanel): void {
    // A tab from before a reload comes back only when it is shown, by which time there may be a newer one.
    this.panel?.dispose();
    this.panel = panel;
    panel.onDidDispose(() => {
      if (this.panel === panel) this.panel = undefined;
    });
    panel.webview.onDidReceiveMessage((message: FromPanel) => this.receive(message).catch(this.log.error));
    loadPage(panel, this.extension.extensionUri, 'evaluation');
    this.opened.fire();
  }

  private async receive(message: FromPanel): Promise<unknown> {
    const state = this.extension.workspaceState;
    switch (message.type) {
      case 'ready':
        this.post({ type: 'draft', text: state.get('draft', '') });
        this.post({ type: 'history', entries: this.evaluator.history.entries });
        return this.postStatus();
      case 'evaluate': {
        const { id, mode, source, sandbox } = message;
        return this.evaluator.run({ id, mode, source, sandbox });
      }
      case 'ask': {
        const reply = await answer(this.focus.backend, message.question, this.evaluator).then(
          (value) => ({ value }),
          (error: unknown) => ({ error: forPerson(messageOf(error)) }),
        );
        return this.post({ type: 'reply', id: message.id, ...reply });
      }
      case 'debug':
        return vscode.commands.executeCommand('pharoMcp.debug', { expression: message.source });
      case 'makeTool':
        // Between two questions VS Code gives the focus back, and a webview would take it from the second.
        await vscode.commands.executeCommand('pharoMcp.tools.focus');
        return vscode.commands.executeCommand('pharoMcp.newTool', { expression: message.source });
      case 'showLimits':
        return vscode.commands.executeCommand('workbench.action.openSettings', 'pharoMcp.limits');
      case 'showTranscript':
        return vscode.commands.executeCommand('pharoMcp.showTranscript');
      case 'draft':
        return state.update('draft', message.text);
      case 'copy':
        return vscode.env.clipboard.writeText(message.text);
      case 'stop':
        return this.evaluator.stop();
      case 'clear':
        return this.evaluator.clear();
      case 'restart':
        return vscode.commands.executeCommand('pharoMcp.restart');
      case 'showMenu':
        return vscode.commands.executeCommand('pharoMcp.showMenu');
    }
  }

  private postStatus(): void {
    const { state } = this.focus.backend.image;
    const { label, icon, severity } = describeFocus(state, this.focus.copyName);
    const offersRestart = severity !== undefined && canRestart(state) && this.focus.copyName === undefined;
    const connected = icon === 'pass-filled';
    this.post({
      type: 'status',
      label,
      icon: icon.replace('~', ' codicon-modifier-'),
      connected,
      severity,
      offersRestart,
    });
  }

  private post(message: ToPanel): void {
    void this.panel?.webview.postMessage(message);
  }
}
