import * as vscode from 'vscode';
import type { Span } from '../../language';
import { Source } from '../../lsp/source';

const read = new WeakMap<vscode.TextDocument, { version: number; source: Source }>();

/** The document as code, which is read once for each version. */
export function sourceOf(document: vscode.TextDocument): Source {
  const known = read.get(document);
  if (known?.version === document.version) return known.source;
  const source = new Source(document.uri.toString(), document.getText());
  read.set(document, { version: document.version, source });
  return source;
}

export function rangeOf(source: Source, span: Span): vscode.Range {
  const { start, end } = source.range(span);
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export function spanOf(document: vscode.TextDocument, { start, end }: vscode.Range): Span {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}
