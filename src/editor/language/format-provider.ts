import * as vscode from 'vscode';
import { someOf } from '../../common/wording';
import { formatSource } from '../../operations';
import { signalOf } from '../dialogs';
import { PERSON } from '../person';
import type { Services } from '../services';
import { literalLabel } from '../text';
import { briefly } from '../wording';
import { formatted } from './formatting';
import { backendOf, requireThenRetry, whatIsMissing } from './needs';
import { rangeOf, sourceOf, spanOf } from './source-of';

/** Format Selection, with which VS Code formats a whole document too. The edits are plain, and save nothing. */
export class FormatProvider implements vscode.DocumentRangeFormattingEditProvider {
  private hasOffered = false;

  constructor(private readonly services: Services) {}

  async provideDocumentRangeFormattingEdits(
    document: vscode.TextDocument,
    range: vscode.Range,
    _options: unknown,
    token: vscode.CancellationToken,
  ): Promise<vscode.TextEdit[]> {
    const [source, within] = [sourceOf(document), spanOf(document, range)];
    const missing = await this.missingFor(document, within.end - within.start === source.text.length);
    if (missing) return tell(missing);
    const [backend, context] = [
      backendOf(this.services, document.uri),
      { ...PERSON, signal: signalOf(token) },
    ];
    const { edits, skipped } = await formatted(source, within, (code) =>
      formatSource(backend, code, context),
    );
    if (token.isCancellationRequested) return [];
    const names = skipped.map(({ name }) => name);
    if (skipped[0]) tell(`Not formatted: ${someOf(names, 3)}. ${briefly(skipped[0].reason)}`);
    return edits.map(({ span, text }) => vscode.TextEdit.replace(rangeOf(source, span), text));
  }

  /** Who formats at each save or paste is offered an image only once. */
  private async missingFor(document: vscode.TextDocument, isWhole: boolean): Promise<string | undefined> {
    const needs = { feature: 'Formatting', document: document.uri, linked: false };
    const editor = vscode.workspace.getConfiguration('editor', document);
    if (this.hasOffered && (editor.get('formatOnSave') || editor.get('formatOnPaste')))
      return whatIsMissing(this.services, needs);
    const command = isWhole ? 'editor.action.formatDocument' : 'editor.action.formatSelection';
    const missing = await requireThenRetry(this.services, needs, command);
    this.hasOffered ||= missing !== undefined;
    return missing;
  }
}

function tell(message: string): [] {
  vscode.window.setStatusBarMessage(`$(warning) ${literalLabel(message)}`, 8000);
  return [];
}
