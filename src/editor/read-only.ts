import * as vscode from 'vscode';
import type { ToolRegistry } from '../tools/registry';
import { settings } from './settings';

/** Keeps the registry's read-only mode as the setting says. */
export function followReadOnlySetting(tools: ToolRegistry): vscode.Disposable {
  const apply = () => tools.setReadOnlyMode(settings.readOnly());
  apply();
  // Not only for `affectsConfiguration`, which misses a user's value that the workspace overrides.
  return vscode.workspace.onDidChangeConfiguration(apply);
}
