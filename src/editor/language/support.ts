import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { once } from '../../common/once';
import { IMAGE_SCHEME } from '../../lsp/image-uri';
import { DisposableStore } from '../disposable-store';
import type { Services } from '../services';

/** Code blocks in chat and the sides of a diff have other schemes, and are only coloured. */
const documentSelector = ['smalltalk', 'tonel'].flatMap((language) =>
  ['file', 'untitled', IMAGE_SCHEME].map((scheme) => ({ language, scheme })),
);

export function workspaceFolders(): string[] {
  return (vscode.workspace.workspaceFolders ?? [])
    .filter(({ uri }) => uri.scheme === 'file')
    .map(({ uri }) => uri.fsPath);
}

/** Loads the language server and the other language features when the first Smalltalk document opens. */
export class LanguageSupport extends DisposableStore {
  private client?: Promise<LanguageClient | undefined>;

  readonly features = once(async () => {
    const { ImageFeatures } = await import('./features');
    return this.add(new ImageFeatures(this.services, documentSelector));
  });

  constructor(private readonly services: Services) {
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
    const { services } = this;
    this.client = import('./client')
      .then(({ startClient }) => startClient(services, documentSelector))
      .catch((error: unknown) => void services.log.error(error));
    this.features().catch(services.log.error);
  }
}
