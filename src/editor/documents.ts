import * as vscode from 'vscode';
import { type ImageAddress, imageUri } from '../lsp/image-uri';

export { isSmalltalk } from './is-smalltalk';

export const uriOf = (address: ImageAddress): vscode.Uri => vscode.Uri.parse(imageUri(address));

/** A file's path, or else the document's URI, as in the Debug Adapter Protocol. */
export function pathOf(uri: vscode.Uri): string {
  return uri.scheme === 'file' ? uri.fsPath : uri.toString();
}

export function openText(path: string): string | undefined {
  return vscode.workspace.textDocuments.find(({ uri }) => pathOf(uri) === path)?.getText();
}
