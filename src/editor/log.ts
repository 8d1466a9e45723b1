import * as vscode from 'vscode';
import { messageOf } from '../common/wording';
import { literalMessage } from './text';
import { briefly, forPerson } from './wording';

/** Notification buttons: a label and the command that it runs. */
type Actions = Record<string, string>;

const SHOW_LOG: Actions = { 'Show Log': 'pharoMcp.showLog' };

/** The output channel, which is made at the first line. A notification is brief, and the channel has the rest. */
export class Log implements vscode.Disposable {
  private channel?: vscode.LogOutputChannel;
  private disposed = false;

  readonly line = (text: string): void => this.open()?.info(text);

  show(): void {
    this.open()?.show();
  }

  inform(message: string): void {
    this.line(forPerson(message));
    this.notify(vscode.window.showInformationMessage, message, {});
  }

  warn(message: string, actions: Actions = {}): void {
    this.open()?.warn(forPerson(message));
    this.notify(vscode.window.showWarningMessage, message, actions);
  }

  readonly error = (error: unknown, actions: Actions = {}): void => {
    this.open()?.error(forPerson(messageOf(error)));
    this.notify(vscode.window.showErrorMessage, messageOf(error), { ...actions, ...SHOW_LOG });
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
    const text = briefly(message);
    const buttons = text === forPerson(message) ? actions : { ...actions, ...SHOW_LOG };
    void show(literalMessage(text), ...Object.keys(buttons)).then((label) => {
      const command = label && buttons[label];
      if (command) void vscode.commands.executeCommand(command);
    });
  }
}
