import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import type { Refactoring } from '../../operations';
import { signalOf } from '../dialogs';
import { knowledgeFor, requireThenRetry } from '../language/needs';
import { rangeOf, sourceOf } from '../language/source-of';
import type { Services } from '../services';
import { literalLabel } from '../text';
import { forPerson } from '../wording';
import type { Refactorer } from './refactorer';
import { nameOfTarget, placesOfLocal, renameableAt, tidyName, waysToRename } from './rename';

/** Rename Symbol. An argument or a temporary is a plain edit, and all else is the image's to rename. */
export class RenameProvider implements vscode.RenameProvider {
  constructor(
    private readonly services: Services,
    private readonly refactorer: Refactorer,
  ) {}

  async prepareRename(document: vscode.TextDocument, position: vscode.Position) {
    const { source, target } = await this.read(document, position);
    return { range: rangeOf(source, target.span), placeholder: nameOfTarget(target) };
  }

  async provideRenameEdits(
    document: vscode.TextDocument,
    position: vscode.Position,
    typed: string,
    token: vscode.CancellationToken,
  ): Promise<vscode.WorkspaceEdit> {
    const { source, target, known, ways } = await this.read(document, position);
    const [newName, edit] = [tidyName(typed), new vscode.WorkspaceEdit()];
    if (newName === nameOfTarget(target)) return edit;
    if (target.kind === 'local') {
      for (const span of placesOfLocal(target, newName, known))
        edit.replace(document.uri, rangeOf(source, span), newName);
      return edit;
    }
    const way = ways.length > 1 ? await pickWay(ways) : ways[0];
    if (!way) return edit;
    const title = `Rename ${nameOfTarget(target)} to ${newName}`;
    const job = { title, request: { ...way, newName }, document: document.uri };
    try {
      return (await this.refactorer.editFor(job, signalOf(token))) ?? edit;
    } catch (error) {
      throw new Error(forPerson(messageOf(error)), { cause: error });
    }
  }

  private async read(document: vscode.TextDocument, position: vscode.Position) {
    const source = sourceOf(document);
    const known = await knowledgeFor(this.services, document);
    const target = renameableAt(source, document.offsetAt(position), known);
    if (target.kind === 'local') return { source, known, target, ways: [] };
    const needs = { feature: `Renaming ${nameOfTarget(target)}`, document: document.uri, linked: true };
    const missing = await requireThenRetry(this.services, needs, 'editor.action.rename');
    if (missing) throw new Error(missing);
    return { source, known, target, ways: waysToRename(target, source, known) };
  }
}

async function pickWay(ways: Refactoring[]): Promise<Refactoring | undefined> {
  const items = ways.map((way) => ({
    way,
    label: way.scope
      ? literalLabel(`Only in ${way.className} and its subclasses`)
      : 'In every class of your packages',
  }));
  const title = `Unrelated classes implement ${ways[0]?.selector}`;
  return (await vscode.window.showQuickPick(items, { title, placeHolder: 'Where to rename it' }))?.way;
}
