import * as vscode from 'vscode';
import { type Backend, linksOf, undoChanges } from '../../operations';
import { cancellable } from '../dialogs';
import { DisposableStore } from '../disposable-store';
import type { Log } from '../log';
import { PERSON } from '../person';
import { countChanges, type PlannedChange, reversed } from './moves';
import { followMoves, isTouched } from './tabs';
import { saveFirst } from './unsaved';

/** A refactoring, or the undoing of one, as the image has it. */
export interface Step {
  title: string;
  isUndo?: boolean;
  backend: Backend;
  changeSet: number;
  changes: PlannedChange[];
  /** The addresses of the documents that it altered, unless it moved them. */
  touched: Set<string>;
  /** The text that each open document had before, of those that it changed. */
  textsBefore: Map<string, string>;
}

const EVERYWHERE = 'Undo Everywhere';
const HERE = 'Only in This Editor';

/**
 * Makes Undo in an editor take back a whole refactoring. To VS Code each document merely changed on disk, and it
 * would put back the text of one alone.
 */
export class RefactoringUndo extends DisposableStore {
  private last?: Step;
  /** The documents that the last step moved. They were opened afresh, so VS Code has nothing to undo in them. */
  private fresh = new Set<string>();
  private isAsking = false;

  constructor(private readonly log: Log) {
    super();
    this.add(
      vscode.workspace.onDidChangeTextDocument((event) => void this.noteChange(event).catch(log.error)),
    );
    this.add(vscode.window.onDidChangeActiveTextEditor(() => this.bindKey()));
  }

  /** Moves the tabs along, and takes the step as the one to undo. */
  async record(step: Step): Promise<void> {
    this.fresh = new Set((await followMoves(step.changes)).map(String));
    this.last = step;
    this.bindKey();
  }

  async undo(step: Step): Promise<void> {
    const { title, backend, changeSet, touched, isUndo } = step;
    const changes = reversed(step.changes);
    const unsaved = vscode.workspace.textDocuments.filter(
      ({ uri, isDirty }) => isDirty && isTouched(uri, changes, touched),
    );
    if (!(await saveFirst('Undoing a refactoring', unsaved))) return;
    // An undo does not wait for the files by itself.
    await linksOf(backend).sync(PERSON);
    const textsBefore = openTexts(touched);
    const undone = await cancellable(`${isUndo ? 'Redoing' : 'Undoing'} "${title}"`, (signal) =>
      undoChanges(backend, changeSet, { ...PERSON, signal }),
    );
    if (undone?.notices.length) this.log.warn(undone.notices.join(' '));
    if (undone?.changeSet === undefined) return;
    const inverse = { changeSet: undone.changeSet, changes, textsBefore, isUndo: !isUndo };
    await this.record({ ...step, ...inverse });
  }

  async undoLast(): Promise<void> {
    if (!this.last)
      throw new Error('No refactoring was made in this window. The Changes view undoes others.');
    if ((await this.ask(this.last)) === EVERYWHERE) await this.undo(this.last);
  }

  private async noteChange({ document, reason, contentChanges }: vscode.TextDocumentChangeEvent) {
    const [step, uri] = [this.last, document.uri.toString()];
    if (!step || contentChanges.length === 0 || this.isAsking) return;
    if (this.fresh.delete(uri)) this.bindKey();
    if (!step.textsBefore.has(uri) || step.textsBefore.get(uri) !== document.getText()) return;
    const isByUndo =
      reason === vscode.TextDocumentChangeReason.Undo &&
      vscode.window.activeTextEditor?.document === document;
    if (!isByUndo) return void step.textsBefore.delete(uri);
    // At once, or Auto Save would have the image load this half while the question is open.
    await vscode.commands.executeCommand('redo');
    const choice = await this.ask(step, HERE);
    if (choice === EVERYWHERE) return this.undo(step);
    if (choice !== HERE) return;
    step.textsBefore.delete(uri);
    await vscode.commands.executeCommand('undo');
  }

  private async ask({ title, isUndo, changes }: Step, ...others: string[]): Promise<string | undefined> {
    const question = isUndo ? `Take back the undoing of "${title}"?` : `Undo "${title}"?`;
    const detail = `It changed ${countChanges(changes)}.`;
    this.isAsking = true;
    try {
      return await vscode.window.showWarningMessage(question, { modal: true, detail }, EVERYWHERE, ...others);
    } finally {
      this.isAsking = false;
    }
  }

  private bindKey(): void {
    const isFresh = this.fresh.has(String(vscode.window.activeTextEditor?.document.uri));
    void vscode.commands.executeCommand('setContext', 'pharoMcp.justRefactored', isFresh);
  }
}

export function openTexts(uris: Set<string>): Map<string, string> {
  const documents = vscode.workspace.textDocuments.filter(({ uri }) => uris.has(uri.toString()));
  return new Map(documents.map((each) => [each.uri.toString(), each.getText()]));
}
