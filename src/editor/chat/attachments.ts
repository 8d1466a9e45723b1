import * as vscode from 'vscode';
import { nameOf } from '../../common/notation';
import { messageOf } from '../../common/wording';
import { parseImageUri } from '../../lsp/image-uri';
import { isSmalltalk } from '../documents';
import { type Attachment, fitAttachment, MAX_ATTACHMENTS } from './question';

const MAX_PROBLEMS = 20;

/** VS Code adds these to a request by itself: the instruction files that apply, and a list of skills for tools that @pharo lacks. */
const isInstructions = ({ id }: vscode.ChatPromptReference) => id.startsWith('vscode.instructions');
const isSkillList = ({ id }: vscode.ChatPromptReference) => id === 'vscode.customizations.index';

/** The text of each instruction file, such as `AGENTS.md`. */
export async function instructionsIn(references: readonly vscode.ChatPromptReference[]): Promise<string[]> {
  const files = references
    .filter(isInstructions)
    .flatMap(({ value }) => (value instanceof vscode.Uri ? value : []));
  return Promise.all(
    files.slice(0, MAX_ATTACHMENTS).map(async (uri) => {
      const text = fitAttachment((await vscode.workspace.openTextDocument(uri)).getText());
      return `Follow these instructions, from ${vscode.workspace.asRelativePath(uri)}:\n\n${text}`;
    }),
  );
}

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
  all: readonly vscode.ChatPromptReference[],
  stream: vscode.ChatResponseStream,
  orCursor: boolean,
): Promise<Attachment[]> {
  const references = all.filter((each) => !isInstructions(each) && !isSkillList(each));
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
