import type * as vscode from 'vscode';
import { createApi } from './editor/api';
import type { PharoMcpApi } from './editor/api-types';
import { registerCommands } from './editor/commands';
import { Context } from './editor/context';

let context: Context | undefined;

export function activate(extension: vscode.ExtensionContext): PharoMcpApi {
  context = new Context(extension);
  registerCommands(context);
  return createApi(context);
}

export async function deactivate(): Promise<void> {
  await context?.dispose();
  context = undefined;
}
