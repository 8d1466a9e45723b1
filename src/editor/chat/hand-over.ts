import * as vscode from 'vscode';
import type { ImageAddress } from '../../lsp/image-uri';
import { isSmalltalk } from '../documents';
import type { Definition } from '../server/definition';
import type { Services } from '../services';
import { attachmentOf } from './attachments';
import type { Chat } from './chat';
import { thisHost } from './host';
import { NO_MODEL } from './model';
import { addressIn, type Task } from './question';
import { requestForAgent, requestForParticipant } from './request-text';
import { hasCopilotSessions } from './sessions';

export interface ChatServices extends Services {
  chat: Chat;
  definition: Definition;
}

const OPEN_CHAT = 'workbench.action.chat.open';

/** Asks chat about `named`, or else what the cursor is in. Without a task, the person finishes the question. */
export async function handOver({ chat, definition, log }: ChatServices, task?: Task, named?: ImageAddress) {
  const active = vscode.window.activeTextEditor;
  const editor = !named && active && isSmalltalk(active.document) ? active : undefined;
  const shown = editor && attachmentOf(editor.document, editor.selection);
  const subject = named ?? (shown && addressIn(shown));

  // The request goes to whichever session is open, so @pharo is safe only where none is a Copilot session.
  if (chat.hasParticipant && !hasCopilotSessions(thisHost)) {
    if ((await vscode.lm.selectChatModels()).length === 0)
      return log.warn(NO_MODEL, { 'Open Chat': OPEN_CHAT });
    return void (await vscode.commands.executeCommand(OPEN_CHAT, requestForParticipant(task, subject)));
  }

  // `vscode.lm` does not tell whether a Copilot session has a model. Chat itself asks for what it lacks.
  await definition.relay();
  const file = editor && savedFileOf(editor);
  const isNameEnough = subject && editor?.selection.isEmpty && !editor.document.isDirty;
  const request = requestForAgent(task, subject, file ? 'attached' : isNameEnough ? undefined : shown);
  await vscode.commands.executeCommand(OPEN_CHAT, { ...request, attachFiles: file ? [file] : [] });
}

/** An agent reads what is attached from the disk, so only a saved file will do. */
function savedFileOf({ document, selection }: vscode.TextEditor) {
  if (document.uri.scheme !== 'file' || document.isDirty) return undefined;
  if (selection.isEmpty) return document.uri;
  const { start, end } = selection;
  const range = {
    startLineNumber: start.line + 1,
    startColumn: start.character + 1,
    endLineNumber: end.line + 1,
    endColumn: end.character + 1,
  };
  return { uri: document.uri, range };
}
