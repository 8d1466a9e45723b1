import * as vscode from 'vscode';
import type { Commands } from '../commands';
import type { Services } from '../services';
import { settings } from '../settings';
import { clientFormats } from './client-configuration';
import type { Endpoint } from './endpoint';

interface ServerServices extends Services {
  endpoint: Endpoint;
}

export const serverCommands: Commands<ServerServices> = {
  copyConfiguration: { run: copyConfiguration },
};

async function copyConfiguration({ endpoint, log }: ServerServices, argument: unknown): Promise<void> {
  const format =
    clientFormats.find(({ id }) => id === argument) ??
    (await vscode.window.showQuickPick(clientFormats, { title: 'Copy MCP Configuration' }));
  if (!format) return;
  const server = await endpoint.start();
  await vscode.env.clipboard.writeText(format.write(server));
  const copied = 'What was copied holds a secret token, so keep it out of version control.';
  if (settings.port() === server.port) void vscode.window.showInformationMessage(copied);
  else offerToKeep(`${copied} The port changes when this window reloads.`, server.port).catch(log.error);
}

async function offerToKeep(message: string, port: number): Promise<void> {
  if (!(await vscode.window.showInformationMessage(message, 'Keep This Port'))) return;
  const { Workspace, Global } = vscode.ConfigurationTarget;
  const target = vscode.workspace.workspaceFolders ? Workspace : Global;
  await vscode.workspace.getConfiguration('pharoMcp').update('server.port', port, target);
}
