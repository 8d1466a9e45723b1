import * as vscode from 'vscode';

export function requireTrust(): void {
  if (vscode.workspace.isTrusted) return;
  throw new Error('This workspace is not trusted, so nothing is launched or evaluated in it.');
}
