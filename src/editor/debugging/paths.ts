import * as vscode from 'vscode';

/** What the Debug Adapter Protocol calls a document: a file's path, or else its URI. */
export function pathOf(uri: vscode.Uri): string {
  return uri.scheme === 'file' ? uri.fsPath : uri.toString();
}

export function openText(path: string): string | undefined {
  return vscode.workspace.textDocuments.find(({ uri }) => pathOf(uri) === path)?.getText();
}
