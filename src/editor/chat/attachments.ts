import * as vscode from 'vscode';
import { nameOf } from '../../common/notation';
import { messageOf } from '../../common/wording';
import { parseImageUri } from '../../lsp/image-uri';
import { isSmalltalk } from '../documents';
import { type Attachment, MAX_ATTACHMENTS } from './question';

const MAX_PROBLEMS = 20;

export function attachmentOf(document: vscode.TextDocument, range?: vscode.Range): Attachment {
  const { uri, languageId } = document;
  const inImage = parseImageUri(uri.toString());
  const problems = vscode.languages
    .getDiagnostics(uri)
    .filter(({ severity }) => severity <= vscode.DiagnosticSeverity.Warning)
    .filter((problem) => !range || range.isEmpty || problem.range.intersection(range))
    .slice(0, MAX_PROBLEMS);
  return {
    label: inImage ? nameOf(inImage) : vscode.workspace.asRelativePath(uri),
    uri: uri.toString(),
    language: languageId,
    text: document.getText(),
    selection: range && { start: document.offsetAt(range.start), end: document.offsetAt(range.end) },
    problems: problems.map(({ range: { start }, message }) => `line ${start.line + 1}: ${message}`),
  };
}

/** What the person attached, then the selection in a Smalltalk editor, or with `orCursor`, that editor anyway. */
export async function gather(
  references: readonly vscode.ChatPromptReference[],
  stream: vscode.ChatResponseStream,
  orCursor: boolean,
): Promise<Attachment[]> {
  const attachments: Attachment[] = [];
  const leaveOut = (what: string) =>
    stream.markdown(new vscode.MarkdownString().appendText(`Left out: ${what}`).appendMarkdown('\n\n'));
  const editor = vscode.window.activeTextEditor;
  const inFront = editor && isSmalltalk(editor.document) ? editor : undefined;

  // VS Code lists them last first.
  for (const { id, value, modelDescription } of references.slice(0, MAX_ATTACHMENTS).toReversed()) {
    const place = value instanceof vscode.Uri ? { uri: value, range: undefined } : value;
    if (typeof value === 'string') {
      attachments.push({ label: modelDescription ?? id, language: 'text', text: value });
    } else if (isPlace(place)) {
      // What VS Code attaches by itself is the visible part of the editor, of which we know more.
      if (id.startsWith('vscode.implicit') && place.uri.toString() === inFront?.document.uri.toString()) {
        orCursor = true;
        continue;
      }
      try {
        attachments.push(attachmentOf(await vscode.workspace.openTextDocument(place.uri), place.range));
      } catch (error) {
        leaveOut(`${vscode.workspace.asRelativePath(place.uri)}. ${messageOf(error)}`);
      }
    } else leaveOut('an attachment that is neither a file nor text.');
  }
  if (references.length > MAX_ATTACHMENTS) leaveOut(`all but ${MAX_ATTACHMENTS} attachments.`);

  if (inFront && (!inFront.selection.isEmpty || (orCursor && attachments.length === 0))) {
    const own = attachmentOf(inFront.document, inFront.selection);
    const key = ({ uri, selection }: Attachment) => JSON.stringify([uri, selection]);
    if (!attachments.some((other) => key(other) === key(own))) attachments.push(own);
    stream.reference(new vscode.Location(inFront.document.uri, inFront.selection));
  }
  return attachments;
}

function isPlace(value: unknown): value is { uri: vscode.Uri; range?: vscode.Range } {
  return (value as { uri?: unknown } | undefined)?.uri instanceof vscode.Uri;
}
