import * as vscode from 'vscode';
import { IMAGE_SCHEME } from '../../lsp/image-uri';
import { DisposableStore } from '../disposable-store';
import { RefactoringActions } from '../refactoring/actions';
import { Refactorer } from '../refactoring/refactorer';
import { RenameProvider } from '../refactoring/rename-provider';
import type { Services } from '../services';
import { Critiques } from './critiques';
import { FormatProvider } from './format-provider';
import { Versions } from './versions';

/** The documents that hold methods which the image can have. */
const methods = [
  { language: 'tonel', scheme: 'file' },
  { language: 'smalltalk', scheme: IMAGE_SCHEME },
];

/** The language features that ask the image, which the language server does not. */
export class ImageFeatures extends DisposableStore {
  readonly refactorer: Refactorer;
  readonly actions: RefactoringActions;
  readonly versions: Versions;

  constructor(services: Services, documents: vscode.DocumentSelector) {
    super();
    const { languages } = vscode;
    const refactorer = (this.refactorer = this.add(new Refactorer(services)));
    this.actions = new RefactoringActions(services, refactorer);
    this.versions = this.add(new Versions(services));
    this.add(new Critiques(services, methods));
    this.add(languages.registerRenameProvider(documents, new RenameProvider(services, refactorer)));
    const providedCodeActionKinds = [vscode.CodeActionKind.Refactor];
    this.add(languages.registerCodeActionsProvider(methods, this.actions, { providedCodeActionKinds }));
    this.add(languages.registerDocumentRangeFormattingEditProvider(documents, new FormatProvider(services)));
  }
}
