import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { PharoMcpApi, ToolResult } from '../../../src/editor/api-types';

export function extension(): vscode.Extension<PharoMcpApi> {
  const found = vscode.extensions.getExtension<PharoMcpApi>('pharo-mcp.pharo-mcp');
  assert.ok(found, 'The extension is not installed.');
  return found;
}

export const api = (): PharoMcpApi => extension().exports;

export function command<Result>(name: string, ...args: unknown[]): Thenable<Result> {
  return vscode.commands.executeCommand<Result>(`pharoMcp.${name}`, ...args);
}

export async function until<Value>(what: string, probe: () => Value | PromiseLike<Value>) {
  const deadline = Date.now() + 120_000;
  for (;;) {
    const value = await probe();
    if (value) return value;
    assert.ok(Date.now() < deadline, `Gave up waiting until ${what}.`);
    await delay(100);
  }
}

export function textOf({ content }: ToolResult): string {
  return content.map((item) => (item.type === 'text' ? item.text : '')).join('');
}

export const toolNamed = (name: string) =>
  api()
    .listTools()
    .find((tool) => tool.name === name);

/** A tool of ours as VS Code's own MCP client lists it. */
export const chatTool = (name: string) => vscode.lm.tools.find((tool) => tool.name === `mcp_pharo_${name}`);

export async function startChatClient(): Promise<void> {
  await until('VS Code lists our tools', async () => {
    await vscode.commands.executeCommand('workbench.mcp.startServer', 'pharo-mcp.pharo-mcp/Pharo', {
      waitForLiveTools: true,
    });
    return chatTool('evaluate');
  });
}

export async function callFromChat(name: string, input: object): Promise<string> {
  const tool = await until(`VS Code lists ${name}`, () => chatTool(name));
  const { content } = await vscode.lm.invokeTool(tool.name, { input, toolInvocationToken: undefined });
  return content.map((part) => (part instanceof vscode.LanguageModelTextPart ? part.value : '')).join('');
}

export const workspaceFile = (path: string) =>
  vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0]!.uri, path);

/** Go to Definition on the first occurrence of a word. */
export function definitionsAt(document: vscode.TextDocument, word: string): Promise<vscode.Location[]> {
  const position = document.positionAt(document.getText().indexOf(word) + 1);
  return until(`${word} has a definition`, async () => {
    const places = await vscode.commands.executeCommand<vscode.Location[]>(
      'vscode.executeDefinitionProvider',
      document.uri,
      position,
    );
    return places.length > 0 ? places : undefined;
  });
}
