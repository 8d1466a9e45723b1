import * as vscode from 'vscode';
import { knowledgeFor, provide } from '../language/needs';
import { sourceOf, spanOf } from '../language/source-of';
import { inARow } from '../questions';
import type { Services } from '../services';
import { type Offer, offersAt, offersForSelection } from './offers';
import type { Refactorer } from './refactorer';
import { tidyName } from './rename';

/** A code action's argument. Its class tells it from what another caller may pass. */
class Chosen {
  constructor(
    readonly offer: Offer,
    readonly document: vscode.Uri,
  ) {}
}

/** The refactorings as code actions. */
export class RefactoringActions implements vscode.CodeActionProvider {
  constructor(
    private readonly services: Services,
    private readonly refactorer: Refactorer,
  ) {}

  async provideCodeActions(
    document: vscode.TextDocument,
    range: vscode.Range,
    { triggerKind }: vscode.CodeActionContext,
  ): Promise<vscode.CodeAction[]> {
    const isAsked = triggerKind === vscode.CodeActionTriggerKind.Invoke;
    // This comes at every move of the cursor.
    if (!isAsked && range.isEmpty) return [];
    const [source, span] = [sourceOf(document), spanOf(document, range)];
    const offers = [
      ...offersForSelection(source, span),
      ...(isAsked ? offersAt(source, span.start, await knowledgeFor(this.services, document)) : []),
    ];
    return offers.map((offer) => {
      const { title, group, request } = offer;
      const action = new vscode.CodeAction(
        title,
        vscode.CodeActionKind.Refactor.append(`${group}.${request.kind}`),
      );
      action.command = { command: 'pharoMcp.refactor', title, arguments: [new Chosen(offer, document.uri)] };
      return action;
    });
  }

  /** Runs the action that was chosen, or else lists those at the cursor. */
  async run(chosen: unknown): Promise<unknown> {
    if (!(chosen instanceof Chosen)) return vscode.commands.executeCommand('editor.action.refactor');
    const { offer, document } = chosen;
    const title = offer.title.replace(/…$/, '');
    if (!(await provide(this.services, { feature: 'Refactoring', document, linked: true }))) return undefined;
    const request = await inARow(async (questions) => {
      const answers = { ...offer.request };
      for (const { field, prompt, value, isOptional } of offer.questions) {
        const whyNot = (text: string) => (text === '' && !isOptional ? `${prompt}.` : undefined);
        const answer = await questions.ask({ title, prompt, value, whyNot });
        if (answer === undefined) return undefined;
        answers[field] = field === 'source' ? answer : tidyName(answer);
      }
      return answers;
    });
    return request && this.refactorer.run({ title, request, document });
  }
}
