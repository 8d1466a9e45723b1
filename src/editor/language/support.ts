import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { IMAGE_SCHEME } from '../../lsp/image-uri';
import type { Backend } from '../../operations';
import type { Log } from '../log';
import { DisposableStore } from '../disposable-store';

/** Code blocks in chat and the sides of a diff have other schemes, and are only coloured. */
const documentSelector = ['smalltalk', 'tonel'].flatMap((language) =>
  ['file', 'untitled', IMAGE_SCHEME].map((scheme) => ({ language, scheme })),
);

export function workspaceFolders(): string[] {
  return (vscode.workspace.workspaceFolders ?? [])
    .filter(({ uri }) => uri.scheme === 'file')
    .map(({ uri }) => uri.fsPath);
}

/** Starts the language server when the first Smalltalk document opens. */
export class LanguageSupport extends DisposableStore {
  private client?: Promise<LanguageClient | undefined>;

  constructor(
    private readonly backend: Backend,
    private readonly log: Log,
  ) {
    super();
    this.add(vscode.workspace.onDidOpenTextDocument((document) => this.startFor(document)));
    for (const document of vscode.workspace.textDocuments) this.startFor(document);
  }

  async stop(): Promise<void> {
    // It fails if the window is already closing, which ends the server anyway.
    await (await this.client)?.dispose().catch(() => {});
  }

  private startFor(document: vscode.TextDocument): void {
    if (this.client || !vscode.languages.match(documentSelector, document)) return;
    this.client = import('./client')
      .then(({ startClient }) => startClient(this.backend, documentSelector))
      .catch((error: unknown) => void this.log.error(error));
  }
}
