import * as vscode from 'vscode';
import { type CodeBase, instanceSideOf } from '../../code';
import { IMAGE_SCHEME, type ImageAddress } from '../../lsp/image-uri';
import {
  applyRefactoring,
  type Backend,
  edited,
  linksOf,
  netChanges,
  refactor,
  type Refactoring,
  valueOf,
} from '../../operations';
import { cancellable, confirm, listed } from '../dialogs';
import { DisposableStore } from '../disposable-store';
import { uriOf } from '../documents';
import { backendOf, imageNameOf } from '../language/needs';
import { imageCode, PERSON } from '../person';
import { isLinkedFile } from '../project/linked-files';
import type { Services } from '../services';
import { literalMessage } from '../text';
import { forPerson } from '../wording';
import { mayConcern, warningsAboutFiles, warningsAboutPharo } from './concerns';
import { addressOf, countChanges, type PlannedChange } from './moves';
import { pagesOf } from './plan-text';
import { Previews, type Ticked } from './previews';
import { isTouched } from './tabs';
import { openTexts, RefactoringUndo } from './undo';
import { saveFirst } from './unsaved';

/** A refactoring that the person asked for in a document. */
export interface Job {
  title: string;
  request: Refactoring;
  document: vscode.Uri;
}

/** What the image would do for a job. */
interface Plan extends Job {
  backend: Backend;
  token: string;
  changes: PlannedChange[];
  warnings: string[];
  /** The addresses of the files, and of the image's documents, that would change. */
  touched: Set<string>;
  fileOf(address: ImageAddress): string | undefined;
}

/** Takes a refactoring from its request to its change set. The image does it, and a linked project's files follow. */
export class Refactorer extends DisposableStore {
  private readonly previews = this.add(new Previews());
  readonly undo: RefactoringUndo;

  constructor(private readonly services: Services) {
    super();
    this.undo = this.add(new RefactoringUndo(services.log));
  }

  /** The edit that previews it, and that sets it off if it is applied. Nothing, if the person calls it off. */
  async editFor(job: Job, signal?: AbortSignal): Promise<vscode.WorkspaceEdit | undefined> {
    if (!(await saveFirst('A refactoring', this.unsavedFor(job)))) return undefined;
    let plan = await this.plan(job, signal);
    const unsaved = this.unsavedFor(job, plan);
    if (unsaved.length > 0) {
      if (!(await saveFirst('A refactoring', unsaved))) return undefined;
      plan = await this.plan(job, signal);
    }
    const pageOf = (address: ImageAddress) => {
      const file = plan.fileOf(address);
      return file ? vscode.workspace.asRelativePath(file) : `${instanceSideOf(address.className)}.class.st`;
    };
    return this.previews.editFor({
      title: job.title,
      pages: pagesOf(plan.changes, pageOf),
      warnings: plan.warnings,
      onAccept: (ticked) => void this.accept(plan, ticked).catch(this.services.log.error),
    });
  }

  /** For a job that no provider of VS Code's waits for. */
  async run(job: Job): Promise<void> {
    const edit = await cancellable(job.title, (signal) => this.editFor(job, signal));
    if (edit) await vscode.workspace.applyEdit(edit, { isRefactoring: true });
  }

  private async plan(job: Job, signal?: AbortSignal): Promise<Plan> {
    const backend = backendOf(this.services, job.document);
    const planned = valueOf(await refactor(backend, job.request, { ...PERSON, signal }));
    const changes = netChanges(planned.changes);
    if (changes.length === 0) throw new Error('That would change nothing.');
    const [files, image] = [await backend.code.files(), await imageCode(backend)];
    const warnings = [
      ...planned.warnings,
      ...warningsAboutPharo(changes, image),
      ...warningsAboutFiles(job.request, { files, image }, linksOf(backend).current),
    ].map((each) => forPerson(each).replaceAll('\n', ' '));
    const fileOf = (address: ImageAddress) =>
      backend.image === this.services.image ? this.linkedFileOf(address, files) : undefined;
    const touched = changes.flatMap((change) => {
      const address = addressOf(change);
      const file = address && fileOf(address);
      const inImage = address && uriOf({ ...address, image: imageNameOf(job.document) });
      return [inImage, file && vscode.Uri.file(file)].flatMap((uri) => (uri ? uri.toString() : []));
    });
    const token = planned.token ?? '';
    return { ...job, backend, token, changes, warnings, fileOf, touched: new Set(touched) };
  }

  private linkedFileOf({ className, selector = '' }: ImageAddress, files: CodeBase): string | undefined {
    const entry = files.ownMethod(className, selector) ?? files.classNamed(instanceSideOf(className));
    const file = entry?.place?.path;
    return file && isLinkedFile(this.services, file) ? file : undefined;
  }

  private async accept(plan: Plan, { allChanges, allWarnings }: Ticked): Promise<void> {
    const whole = 'Nothing was changed: a refactoring is applied whole or not at all.';
    if (!allChanges && !(await vscode.window.showWarningMessage(whole, 'Apply All of It'))) return;
    if (!allWarnings && !(await confirm(`Apply "${plan.title}"?`, listed(plan.warnings), 'Apply Anyway')))
      return;
    // The person may have typed on while the preview was open. If that matters, the image refuses the token.
    if (await saveFirst('A refactoring', this.unsavedFor(plan, plan))) await this.apply(plan);
  }

  private async apply({ title, backend, token, changes, touched }: Plan): Promise<void> {
    const textsBefore = openTexts(touched);
    const applied = await cancellable(title, async (signal) =>
      edited(await applyRefactoring(backend, token, { ...PERSON, signal })),
    );
    if (applied?.changeSet === undefined) return;
    const step = { title, backend, changeSet: applied.changeSet, changes, touched, textsBefore };
    await this.undo.record(step);
    const message = [`"${title}" changed ${countChanges(changes)}.`, ...applied.notices].join(' ');
    // The Changes view is of the main image.
    const buttons = backend.image === this.services.image ? ['Show Changes', 'Undo'] : ['Undo'];
    const choice = await vscode.window.showInformationMessage(literalMessage(forPerson(message)), ...buttons);
    if (choice === 'Undo') await this.undo.undo(step);
    else if (choice) await vscode.commands.executeCommand('pharoMcp.showChangeSet', { id: step.changeSet });
  }

  private unsavedFor({ request, document }: Job, plan?: Plan): vscode.TextDocument[] {
    const image = imageNameOf(document);
    return vscode.workspace.textDocuments.filter((each) => {
      const { uri, isDirty } = each;
      if (!isDirty || imageNameOf(uri) !== image) return false;
      const isCode =
        uri.scheme === IMAGE_SCHEME || (uri.scheme === 'file' && isLinkedFile(this.services, uri.fsPath));
      const key = uri.toString();
      return (
        isCode &&
        (key === document.toString() ||
          (plan && isTouched(uri, plan.changes, plan.touched)) ||
          mayConcern(request, each.getText()))
      );
    });
  }
}
