import type * as vscode from 'vscode';

/** In a file of its own because activation uses it, and must not load what `documents.ts` imports. */
export function isSmalltalk(document: vscode.TextDocument): boolean {
  return ['smalltalk', 'tonel'].includes(document.languageId) || /\.st$/i.test(document.uri.path);
}
