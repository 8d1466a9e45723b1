import { basename } from 'node:path';
import * as vscode from 'vscode';
import { isInside } from '../../common/paths';
import { counted, messageOf, someOf } from '../../common/wording';
import { linksOf, type SyncReport } from '../../operations';
import { DisposableStore } from '../disposable-store';
import { PERSON } from '../person';
import type { Services } from '../services';
import { literalLabel } from '../text';

export function isLinkedFile(services: Services, file: string): boolean {
  return linksOf(services).folders.some((folder) => isInside(file, folder));
}

/** The editor's side of the link: it says which files have unsaved text, and has a saved one taken in. */
export class LinkedFiles extends DisposableStore {
  private unsaved = '';
  private conflicts = new Set<string>();

  constructor(private readonly services: Services) {
    super();
    const { workspace } = vscode;
    const links = linksOf(services);
    this.add(workspace.onDidOpenTextDocument(() => this.tellUnsaved()));
    this.add(workspace.onDidChangeTextDocument(() => this.tellUnsaved()));
    this.add(workspace.onDidCloseTextDocument(() => this.tellUnsaved()));
    this.add(workspace.onDidSaveTextDocument(({ uri }) => this.saved(uri)));
    this.add(links.onDidChange(() => this.announceConflicts()));
    this.add(links.onDidSync((report) => this.announce(report)));
    this.tellUnsaved();
  }

  private tellUnsaved(): void {
    const files = vscode.workspace.textDocuments
      .filter(({ uri, isDirty, isClosed }) => isDirty && !isClosed && isSourceFile(uri))
      .map(({ uri }) => uri.fsPath);
    if (files.join('\n') === this.unsaved) return;
    this.unsaved = files.join('\n');
    const links = linksOf(this.services);
    links.setUnsavedFiles(files);
    // An edit that was reverted fires no save, and what was held back for it can be written now.
    if (links.current.some(({ unsaved }) => unsaved.some((file) => !files.includes(file)))) void this.sync();
  }

  private saved(uri: vscode.Uri): void {
    this.tellUnsaved();
    if (isSourceFile(uri) && isLinkedFile(this.services, uri.fsPath)) void this.sync(uri.fsPath);
  }

  private async sync(saved?: string): Promise<void> {
    const { image, log } = this.services;
    if (!('info' in image.state)) return;
    const links = linksOf(this.services);
    try {
      await links.sync(PERSON);
    } catch (error) {
      return log.error(`The image did not take the files in. ${messageOf(error)}`);
    }
    const problem = links.current.flatMap(({ problems }) => problems).find(({ file }) => file === saved);
    if (!problem) return;
    // Not a notification: Auto Save saves many a half-typed method.
    const text = `${basename(problem.file)}:${problem.line} was not loaded: ${problem.message}`;
    vscode.window.setStatusBarMessage(`$(error) ${literalLabel(text)}`, 8000);
  }

  private announce({ loaded, warnings, isUnlinked }: SyncReport): void {
    if (isUnlinked)
      this.services.log.inform(
        "The project's load was undone, so its link has ended. Its files are as they were.",
      );
    for (const warning of warnings) this.services.log.line(warning);
    if (loaded.length === 0) return;
    const what = loaded.length === 1 ? loaded[0] : counted(loaded.length, 'definition');
    const text = [`Loaded ${what} into Pharo.`, ...warnings.slice(0, 1)].join(' ');
    vscode.window.setStatusBarMessage(
      `$(${warnings.length > 0 ? 'warning' : 'check'}) ${literalLabel(text)}`,
      5000,
    );
  }

  private announceConflicts(): void {
    const keys = linksOf(this.services).current.flatMap(({ conflicts }) => conflicts.map(({ key }) => key));
    const fresh = keys.filter((key) => !this.conflicts.has(key));
    this.conflicts = new Set(keys);
    if (fresh.length === 0) return;
    this.services.log.warn(`${someOf(fresh, 2)} changed in both the files and the image.`, {
      'Show Conflict': 'pharoMcp.showConflict',
    });
  }
}

const isSourceFile = (uri: vscode.Uri) => uri.scheme === 'file' && uri.path.endsWith('.st');
