import * as vscode from 'vscode';
import { shorten } from '../common/text';
import { messageOf } from '../common/wording';
import { literalMessage } from './text';

/** Notification buttons: a label and the command that it runs. */
type Actions = Record<string, string>;

/** The output channel, which is made at the first line, and the notifications that go with it. */
export class Log implements vscode.Disposable {
  private channel?: vscode.LogOutputChannel;
  private disposed = false;

  readonly line = (text: string): void => this.open()?.info(text);

  show(): void {
    this.open()?.show();
  }

  inform(message: string): void {
    this.line(message);
    this.notify(vscode.window.showInformationMessage, message, {});
  }

  warn(message: string, actions: Actions = {}): void {
    this.open()?.warn(message);
    this.notify(vscode.window.showWarningMessage, message, actions);
  }

  readonly error = (error: unknown): void => {
    this.open()?.error(messageOf(error));
    this.notify(vscode.window.showErrorMessage, messageOf(error), { 'Show Log': 'pharoMcp.showLog' });
  };

  dispose(): void {
    this.disposed = true;
    this.channel?.dispose();
  }

  private open(): vscode.LogOutputChannel | undefined {
    if (this.disposed) return undefined;
    return (this.channel ??= vscode.window.createOutputChannel('Pharo MCP', { log: true }));
  }

  private notify(
    show: (message: string, ...labels: string[]) => Thenable<string | undefined>,
    message: string,
    actions: Actions,
  ): void {
    void show(literalMessage(shorten(message, 1000)), ...Object.keys(actions)).then((label) => {
      const command = label && actions[label];
      if (command) void vscode.commands.executeCommand(command);
    });
  }
}
