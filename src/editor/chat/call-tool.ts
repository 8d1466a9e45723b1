import * as vscode from 'vscode';
import { oneLine } from '../../common/text';
import type { ToolRegistry } from '../../tools/registry';
import { signalOf } from '../dialogs';
import { requireTrust } from '../trust';
import { describeArguments } from './call-text';
import { toResultPart } from './model';

export const CALL_TOOL = 'pharoMcp_call';

interface Input {
  tool: string;
  arguments?: object;
}

/**
 * The one tool through which @pharo calls all of ours, so that VS Code shows each call and asks before it. Unlike
 * VS Code's MCP client, it needs no server and never trails the registry.
 */
export class CallTool implements vscode.LanguageModelTool<Input> {
  constructor(private readonly tools: ToolRegistry) {}

  prepareInvocation({ input }: { input: Input }): vscode.PreparedToolInvocation {
    const tool = this.tools.offered().find(({ name }) => name === input.tool);
    const words = Object.values(input.arguments ?? {}).filter((value) => typeof value === 'string');
    const invocationMessage = new vscode.MarkdownString().appendText(
      oneLine(`${tool?.title ?? input.tool}${words.length > 0 ? `: ${words.join(' ')}` : ''}`, 80),
    );
    // Spaces that do not break would keep it on one line.
    invocationMessage.value = invocationMessage.value.replaceAll('&nbsp;', ' ');
    if (tool?.readOnly) return { invocationMessage };
    // It comes first, as VS Code folds all but the first lines away.
    const scope = '**Allowing more than this call allows every tool of @pharo.**';
    return {
      invocationMessage,
      confirmationMessages: {
        title: `Run ${tool?.name ?? 'a tool'} in Pharo?`,
        message: new vscode.MarkdownString(`${scope}\n\n${describeArguments(input.arguments)}`),
      },
    };
  }

  async invoke({ input }: { input: Input }, token: vscode.CancellationToken) {
    requireTrust();
    const context = { who: '@pharo', signal: signalOf(token) };
    const { content, isError } = await this.tools.call(input.tool, input.arguments, context);
    const failed = isError ? [new vscode.LanguageModelTextPart('The call failed.\n')] : [];
    return new vscode.LanguageModelToolResult([...failed, ...content.map(toResultPart)]);
  }
}
