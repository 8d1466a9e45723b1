import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import type { OfferedTool } from '../../tools/registry';
import type { Content } from '../../tools/tool';
import type { Call, Message, Part } from './conversation';

export const NO_MODEL =
  'Chat needs a language model, and this window has none. Sign in to GitHub Copilot in the Chat view, or add a ' +
  'model with "Chat: Manage Language Models".';

export async function* askModel(
  model: vscode.LanguageModelChat,
  messages: Message[],
  offered: OfferedTool[],
  token: vscode.CancellationToken,
): AsyncIterable<string | Call> {
  const tools = offered.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  const justification = '@pharo answers your questions about Pharo with this model.';
  const response = await model.sendRequest(messages.map(toMessage), { tools, justification }, token);
  for await (const part of response.stream) {
    if (part instanceof vscode.LanguageModelTextPart) yield part.value;
    else if (part instanceof vscode.LanguageModelToolCallPart) {
      yield { type: 'call', id: part.callId, name: part.name, input: part.input };
    }
  }
}

export function describeModelError(error: unknown): string {
  const code = error instanceof vscode.LanguageModelError ? error.code : undefined;
  const advice = {
    NotFound: 'That model is no longer there. Pick another under the chat box.',
    NoPermissions:
      'Pharo MCP may not use that model. Allow it under Accounts > Manage Language Model Access.',
    Blocked: 'The model refused the request, perhaps for its quota. Pick another under the chat box.',
  }[code ?? ''];
  return advice ? `${advice} (${messageOf(error)})` : messageOf(error);
}

export function toResultPart(item: Content): vscode.LanguageModelTextPart | vscode.LanguageModelDataPart {
  return item.type === 'text'
    ? new vscode.LanguageModelTextPart(item.text)
    : vscode.LanguageModelDataPart.image(Buffer.from(item.data, 'base64'), item.mimeType);
}

export function fromResultPart(part: unknown): Content[] {
  if (part instanceof vscode.LanguageModelTextPart) return [{ type: 'text', text: part.value }];
  if (!(part instanceof vscode.LanguageModelDataPart)) return [];
  return [{ type: 'image', data: Buffer.from(part.data).toString('base64'), mimeType: part.mimeType }];
}

function toMessage({ role, parts }: Message): vscode.LanguageModelChatMessage {
  const { User, Assistant } = vscode.LanguageModelChatMessageRole;
  return new vscode.LanguageModelChatMessage(role === 'user' ? User : Assistant, parts.map(toPart));
}

function toPart(part: Part) {
  if (part.type === 'text') return new vscode.LanguageModelTextPart(part.text);
  if (part.type === 'call') return new vscode.LanguageModelToolCallPart(part.id, part.name, part.input);
  return new vscode.LanguageModelToolResultPart(part.id, part.content.map(toResultPart));
}
