import type * as vscode from 'vscode';
import { createApi } from './editor/api';
import type { PharoMcpApi } from './editor/api-types';
import { PharoWindow } from './editor/window';

let window: PharoWindow | undefined;

export function activate(extension: vscode.ExtensionContext): PharoMcpApi {
  window = new PharoWindow(extension);
  return createApi(window.services);
}

export async function deactivate(): Promise<void> {
  await window?.dispose();
  window = undefined;
}
