import type { Tool, ToolResult } from '../../src/tools/tool';

export function textResult(text: string): ToolResult {
  return { content: [{ type: 'text', text }] };
}

/** A built-in tool that answers its own name, unless `changes` say otherwise. */
export function sampleTool(name: string, changes: Partial<Tool> = {}): Tool {
  return {
    name,
    description: `The ${name} tool`,
    inputSchema: { type: 'object', properties: {} },
    origin: { kind: 'builtIn' },
    readOnly: false,
    run: () => Promise.resolve(textResult(name)),
    ...changes,
  };
}

/** A tool named `wait`, whose calls run until they are cancelled. */
export function waitingTool(): { tool: Tool; signals: AbortSignal[] } {
  const signals: AbortSignal[] = [];
  const run: Tool['run'] = (_args, { signal }) =>
    new Promise((resolve) => {
      if (signal) signals.push(signal);
      signal?.addEventListener('abort', () => resolve(textResult('stopped')));
    });
  return { tool: sampleTool('wait', { run }), signals };
}

/** The text in a result, from the registry or from an MCP client. */
export function textOf(result: object): string {
  return (result as ToolResult).content
    .flatMap((item) => (item.type === 'text' ? [item.text] : []))
    .join('\n');
}
