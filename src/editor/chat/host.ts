import * as vscode from 'vscode';
import type { ChatHost } from './sessions';

export const thisHost: ChatHost = {
  version: vscode.version,
  setting: (name) => vscode.workspace.getConfiguration('chat').get(name),
};
